<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: an importer would inherit the versions that it manages for the build. -->
  <groupId>dev.ferrule</groupId>
  <artifactId>ferrule-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Ferrule BOM</name>
  <description>The versions of Ferrule's modules.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-core-memory</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-vulkan-amd</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-opencl-amd</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-shaderc-util</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-llvm-clang</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
