package dev.ferrule.integration;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Installs Ferrule and uses it as a stranger would. It takes minutes, so it runs only when it is named. */
class OutsideProjectsIT {
    private static final Path JDK_TOOLS = Path.of(System.getProperty("java.home"), "bin");
    private static final Path TEMPLATES = Path.of("src/test/resources/outside");
    private static final String MAIN = "outside/outside.Main";

    @BeforeAll
    static void install(@TempDir Path temporary) throws Exception {
        ScratchRepository.installFerrule(temporary.resolve("a copy"));
    }

    @Test
    void publishesTheLibrariesTheBomAndTheMigrationToolAlone() throws IOException {
        assertEquals(
                Stream.concat(
                                libraryArtifacts().stream(),
                                Stream.of("ferrule-bom", "ferrule-migrate", "ferrule-maven-plugin"))
                        .collect(toSet()),
                // Some releases of Maven also list the group's plugins there.
                namesIn(ScratchRepository.FERRULE).stream()
                        .filter(name -> !name.endsWith(".xml"))
                        .collect(toSet()));
    }

    @Test
    void theBomManagesTheLibrariesAlone() throws IOException {
        String bom = Files.readString(ScratchRepository.file("ferrule-bom", ".pom"));

        assertFalse(bom.contains("<parent>"), bom);
        assertEquals(
                libraryArtifacts(),
                Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)<")
                        .matcher(bom)
                        .results()
                        .map(dependency -> dependency.group(1))
                        .collect(toSet()));
    }

    @ParameterizedTest
    @EnumSource
    void aLibraryComesWithAFlatPomAndWithSourcesAndJavadocForItsClasses(Library library) throws IOException {
        String pom = Files.readString(ScratchRepository.file(library.artifact(), ".pom"));
        Set<String> sources = entries(ScratchRepository.file(library.artifact(), "-sources.jar"))
                .keySet();
        Set<String> javadoc = entries(ScratchRepository.file(library.artifact(), "-javadoc.jar"))
                .keySet();

        assertFalse(pom.contains("<parent>") || pom.contains("${") || pom.contains("lwjgl"), pom);
        for (String entry :
                entries(ScratchRepository.file(library.artifact(), ".jar")).keySet()) {
            if (entry.endsWith(".class") && !entry.contains("$")) {
                assertTrue(sources.contains(entry.replace(".class", ".java")), entry);
            }
        }
        for (String name : library.packages) {
            assertTrue(javadoc.contains(library.module + "/" + name.replace('.', '/') + "/package-summary.html"), name);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBuildInAnotherFolderGivesTheSameContent(Library library) throws IOException {
        Map<String, String> here = entries(library.inCheckout("target/" + library.jarName()));
        Map<String, String> there = entries(ScratchRepository.file(library.artifact(), ".jar"));

        assertEquals(here.keySet(), there.keySet());
        here.forEach((name, fingerprint) -> assertEquals(fingerprint, there.get(name), name));
    }

    @ParameterizedTest
    @CsvSource({"VULKAN, has a device: true", "OPENCL, has a device: true", "SHADERC, 7230203", "LLVM, answer"})
    void aProjectOnOneBindingRunsInEveryWayWithNoWarning(Library binding, String expected, @TempDir Path project)
            throws Exception {
        buildProject(binding, project);
        String path = "target/classes" + File.pathSeparator + "target/dependency";
        Run quietSuccess = new Run(0, expected + System.lineSeparator(), "");

        assertEquals(Set.of(binding.jarName(), Library.CORE.jarName()), namesIn(project.resolve("target/dependency")));
        assertEquals(quietSuccess, tool(project, "java", "--enable-native-access=dev.ferrule", "-p", path, "-m", MAIN));
        assertEquals(
                quietSuccess,
                tool(project, "java", "--enable-native-access=ALL-UNNAMED", "-cp", path + "/*", "outside.Main"));

        Run denied = tool(project, "java", "--illegal-native-access=deny", "-p", path, "-m", MAIN);
        assertNotEquals(0, denied.status());
        assertTrue(denied.errors().contains("--enable-native-access=dev.ferrule"), denied.errors());

        tool(project, "jlink", "-p", path, "--add-modules=outside", "--output=image")
                .assertSucceeded();
        assertEquals(
                quietSuccess,
                Run.of(
                        project,
                        Map.of(),
                        project.resolve("image/bin/java"),
                        "--enable-native-access=dev.ferrule",
                        "-m",
                        MAIN));
    }

    @Test
    void theNativesJarStandsInForInstalledShaderLibraries(@TempDir Path project) throws Exception {
        buildProject(Library.SHADERC, project, "-Dnatives=" + System.getProperty("lwjgl.natives"));
        String path = "target/classes" + File.pathSeparator + "target/dependency";
        Map<String, String> noLibraries = Map.of("FERRULE_LIBRARY_PATH", "", "XDG_CACHE_HOME", project.toString());
        Path java = JDK_TOOLS.resolve("java");
        Run quietSuccess = new Run(0, "7230203" + System.lineSeparator(), "");

        assertEquals(
                quietSuccess,
                Run.of(project, noLibraries, java, "--enable-native-access=dev.ferrule", "-p", path, "-m", MAIN));
        assertEquals(1, namesIn(project.resolve("ferrule-natives")).size());
        assertEquals(
                quietSuccess,
                Run.of(
                        project,
                        noLibraries,
                        java,
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        path + "/*",
                        "outside.Main"));
    }

    @Test
    void oneMavenCommandMigratesAProject(@TempDir Path temporary) throws Exception {
        Path project = temporary.resolve("my game");
        Path source = Files.createDirectories(project.resolve("src/main/java")).resolve("App.java");
        Files.writeString(source, "class App { int n = org.lwjgl.vulkan.VK10.VK_SUCCESS; }");
        String goal = "dev.ferrule:ferrule-maven-plugin:" + Library.VERSION + ":migrate";

        String withoutPom = ScratchRepository.mavenOnUsersJdk(project, goal).output();
        assertTrue(withoutPom.contains("Run again with -Dmigrate.write to change 1 file"), withoutPom);

        Files.copy(TEMPLATES.resolve("lwjgl-pom.xml"), project.resolve("pom.xml"));
        ScratchRepository.mavenOnUsersJdk(project, goal, "-Dmigrate.write");
        assertEquals("class App { int n = dev.ferrule.vulkan.VK10.VK_SUCCESS; }", Files.readString(source));
    }

    private static void buildProject(Library binding, Path project, String... options) throws Exception {
        Path sources = project.resolve("src/main/java");
        Files.createDirectories(sources.resolve("outside"));
        Files.copy(TEMPLATES.resolve("pom.xml"), project.resolve("pom.xml"));
        Files.copy(
                TEMPLATES.resolve(binding.name().toLowerCase(Locale.ROOT) + "/Main.java"),
                sources.resolve("outside/Main.java"));
        Files.writeString(sources.resolve("module-info.java"), "module outside { requires " + binding.module + "; }");
        Stream<String> arguments = Stream.of(
                "-Dbinding=" + binding.artifact(),
                "-Dferrule.version=" + Library.VERSION,
                "compile",
                "dependency:copy-dependencies");
        ScratchRepository.maven(
                project, Stream.concat(Stream.of(options), arguments).toArray(String[]::new));
    }

    private static Run tool(Path project, String name, String... arguments) throws Exception {
        Object[] command = Stream.concat(Stream.of(JDK_TOOLS.resolve(name)), Stream.of(arguments))
                .toArray();
        return Run.of(project, Map.of(), command);
    }

    private static Set<String> libraryArtifacts() {
        return Stream.of(Library.values()).map(Library::artifact).collect(toSet());
    }

    private static Set<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).collect(toSet());
        }
    }

    /** Maps each entry's name to its checksum and time. */
    private static Map<String, String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().collect(toMap(ZipEntry::getName, entry -> entry.getCrc() + " " + entry.getTimeLocal()));
        }
    }
}
