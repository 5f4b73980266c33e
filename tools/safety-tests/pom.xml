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

  <artifactId>ferrule-safety-tests</artifactId>
  <name>Ferrule safety tests</name>
  <description>Mistakes and correct idioms, tried on all four bindings, and the soak run.</description>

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
    <!-- SPIRV-Cross, which shader reflection is held against. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-spvc</artifactId>
      <version>${lwjgl.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-spvc</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-linux</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-linux</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>debug,opencl</excludedGroups>
            </configuration>
          </execution>
          <!-- Debug mode must catch all that the default does, and raise no false alarm of its own. -->
          <execution>
            <id>debug-mode</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <excludedGroups>opencl,sweep</excludedGroups>
              <reportNameSuffix>debug</reportNameSuffix>
              <systemPropertyVariables>
                <ferrule.debug>true</ferrule.debug>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <!-- PoCL's LLVM cannot share a process with the one behind lavapipe and libclang. -->
          <execution>
            <id>opencl</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>opencl</groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
