<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ferrule-vulkan-amd</artifactId>
  <name>Ferrule Vulkan</name>
  <description>Vulkan for Java, with AMD's extensions and profiling.</description>

  <properties>
    <ferrule.unpublished>false</ferrule.unpublished>
    <ferrule.module>dev.ferrule.vulkan</ferrule.module>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-core-memory</artifactId>
    </dependency>
    <!-- Tests compile their shaders from GLSL. -->
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-shaderc-util</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
