<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>example</groupId>
    <artifactId>consumer</artifactId>
    <version>1</version>
  </parent>

  <!-- A named module, so Maven compiles and tests it on the module path. The manual's snippets are these. -->
  <artifactId>everything</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>bowling-core</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>middle-earth-core</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>dodger-core</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>scenarios</artifactId>
      <version>0.3.0</version>
    </dependency>
    <dependency>
      <groupId>dev.houserules</groupId>
      <artifactId>testkit</artifactId>
      <version>0.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/dependencies.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
