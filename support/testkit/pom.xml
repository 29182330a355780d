<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.houserules</groupId>
    <artifactId>house-rules</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>testkit</artifactId>
  <name>House Rules: test kit</name>
  <description>jqwik generators, a contract for bowling scorers, and scenarios as JUnit tests.</description>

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
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
    <!-- Only ScenarioTests needs these two, so testing a scorer brings in no Jackson. -->
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>scenarios</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The guides' Java files are compiled with the manual's tests, so Error Prone checks them too. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../../scenarios/custom</root>
                <root>${project.basedir}/../../scenarios/scorers</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
