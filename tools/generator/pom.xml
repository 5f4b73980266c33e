<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ferrule-generator</artifactId>
  <name>Ferrule generator</name>
  <description>Turns a binding's api/ descriptions into Java at build time.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-core-memory</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <!-- The tests call a small C library through a binding that this generator has just made. -->
          <execution>
            <id>generate-sample</id>
            <phase>generate-test-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${ferrule.jdk.bin}java</executable>
              <arguments>
                <argument>--class-path</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>dev.ferrule.generator.Main</argument>
                <argument>${project.basedir}/src/test/resources/sample</argument>
                <argument>${project.build.directory}/generated-test-sources/sample</argument>
              </arguments>
              <testSourceRoot>${project.build.directory}/generated-test-sources/sample/java</testSourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
