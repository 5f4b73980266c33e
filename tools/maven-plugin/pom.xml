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

  <artifactId>ferrule-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Ferrule Maven plugin</name>
  <description>Runs the migration tool in a project, with no checkout of Ferrule.</description>

  <prerequisites>
    <maven>3.8.7</maven>
  </prerequisites>

  <properties>
    <ferrule.unpublished>false</ferrule.unpublished>
    <!-- It runs inside Maven, on whichever JDK that has. -->
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.15.1</version>
      <scope>provided</scope>
    </dependency>
    <!-- It finds a JDK 25 in the places where the build of Ferrule looked. -->
    <dependency>
      <groupId>org.apache.maven.plugins</groupId>
      <artifactId>maven-toolchains-plugin</artifactId>
      <version>3.3.0</version>
    </dependency>

    <!-- These go to the tool's own JVM. -->
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-migrate</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-vulkan-amd</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-opencl-amd</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-shaderc-util</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.ferrule</groupId>
      <artifactId>ferrule-llvm-clang</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.15.1</version>
        <configuration>
          <goalPrefix>ferrule</goalPrefix>
          <requiredJavaVersion>17</requiredJavaVersion>
          <!-- No goal comes from a dependency, and its scanner cannot read classes for Java 25. -->
          <mojoDependencies>
            <mojoDependency>none</mojoDependency>
          </mojoDependencies>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
