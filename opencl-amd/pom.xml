<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ferrule-opencl-amd</artifactId>
  <name>Ferrule OpenCL</name>
  <description>OpenCL for Java, with AMD's extensions.</description>

  <properties>
    <ferrule.unpublished>false</ferrule.unpublished>
    <ferrule.module>dev.ferrule.opencl</ferrule.module>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-core-memory</artifactId>
    </dependency>
  </dependencies>
</project>
