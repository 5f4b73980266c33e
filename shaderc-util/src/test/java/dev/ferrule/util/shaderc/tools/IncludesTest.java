package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.Shaders.COMPILER;
import static dev.ferrule.util.shaderc.tools.Shaders.assertMentions;
import static dev.ferrule.util.shaderc.tools.Shaders.constants;
import static dev.ferrule.util.shaderc.tools.Shaders.storing;
import static dev.ferrule.util.shaderc.tools.Shaders.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncludesTest {
    private static final String INCLUDES_A = storing("#include \"a.h\"", "N");

    @TempDir
    Path folder;

    @Test
    void quotesLookBesideTheIncluderAndAngleBracketsInTheFoldersInOrder() throws IOException {
        write(folder.resolve("a.h"), "#include \"sub/b.h\"");
        write(folder.resolve("sub/b.h"), "#include \"c.h\"");
        write(folder.resolve("sub/c.h"), "#define N 11");
        write(folder.resolve("first/a.h"), "#define N 22");
        write(folder.resolve("second/a.h"), "#define N 33");
        ShaderCompiler compiler =
                COMPILER.withIncludeFolder(folder.resolve("first")).withIncludeFolder(folder.resolve("second"));

        Path quoted = write(folder.resolve("quoted.comp"), INCLUDES_A);
        Path angled = write(folder.resolve("angled.comp"), storing("#include <a.h>", "N"));

        assertTrue(constants(compiler.compile(quoted)).contains(11));
        assertTrue(constants(compiler.compile(angled)).contains(22));
    }

    @Test
    void includedFileMayHaveABomCrlfAndANonAsciiName() throws IOException {
        write(folder.resolve("gr\u00f6\u00dfe \u65e5.h"), "\uFEFF#define N \\\r\n 7\r\n");
        write(folder.resolve("a.h"), "#define N 7\n");

        assertEquals(
                COMPILER.compile(write(folder.resolve("clean.comp"), INCLUDES_A)),
                COMPILER.compile(
                        write(folder.resolve("saved.comp"), storing("#include \"gr\u00f6\u00dfe \u65e5.h\"", "N"))));
    }

    @Test
    void folderMayBeInsideAJar() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("shaders.jar"), Map.of("create", true))) {
            write(jar.getPath("/lib/a.h"), "#define N 5");

            assertTrue(constants(COMPILER.withIncludeFolder(jar.getPath("/lib")).compile("m.comp", INCLUDES_A))
                    .contains(5));
        }
    }

    @Test
    void linkedFileLooksBesideTheLinkThatItWasIncludedBy() throws IOException {
        Path shared = write(folder.resolve("shared.h"), "#include \"local.h\"");
        write(folder.resolve("one/local.h"), "const int one = 10;");
        write(folder.resolve("two/local.h"), "const int two = 20;");
        Files.createSymbolicLink(folder.resolve("one/link.h"), shared);
        Files.createSymbolicLink(folder.resolve("two/link.h"), shared);
        assumeTrue(Files.isSymbolicLink(folder.resolve("two/link.h")), "Wine makes no symbolic links");
        String text = storing("#include \"one/link.h\"\n#include \"two/link.h\"", "one + two");

        assertTrue(constants(COMPILER.compile(write(folder.resolve("m.comp"), text)))
                .contains(30));
    }

    @Test
    void resolverIsAskedOnceForEachInclude() {
        Map<String, String> texts = Map.of("a.h", "#include <b.h>\n#include <empty.h>", "b.h", "#define N 8");
        List<String> asked = new ArrayList<>();
        ShaderCompiler compiler = COMPILER.withIncludeResolver((name, includer) -> {
            asked.add(includer + " " + name);
            return texts.getOrDefault(name, "");
        });

        assertTrue(constants(compiler.compile("m.comp", INCLUDES_A)).contains(8));
        assertEquals(List.of("m.comp a.h", "a.h b.h", "a.h empty.h"), asked);
    }

    @Test
    void errorInAnIncludedFileNamesThatFile() throws IOException {
        Path header = write(folder.resolve("a.h"), "\n\nint broken = nowhere;");
        Path main = write(folder.resolve("m.comp"), INCLUDES_A);

        ShaderMessage error = assertThrows(ShaderException.class, () -> COMPILER.compile(main))
                .errors()
                .getFirst();

        assertEquals(header.toString(), error.file());
        assertEquals(3, error.line());
    }

    @Test
    void missingIncludeListsThePlacesTried() {
        ShaderCompiler compiler = COMPILER.withIncludeFolder(folder).withIncludeResolver((_, _) -> null);

        assertMentions(
                assertThrows(ShaderException.class, () -> compiler.compile("m.comp", INCLUDES_A)),
                "m.comp:2:",
                folder.resolve("a.h").toString(),
                "include resolver");
    }

    @Test
    void resolversIoExceptionIsACompileErrorAndItsOthersReachTheCaller() {
        RuntimeException bug = new IllegalStateException("bug");
        ShaderCompiler unreadable = COMPILER.withIncludeResolver((_, _) -> {
            throw new IOException("disk on fire");
        });
        ShaderCompiler buggy = COMPILER.withIncludeResolver((_, _) -> {
            throw bug;
        });

        assertMentions(
                assertThrows(ShaderException.class, () -> unreadable.compile("m.comp", INCLUDES_A)),
                "m.comp:2:",
                "disk on fire");
        assertSame(bug, assertThrows(IllegalStateException.class, () -> buggy.compile("m.comp", INCLUDES_A)));
    }

    @Test
    void cycleIsNamedOnce() throws IOException {
        Path a = write(folder.resolve("a.h"), "#include \"sub/b.h\"\n#include \"sub/b.h\"");
        Path b = write(folder.resolve("sub/b.h"), "#include \"../a.h\"");
        Path main = write(folder.resolve("m.comp"), INCLUDES_A);

        ShaderException failure = assertThrows(ShaderException.class, () -> COMPILER.compile(main));

        assertMentions(failure, "Include cycle: " + a + " -> " + b + " -> " + a, "guards");
        assertEquals(1, failure.errors().size(), failure::getMessage);
    }

    @Test
    void cycleThatGuardsEndIsFine() {
        Map<String, String> texts = Map.of(
                "a.h", "#ifndef A\n#define A\n#include \"b.h\"\n#endif\n",
                "b.h", "#include \"a.h\"\n#define N 3\n");

        assertTrue(constants(COMPILER.withIncludeResolver((name, _) -> texts.get(name))
                        .compile("m.comp", INCLUDES_A))
                .contains(3));
    }

    @Test
    void endlessChainOfNewNamesIsRefused() {
        ShaderCompiler compiler = COMPILER.withIncludeResolver((name, _) -> "#include \"x" + name + "\"");

        assertMentions(
                assertThrows(ShaderException.class, () -> compiler.compile("m.comp", INCLUDES_A)),
                "more than 200 deep");
    }

    @Test
    void includesThatDoubleAtEachLevelAreRefused() {
        String comment = "//" + "x".repeat(1 << 20) + "\n";
        ShaderCompiler compiler = COMPILER.withIncludeResolver(
                (name, _) -> name.length() > 40 ? comment : ("#include \"x" + name + "\"\n").repeat(2));

        assertMentions(assertThrows(ShaderException.class, () -> compiler.compile("m.comp", INCLUDES_A)), "64 MiB");
    }
}
