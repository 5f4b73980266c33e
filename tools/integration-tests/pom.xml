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

  <artifactId>ferrule-integration-tests</artifactId>
  <name>Ferrule integration tests</name>
  <description>Holds the built libraries to what they promise those who depend on them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-vulkan-amd</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-opencl-amd</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-shaderc-util</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-llvm-clang</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <lwjgl.natives>${lwjgl.natives}</lwjgl.natives>
            <ferrule.version>${project.version}</ferrule.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
