<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.ferrule</groupId>
  <artifactId>ferrule-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Ferrule</name>
  <description>Checked native structs for Java, with Vulkan, OpenCL, shaderc and LLVM bindings.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>bom</module>
    <module>tools/generator</module>
    <module>core-memory</module>
    <module>shaderc-util</module>
    <module>vulkan-amd</module>
    <module>opencl-amd</module>
    <module>llvm-clang</module>
    <module>tools/importer</module>
    <module>tools/benchmarks</module>
    <module>examples</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>

    <!-- The five library modules turn this off. -->
    <ferrule.unpublished>true</ferrule.unpublished>
    <maven.install.skip>${ferrule.unpublished}</maven.install.skip>
    <maven.deploy.skip>${ferrule.unpublished}</maven.deploy.skip>

    <!-- A bare name makes exec:exec ask the toolchain. -->
    <ferrule.java>java</ferrule.java>
    <ferrule.generated>${project.build.directory}/generated-sources/ferrule</ferrule.generated>
    <!-- More JVM options for a module's tests. -->
    <ferrule.test.options/>

    <jmh.version>1.37</jmh.version>
    <lwjgl.version>3.4.3</lwjgl.version>
    <mockito.version>5.24.0</mockito.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-bom</artifactId>
        <version>${project.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>dev.ferrule</groupId>
        <artifactId>ferrule-generator</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>${mockito.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <proc>none</proc>
            <!-- Tests compile and run on the class path; tools/integration-tests covers the module path. -->
            <useModulePath>false</useModulePath>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Mockito's agent extends the boot class path, which class sharing would warn about. -->
            <argLine>
              --enable-native-access=ALL-UNNAMED --illegal-native-access=deny -Xshare:off
              "-javaagent:${settings.localRepository}/org/mockito/mockito-core/${mockito.version}/mockito-core-${mockito.version}.jar"
              ${ferrule.test.options}
            </argLine>
            <properties>
              <configurationParameters>
                jqwik.database = target/jqwik-database
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,)</version>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- When Maven's own JDK will do, no toolchain is selected, and the java on PATH may be an older one. -->
    <profile>
      <id>maven-on-jdk-25</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <ferrule.java>${java.home}/bin/java</ferrule.java>
      </properties>
    </profile>

    <!-- The jar plugin reads module-info.class with Maven's own JDK, which fails on a newer class file. -->
    <profile>
      <id>module-on-older-jdk</id>
      <activation>
        <jdk>(,25)</jdk>
        <file>
          <exists>${basedir}/src/main/java/module-info.java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <excludes>
                <exclude>module-info.class</exclude>
              </excludes>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>add-module-descriptor</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>jar</executable>
                  <arguments>
                    <argument>--update</argument>
                    <argument>--date=${project.build.outputTimestamp}</argument>
                    <argument>--file=${project.build.directory}/${project.build.finalName}.jar</argument>
                    <argument>-C</argument>
                    <argument>${project.build.outputDirectory}</argument>
                    <argument>module-info.class</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- A module with an api/ folder is a binding: its Java is generated from that folder. -->
    <profile>
      <id>binding</id>
      <activation>
        <file>
          <exists>${basedir}/api</exists>
        </file>
      </activation>
      <dependencies>
        <!-- Builds the generator first. Test scope keeps it out of the published POM. -->
        <dependency>
          <groupId>dev.ferrule</groupId>
          <artifactId>ferrule-generator</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <resources>
          <resource>
            <directory>src/main/resources</directory>
          </resource>
          <resource>
            <directory>${ferrule.generated}/resources</directory>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>generate-binding</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${ferrule.java}</executable>
                  <arguments>
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>--class-path</argument>
                    <argument>${project.basedir}/../tools/generator/target/classes</argument>
                    <argument>dev.ferrule.generator.Main</argument>
                    <argument>${project.basedir}/api</argument>
                    <argument>${ferrule.generated}</argument>
                  </arguments>
                  <sourceRoot>${ferrule.generated}/java</sourceRoot>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The linters run inside Maven's JVM, so start it on JDK 25. .mvn/jvm.config opens javac to them. -->
    <profile>
      <id>lint</id>
      <properties>
        <!-- Every finding is a warning, and this one switch makes warnings fatal. -->
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <ferrule.errorprone>-Xplugin:ErrorProne -XepAllErrorsAsWarnings -XepExcludedPaths:.*/target/generated-.*</ferrule.errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-exports,-processing</arg>
                    <arg>${ferrule.errorprone} -XepOpt:NullAway:AnnotatedPackages=dev.ferrule -XepOpt:NullAway:JSpecifyMode=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:-restricted</arg>
                    <arg>${ferrule.errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                </includes>
                <palantirJavaFormat>
                  <version>2.101.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>shellcheck</id>
                <inherited>false</inherited>
                <phase>validate</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>shellcheck</executable>
                  <commandlineArgs>--external-sources --check-sourced dev .ci/run tools/test-drivers/build</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
