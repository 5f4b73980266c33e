package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.testsupport.AbsentLibraries;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CursorTest {
    private static final String SOURCE = """
            typedef int count;
            int first, second;
            count third;
            int sum(void) { return first + second + first; }
            """;

    @Test
    void aDeclarationIsOneKeyHoweverItIsReached() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", SOURCE)) {
            Map<Cursor, Long> uses = unit.cursor()
                    .descendants()
                    .filter(cursor -> cursor.kind() == CXCursor_DeclRefExpr)
                    .collect(Collectors.groupingBy(
                            use -> use.getCursor(ClangIndex::clang_getCursorReferenced), Collectors.counting()));

            assertEquals(Map.of(child(unit, "first"), 2L, child(unit, "second"), 1L), uses);
        }
    }

    @Test
    void descendantsAreTheChildrenOfChildrenInOrder() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", SOURCE)) {
            List<Cursor> descendants = unit.cursor().descendants().toList();

            assertEquals(below(unit.cursor()).toList(), descendants);
            assertEquals(
                    descendants.size(),
                    Stream.concat(descendants.stream(), below(unit.cursor()))
                            .collect(Collectors.toSet())
                            .size());
        }
    }

    @Test
    void typesCompareByIdentity() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", SOURCE)) {
            Type plain = child(unit, "first").type();
            Type named = child(unit, "third").type();

            assertEquals(
                    Set.of(plain), new HashSet<>(List.of(child(unit, "second").type(), named.canonical())));
            assertNotEquals(plain, named);
            assertEquals(child(unit, "count"), named.getCursor(ClangIndex::clang_getTypeDeclaration));
            assertEquals(4L, plain.get(ClangIndex::clang_Type_getSizeOf));
            assertEquals(CXType_Invalid, unit.cursor().type().kind());
        }
    }

    @Test
    void afterCloseCursorsAreOnlyKeys() {
        Cursor cursor;
        Set<Cursor> kept;
        Type type;
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", SOURCE)) {
            cursor = child(unit, "sum");
            type = cursor.type();
            kept = unit.cursor().descendants().collect(Collectors.toSet());
        }
        assertTrue(kept.contains(cursor));
        assertEquals("FunctionDecl of the closed unit a.c", cursor.toString());
        assertThrows(IllegalStateException.class, cursor::spelling);
        assertThrows(IllegalStateException.class, cursor::children);
        assertThrows(IllegalStateException.class, type::spelling);
    }

    @Test
    void aUnitKeepsOnlyItsOwnCursors() {
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", SOURCE);
                TranslationUnit other = TranslationUnit.parseText("a.c", SOURCE)) {
            Cursor sum = child(unit, "sum");

            assertEquals(sum, sum.get(unit::keep));
            assertNotEquals(sum, child(other, "sum"));
            assertThrows(IllegalArgumentException.class, () -> sum.get(other::keep));
            assertThrows(IllegalArgumentException.class, () -> sum.type().get(other::keep));
        }
    }

    @Test
    void walksTheSystemsStdio() {
        String source = "#include <stdio.h>\n#define DECLARE(name) FILE *name;\nDECLARE(log_file)";
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", source)) {
            String said = unit.diagnostics().toString();
            assumeFalse(
                    said.contains("'stdio.h'") || said.contains("'bits/"), "this processor's C headers are missing");
            assertEquals(List.of(), unit.diagnostics());
            assertTrue(child(unit, "fprintf").get(ClangIndex::clang_Cursor_isVariadic));
            assertEquals(
                    List.of("log_file"),
                    unit.cursor()
                            .children()
                            .filter(Cursor::isInMainFile)
                            .map(Cursor::spelling)
                            .toList());
        }
    }

    @Test
    void findsEveryFunctionOfVulkanCore() throws IOException {
        Path include = Pattern.compile(File.pathSeparator)
                .splitAsStream(AbsentLibraries.variable("FERRULE_NATIVE_INCLUDE"))
                .map(Path::of)
                .filter(folder -> Files.exists(folder.resolve("vulkan/vulkan_core.h")))
                .findFirst()
                .orElseThrow();
        Path header = include.resolve("vulkan/vulkan_core.h");
        List<String> inText = Pattern.compile("VKAPI_CALL (vk\\w+)\\(")
                .matcher(Files.readString(header))
                .results()
                .map(match -> match.group(1))
                .toList();

        try (TranslationUnit unit = TranslationUnit.parse(header, "-I" + include)) {
            assertEquals(List.of(), unit.diagnostics());
            assertTrue(inText.size() > 500);
            assertEquals(
                    inText,
                    unit.cursor()
                            .descendants()
                            .filter(cursor -> cursor.kind() == CXCursor_FunctionDecl)
                            .map(Cursor::spelling)
                            .toList());
            assertEquals(48L, child(unit, "VkApplicationInfo").type().get(ClangIndex::clang_Type_getSizeOf));
        }
    }

    private static Stream<Cursor> below(Cursor parent) {
        return parent.children().flatMap(child -> Stream.concat(Stream.of(child), below(child)));
    }

    private static Cursor child(TranslationUnit unit, String name) {
        return unit.cursor()
                .children()
                .filter(cursor -> cursor.spelling().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
