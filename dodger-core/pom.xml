<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.houserules</groupId>
    <artifactId>house-rules</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>dodger-core</artifactId>
  <name>House Rules: dodger</name>
  <description>Difficulty by level, and a deterministic arcade flight.</description>

  <dependencies>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>chance</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
  </dependencies>
</project>
