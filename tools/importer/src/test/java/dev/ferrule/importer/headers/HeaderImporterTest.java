package dev.ferrule.importer.headers;

import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.generator.text.DescriptionParser;
import dev.ferrule.importer.ImportException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderImporterTest {
    @TempDir
    Path folder;

    @Test
    void readsStructsUnionsAndBitFields() throws IOException {
        assertEquals("""
                struct Inner
                  c: signed char
                struct Shape
                  size: size_t
                  grid: const float[3][4]
                  on: unsigned int @bits=1
                  _: unsigned int @bits=3
                  _: union
                    whole: uint32_t
                    parts: struct
                      low: unsigned short
                  inner: Inner
                  next: Shape*
                  names: const char* const*
                """, declarations("""
                #include <stddef.h>
                #include <stdint.h>
                typedef struct shape_s {
                    size_t size;
                    const float grid[3][2 + 2];
                    unsigned on : 1, : 3;
                    union { uint32_t whole; struct { unsigned short low; } parts; };
                    struct Inner { signed char c; } inner;
                    struct shape_s *next;
                    const char *const *names;
                } Shape;
                """));
    }

    @Test
    void readsEnumsAndConstantMacros() throws IOException {
        assertEquals("""
                const MASK: uint32_t = 2147483648
                const WIDE: int64_t = 4294967297
                const HALF: float = 0.5
                const NAME: const char* = "a \\"b\\" # c"
                const AFTER: int32_t = 5
                enum Kind: int32_t
                  DOT = -1
                  LINE = 4
                const LOOSE: uint32_t = 7
                """, declarations("""
                #define MASK (1u << 31)
                #define WIDE 0x100000001
                #define HALF (1 / 2.0f)
                #define NAME "a \\"b\\"" " # c"
                #define OPEN {
                #define AFTER (LINE + 1)
                typedef enum { DOT = -1, LINE = 4 } Kind;
                enum { LOOSE = 7 };
                """));
    }

    @Test
    void readsFunctionsCallbacksAndHandles() throws IOException {
        assertEquals("""
                opaque handle_tag
                type handle: handle_tag*
                callback Visit: bool
                  item: handle
                callback walk_done: void
                  code: int
                function walk: int64_t
                  visit: Visit
                  done: walk_done
                  words: const int*
                  key: char[4]
                  arg4: double
                """, declarations("""
                #include <time.h>
                typedef struct handle *handle;
                typedef _Bool (*Visit)(handle item);
                time_t walk(Visit, void (*done)(int code), const int words[], char key[4], double);
                time_t walk(Visit, void (*)(int), const int *, char *, double);
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int x(const char *, ...);                                       | variable number
            static inline int x(void) { return 1; }                         | inline
            extern int x;                                                   | variable
            long double x(void);                                            | long double
            '#define x(a) a'                                                | takes arguments
            '#define x 1 2'                                                 | not a number
            struct __attribute__((packed)) x { char a; int b; };            | packed
            _Pragma("pack(1)") struct x { char a; int b; }; _Pragma("pack()") | packed
            struct x { _Alignas(16) int a; };                               | over-aligned
            struct x { int n; int rest[]; };                                | int[]
            struct wide { long double a; }; void x(struct wide);            | struct wide by value
            typedef long double real; void x(real *);                       | uses real
            void x(__builtin_va_list);                                      | va_list
            """)
    void namesWhatItSkipsWithTheReason(String source, String reason) throws IOException {
        String text = describe(source + "\nvoid kept(void);");

        assertTrue(text.lines().anyMatch(line -> line.startsWith("# Skipped x: ") && line.contains(reason)), text);
        assertTrue(text.endsWith("function kept: void\n"), text);
    }

    @Test
    void importingAgainGivesTheSameFilesAndKeepsTheRules() throws IOException {
        Path types = Files.writeString(folder.resolve("types.h"), "#pragma once\ntypedef struct Opaque *Ref;");
        Files.writeString(folder.resolve("list.def"), "ITEM(first)");
        Path calls = Files.writeString(
                folder.resolve("calls.h"), "#include \"types.h\"\n#define ITEM(n) Ref n(void);\n#include \"list.def\"");
        run(types, calls);
        String first = read("calls.api") + read("types.api");
        Files.writeString(folder.resolve("api/mine.rules"), "on function first @skip\n");

        run(folder);

        assertEquals(first, read("calls.api") + read("types.api"));
        assertTrue(read("calls.api").endsWith("function first: Ref\n"));
        assertEquals("on function first @skip\n", read("mine.rules"));
    }

    @Test
    void aByteOrderMarkAndCrlfChangeNothing() throws IOException {
        String source = "#define A 1\nint f(int a);\n";

        assertEquals(describe(source), describe("\uFEFF" + source.replace("\n", "\r\n")));
    }

    @Test
    void anEmptyHeaderIsRefused() {
        Exception refusal = assertThrows(ImportException.class, () -> describe(""));

        assertTrue(refusal.getMessage().contains("declare nothing"), refusal.getMessage());
    }

    @Test
    void aBrokenHeaderIsNamedAndTheOldDescriptionStays() throws IOException {
        String before = describe("int f(void);");

        String message = assertThrows(ImportException.class, () -> describe("\nint f(unknown_t *a, int b);"))
                .getMessage();

        assertTrue(message.contains("my lib.h:2:"), message);
        assertEquals(before, read("my lib.api"));
        assertTrue(assertThrows(ImportException.class, () -> run(folder.resolve("absent.h")))
                .getMessage()
                .contains("absent.h"));
    }

    private String declarations(String source) throws IOException {
        return describe(source)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private String describe(String source) throws IOException {
        run(Files.writeString(folder.resolve("my lib.h"), source));
        assertFalse(DescriptionParser.read(folder.resolve("api")).isEmpty());
        return read("my lib.api");
    }

    private void run(Path... headers) throws IOException {
        List<String> args =
                new ArrayList<>(List.of("Test 1.0", folder.resolve("api").toString()));
        List.of(headers).forEach(header -> args.add(header.toString()));
        HeaderImporter.run(args);
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve("api").resolve(name));
    }
}
