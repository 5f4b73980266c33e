<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ferrule-llvm-clang</artifactId>
  <name>Ferrule LLVM and Clang</name>
  <description>libclang, LLVM's C API and LTO for Java.</description>

  <properties>
    <ferrule.unpublished>false</ferrule.unpublished>
    <!-- The names of local variables would add an eighth to the jar. The sources jar has them. -->
    <maven.compiler.debuglevel>source,lines</maven.compiler.debuglevel>
    <ferrule.module>dev.ferrule.llvm</ferrule.module>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-core-memory</artifactId>
    </dependency>
  </dependencies>
</project>
