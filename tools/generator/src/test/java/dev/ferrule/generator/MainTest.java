package dev.ferrule.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Path api;
    private Path out;

    @BeforeEach
    void generateOnce(@TempDir Path folder) throws IOException {
        api = Files.createDirectory(folder.resolve("my api"));
        out = folder.resolve("out");
        describe("struct Same\n  a: int\nstruct Changed\n  a: int\nstruct Gone\n  a: int");
        assertEquals(0, run(api.toString(), out.toString()));
    }

    @Test
    void aSecondRunRewritesOnlyWhatChangedAndRemovesWhatIsGone() throws IOException {
        Files.setLastModifiedTime(source("Same"), LONG_AGO);
        describe("struct Same\n  a: int\nstruct Changed\n  b: int");

        assertEquals(0, run(api.toString(), out.toString()));

        assertEquals(LONG_AGO, Files.getLastModifiedTime(source("Same")));
        assertTrue(Files.readString(source("Changed")).contains("public int b()"));
        assertFalse(Files.exists(source("Gone")));
    }

    @Test
    void aFaultIsPrintedAndLeavesTheOutputAlone() throws IOException {
        describe("struct Same\n  a: Missing");

        assertEquals(1, run(api.toString(), out.toString()));

        assertEquals(
                "t.api:3: a: the type Missing is not declared.",
                printed.toString(UTF_8).strip());
        assertTrue(Files.exists(source("Gone")));
    }

    @Test
    void handWrittenMembersArePastedInWithTheirImports() throws IOException {
        String members = "import java.util.List;\n\npublic List<Integer> all() {\n    return List.of(a());\n}\n";
        Files.writeString(api.resolve("Same.members"), members);
        run(api.toString(), out.toString());
        String clean = Files.readString(source("Same"));
        Files.writeString(api.resolve("Same.members"), "\uFEFF" + members.replace("\n", "\r\n"));
        run(api.toString(), out.toString());

        assertTrue(clean.indexOf("import java.util.List;") < clean.indexOf("public class Same"));
        assertTrue(clean.endsWith("    public List<Integer> all() {\n        return List.of(a());\n    }\n}\n"));
        assertEquals(clean, Files.readString(source("Same")));
    }

    @Test
    void membersForAClassThatIsNotGeneratedAreAFault() throws IOException {
        Files.writeString(api.resolve("Typo.members"), "int x;");

        assertEquals(1, run(api.toString(), out.toString()));
        assertTrue(printed.toString(UTF_8).startsWith("Typo.members:1: "));
    }

    @Test
    void layoutsArePrintedAsATable() throws IOException {
        describe("struct S\n  a: int\n  b: long");

        assertEquals(0, run("--layouts", "windows", api.toString()));
        assertEquals(
                List.of("class\tc_name\tsizeof\talignof\toffsets", "p.S\tS\t8\t4\tA=0,B=4"),
                printed.toString(UTF_8).lines().toList());
    }

    @Test
    void aMissingFolderIsNamed() {
        assertEquals(1, run(api.resolve("absent").toString(), out.toString()));
        assertTrue(printed.toString(UTF_8).contains("absent"));
    }

    private void describe(String text) throws IOException {
        Files.writeString(api.resolve("t.api"), "package p\n" + text);
    }

    private Path source(String name) {
        return out.resolve("java/p/" + name + ".java");
    }

    private int run(String... args) {
        PrintStream stream = new PrintStream(printed, true, UTF_8);
        return Main.run(List.of(args), stream, stream);
    }
}
