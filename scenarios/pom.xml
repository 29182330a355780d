<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.houserules</groupId>
    <artifactId>house-rules</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>scenarios</artifactId>
  <name>House Rules: scenarios</name>
  <description>Reads YAML scenarios, plays them and checks what they expect.</description>

  <dependencies>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>bowling-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>middle-earth-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>dodger-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-interval</artifactId>
    </dependency>
  </dependencies>
</project>
