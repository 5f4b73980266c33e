<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ferrule-examples</artifactId>
  <packaging>pom</packaging>
  <name>Ferrule examples</name>
  <description>Programs that use only the public API.</description>

  <modules>
    <module>demo</module>
    <module>vulkan</module>
    <module>outline</module>
    <module>window</module>
  </modules>
</project>
