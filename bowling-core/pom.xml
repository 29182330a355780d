<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.houserules</groupId>
    <artifactId>house-rules</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>bowling-core</artifactId>
  <name>House Rules: bowling</name>
  <description>Bowling scores under six rule sets, score sheets, leagues and a bowler's odds.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>chance</artifactId>
    </dependency>
  </dependencies>
</project>
