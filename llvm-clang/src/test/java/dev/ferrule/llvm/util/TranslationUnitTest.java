package dev.ferrule.llvm.util;

import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Diagnostic.FixIt;
import dev.ferrule.llvm.util.Diagnostic.Severity;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationUnitTest {
    @TempDir
    Path folder;

    @Test
    void sourceWithErrorsGivesDiagnosticsWithFixIts() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int f(void) {\n  return 1 }\n")) {
            Location gap = new Location("a.c", 2, 11, 24);
            assertEquals(
                    List.of(new Diagnostic(
                            Severity.ERROR,
                            "a.c",
                            2,
                            11,
                            "expected ';' after return statement",
                            List.of(new FixIt(gap, gap, ";")))),
                    unit.diagnostics());
            assertEquals(
                    "a.c:2:11: error: expected ';' after return statement",
                    unit.diagnostics().getFirst().toString());
        }
    }

    @Test
    void notesFollowTheirDiagnostic() {
        try (TranslationUnit unit =
                TranslationUnit.parseText("a.c", "int a;\nfloat a;\nvoid f(void) { int idle; }", "-Wall")) {
            assertEquals(
                    List.of("ERROR 2", "NOTE 1", "WARNING 3"),
                    unit.diagnostics().stream()
                            .map(d -> d.severity() + " " + d.line())
                            .toList());
        }
    }

    @Test
    void anUnknownArgumentIsADiagnosticWithNoPlace() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "", "-fno-such-thing")) {
            assertEquals(
                    "error: unknown argument: '-fno-such-thing'",
                    unit.diagnostics().getFirst().toString());
        }
    }

    @Test
    void aMissingFileOrADirectoryIsNamed() {
        Path missing = folder.resolve("absent.c");
        assertEquals(
                missing.toString(),
                assertThrows(NoSuchFileException.class, () -> TranslationUnit.parse(missing))
                        .getFile());
        assertEquals(
                folder + ": is a directory, not a source file",
                assertThrows(IOException.class, () -> TranslationUnit.parse(folder))
                        .getMessage());
    }

    @Test
    void anUnknownExtensionSaysHowToChooseTheLanguage() throws IOException {
        Path file = Files.writeString(folder.resolve("code.txt"), "int a;");
        String message = assertThrows(LLVMException.class, () -> TranslationUnit.parse(file))
                .getMessage();
        assertTrue(message.contains(file.toString()) && message.contains("-xc"), message);
        try (TranslationUnit unit = TranslationUnit.parse(file, "-xc")) {
            assertEquals(List.of("a at 1:5"), outline(unit));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"int a;\nint b;\n", "int a;\r\nint b;\r\n", "\uFEFFint a;\nint b;", "int a;\rint b;"})
    void lineEndsAndAByteOrderMarkChangeNoPlace(String text) throws IOException {
        try (TranslationUnit unit = TranslationUnit.parse(Files.writeString(folder.resolve("my file.c"), text))) {
            assertEquals(List.of("a at 1:5", "b at 2:5"), outline(unit));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"größe 形.c", "-dash.c", "no/such/folder.c"})
    void textTakesAnyName(String name) {
        try (TranslationUnit unit = TranslationUnit.parseText(name, "int größe;")) {
            assertEquals(List.of("größe at 1:5"), outline(unit));
            assertTrue(unit.cursor()
                    .children()
                    .allMatch(cursor -> cursor.location().file().endsWith(name)));
        }
    }

    @Test
    void utf16IsRefusedByName() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.c"), "int a;", StandardCharsets.UTF_16);
        try (TranslationUnit unit = TranslationUnit.parse(file)) {
            assertTrue(unit.diagnostics().getFirst().message().contains("UTF-16"));
        }
    }

    @Test
    void bracketsNestedTooDeeplyGiveADiagnostic() {
        String source = "int a = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + ";";
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", source)) {
            assertEquals(
                    "bracket nesting level exceeded maximum of 256",
                    unit.diagnostics().getFirst().message());
        }
    }

    @Test
    void walksASumOfTenThousandTerms() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a = 1" + "+1".repeat(9_999) + ";")) {
            assertEquals(20_000, unit.cursor().descendants().count());
        }
    }

    @Test
    void longGeneratedCodeParsesAndHasPlaces() {
        String chain = "x" + ".next()".repeat(12_000);
        String source =
                "struct S { S &next(); }; S &f(S x) { return " + chain + "; } int n = " + "- ".repeat(60_000) + "1;";
        try (TranslationUnit unit = TranslationUnit.parseText("a.cpp", source, "-w")) {
            Cursor call = unit.cursor()
                    .descendants()
                    .filter(c -> c.kind() == ClangIndex.CXCursor_CallExpr)
                    .findFirst()
                    .orElseThrow();

            assertEquals(chain, call.text());
            assertEquals(source.indexOf(chain), call.location().offset());
            assertEquals(
                    Optional.of(1L), unit.cursor().children().toList().getLast().constantValue());
        }
    }

    @Test
    void aLongSumInAHeaderParses() throws IOException {
        Files.writeString(folder.resolve("sum.h"), "int f(int x) { return x" + "+x".repeat(200_000) + "; }");
        try (TranslationUnit unit =
                TranslationUnit.parse(Files.writeString(folder.resolve("a.c"), "#include \"sum.h\""))) {
            assertEquals(List.of("f at 1:5"), outline(unit));
        }
    }

    @Test
    void aStatementPastTheLimitIsRefusedButALongTableIsNot() throws IOException {
        Path deep = Files.writeString(folder.resolve("deep.c"), "int a = " + "!".repeat(100_000) + "1;");

        String message = assertThrows(LLVMException.class, () -> TranslationUnit.parse(deep))
                .getMessage();

        assertTrue(message.startsWith(deep + " has a statement with more than 100000 operators"), message);
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a[] = {" + "-1,".repeat(200_000) + "};")) {
            assertEquals(List.of("a at 1:5"), outline(unit));
        }
    }

    @Test
    void aPragmaCannotCrashClang() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "#pragma clang __debug crash\nint a;")) {
            assertEquals(List.of("a at 2:5"), outline(unit));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -I inc -std=c99x -DA                                    | "-std=c99x"
            -Wall -std=c++17                                        | "-std=c++17"
            -x pascal -O2                                           | "-x pascal"
            --target=nonsense -I inc -std=bad                       | "--target=nonsense" and "-std=bad"
            -mcpu=cortex-a53 --target=aarch64-linux-gnu -std=bad    | "-std=bad"
            -DA -Xclang -include-pch -Xclang gone.pch -DB           | "-Xclang -include-pch -Xclang gone.pch"
            """)
    void aBadArgumentIsNamed(String arguments, String named) {
        String message = assertThrows(
                        LLVMException.class, () -> TranslationUnit.parseText("a.c", "", arguments.split(" ")))
                .getMessage();

        assertTrue(message.startsWith("Clang cannot parse a.c: it refuses " + named + ". "), message);
    }

    @Test
    void includesComeInOrderWithTheirPlaces() throws IOException {
        Path inner = Files.writeString(folder.resolve("inner.h"), "#pragma once\n");
        Path outer = Files.writeString(folder.resolve("outer.h"), "\n#include \"inner.h\"");
        Path file = Files.writeString(folder.resolve("a.c"), "#include \"outer.h\"\n#include \"inner.h\"");
        try (TranslationUnit unit = TranslationUnit.parse(file)) {
            assertEquals(
                    List.of(
                            new Include(outer.toString(), new Location(file.toString(), 1, 10, 9)),
                            new Include(inner.toString(), new Location(outer.toString(), 2, 10, 10))),
                    unit.includes());
        }
    }

    @Test
    void emptyTextHasNoDeclarations() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "")) {
            assertEquals(List.of(), outline(unit));
        }
    }

    @Test
    void memoryUseGrowsWithTheSource() {
        try (TranslationUnit small = TranslationUnit.parseText("a.c", "int a;");
                TranslationUnit large = TranslationUnit.parseText("a.c", "int a;".repeat(20_000))) {
            String tree = "ASTContext: expressions, declarations, and types";
            Map<String, Long> usage = small.memoryUsage();
            assertEquals(tree, usage.keySet().iterator().next());
            assertTrue(large.memoryUsage().get(tree) > usage.get(tree) + 20_000 * 64L);
        }
    }

    @Test
    void aClosedUnitRefusesUse() {
        TranslationUnit unit = TranslationUnit.parseText("a.c", "int a;");
        unit.close();
        unit.close();

        assertTrue(assertThrows(IllegalStateException.class, unit::cursor)
                .getMessage()
                .contains("a.c is closed"));
        assertThrows(IllegalStateException.class, unit::diagnostics);
        assertThrows(IllegalStateException.class, unit::memoryUsage);
    }

    private static List<String> outline(TranslationUnit unit) {
        assertEquals(List.of(), unit.diagnostics());
        return unit.cursor()
                .children()
                .map(c -> c.spelling() + " at " + c.location().line() + ":"
                        + c.location().column())
                .toList();
    }
}
