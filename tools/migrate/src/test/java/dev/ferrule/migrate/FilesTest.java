package dev.ferrule.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.migrate.Project.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path temporary) throws IOException {
        project = new Project(temporary);
    }

    private static final String SOURCE = "import org.lwjgl.PointerBuffer;\nclass App {}\n";
    private static final String MIGRATED = "import dev.ferrule.PointerBuffer;\nclass App {}\n";

    @Test
    void printsADiffAndWritesNothing() throws IOException {
        project.add("App.java", SOURCE.strip());

        Run run = project.run();

        run.assertSays("""
                @@ -1,2 +1,2 @@
                -import org.lwjgl.PointerBuffer;
                +import dev.ferrule.PointerBuffer;
                 class App {}
                \\ No newline at end of file
                """);
        assertEquals(SOURCE.strip(), project.text("App.java"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void keepsLineEndsAndTheByteOrderMark(String lineEnd) throws IOException {
        String body = "// Größe 😀\nclass App { MemoryStack stack; Configuration<?> setting; }\n";
        project.add("my app/App.java", ("\uFEFFimport org.lwjgl.system.*;\n" + body).replace("\n", lineEnd));

        project.migrate();

        assertEquals(
                ("\uFEFFimport org.lwjgl.system.Configuration;\nimport dev.ferrule.system.*;\n" + body)
                        .replace("\n", lineEnd),
                project.text("my app/App.java"));
    }

    @Test
    void fileThatDoesNotParseIsNamedAndTheRestMoves() throws IOException {
        String broken = "import org.lwjgl.PointerBuffer;\nclass Broken { int }\n";
        project.add("Broken.java", broken);
        project.add("Script.kt", "import org.lwjgl.PointerBuffer\n");
        project.add("App.java", SOURCE);

        Run run = project.migrate();

        assertEquals(1, run.status());
        run.assertSays("Broken.java:2: it does not parse");
        run.assertSays("Script.kt: it is not Java");
        assertEquals(broken, project.text("Broken.java"));
        assertEquals(MIGRATED, project.text("App.java"));
    }

    @Test
    void fileThatNestsTooDeeplyIsSkipped() throws IOException {
        project.add("Deep.java", "class Deep { int n = " + "(".repeat(200_000) + 1 + ")".repeat(200_000) + "; }");

        project.run().assertSays("Deep.java: it does not parse: it nests too deeply");
    }

    @Test
    void otherEncodingIsRefusedUntilItIsNamed() throws IOException {
        Files.writeString(project.path("App.java"), "// Größe\n" + SOURCE, StandardCharsets.ISO_8859_1);

        project.run("--write").assertSays("App.java: it is not UTF-8 text; name its encoding with --encoding");
        project.run("--write", "--encoding", "windows-1252");

        assertEquals("// Größe\n" + MIGRATED, Files.readString(project.path("App.java"), StandardCharsets.ISO_8859_1));
    }

    @Test
    void samplesThatRepeatAClassNameAllMove() throws IOException {
        String source = "class App { org.lwjgl.PointerBuffer monitors = org.lwjgl.glfw.GLFW.glfwGetMonitors(); }";
        project.add("one/App.java", source);
        project.add("two/App.java", source);

        project.migrate().assertDoesNotSay("To do by hand");

        for (String sample : List.of("one", "two")) {
            project.assertHas(sample + "/App.java", "= bridge.LwjglTwins.toFerrule(");
            project.assertHas(sample + "/bridge/LwjglTwins.java", "toFerrule(");
        }
    }

    @Test
    void buildOutputAndHiddenFoldersAreLeftAlone() throws IOException {
        project.add("pom.xml", "");
        project.add("target/App.java", SOURCE);
        project.add(".history/App.java", SOURCE);
        project.add("tools/build/App.java", SOURCE);

        project.migrate();

        assertEquals(SOURCE, project.text("target/App.java"));
        assertEquals(SOURCE, project.text(".history/App.java"));
        assertEquals(MIGRATED, project.text("tools/build/App.java"));
    }

    @Test
    void writingKeepsPermissionsAndLeavesNoOtherFile() throws IOException {
        Path file = project.path("App.java");
        assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("posix"));
        project.add("App.java", SOURCE);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-x---"));

        project.migrate();

        assertEquals("rwxr-x---", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void failedWriteLeavesTheFileAsItWas() throws IOException {
        project.add("App.java", SOURCE);
        var disk = new SourceTree(StandardCharsets.US_ASCII, _ -> {});

        assertFalse(disk.write(new Change(project.path("App.java"), SOURCE, MIGRATED + "// é")));

        assertEquals(SOURCE, project.text("App.java"));
    }

    @Test
    void badArgumentsAreNamed() throws IOException {
        assertEquals(2, project.run().status());
        project.run().assertSays("no Java sources in");
        project.run("--wirte").assertSays("unknown option --wirte");
        project.run("--encoding", "klingon").assertSays("unknown encoding klingon");
        Project.command("nowhere").assertSays("nowhere does not exist");
        Project.command().assertSays("name a folder");
    }
}
