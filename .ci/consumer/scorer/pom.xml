<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>consumer</artifactId>
    <version>1</version>
  </parent>

  <!-- On the class path, with only the bowling engine and the kit. -->
  <artifactId>scorer</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>bowling-core</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>testkit</artifactId>
      <version>0.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
