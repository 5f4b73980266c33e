<?xml version="1.0" encoding="UTF-8"?>
<!-- A stranger's project before its migration. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>outside</groupId>
  <artifactId>game</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vulkan</artifactId>
      <version>3.4.3</version>
    </dependency>
  </dependencies>
</project>
