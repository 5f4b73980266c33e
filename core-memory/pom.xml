<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ferrule</groupId>
    <artifactId>ferrule-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ferrule-core-memory</artifactId>
  <name>Ferrule core memory</name>
  <description>Checked native memory for Java: structs, buffers, the stack and callbacks.</description>

  <properties>
    <ferrule.unpublished>false</ferrule.unpublished>
    <ferrule.module>dev.ferrule</ferrule.module>
    <ferrule.mainClass>dev.ferrule.internal.library.Diagnosis</ferrule.mainClass>
    <ferrule.jar.options>--main-class=${ferrule.mainClass}</ferrule.jar.options>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>expand-templates</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${ferrule.jdk.bin}java</executable>
              <includePluginDependencies>true</includePluginDependencies>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>--class-path</argument>
                <classpath>
                  <dependency>org.freemarker:freemarker</dependency>
                </classpath>
                <argument>${project.basedir}/src/build/java/ExpandTemplates.java</argument>
                <argument>${project.basedir}/src/main/templates</argument>
                <argument>${ferrule.generated}/java</argument>
              </arguments>
              <sourceRoot>${ferrule.generated}/java</sourceRoot>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>org.freemarker</groupId>
            <artifactId>freemarker</artifactId>
            <version>2.3.35</version>
          </dependency>
        </dependencies>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <archive>
                <manifest>
                  <mainClass>${ferrule.mainClass}</mainClass>
                </manifest>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
