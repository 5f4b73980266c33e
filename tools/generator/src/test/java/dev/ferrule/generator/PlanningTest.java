package dev.ferrule.generator;

import static dev.ferrule.generator.Fixtures.generate;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.LayoutTable;
import dev.ferrule.generator.model.DescriptionException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Which members a description gives, and which descriptions are refused. */
class PlanningTest {
    @Test
    void aFunctionWithoutPointersHasOneForm() {
        assertEquals(List.of("boolean f(boolean,long)"), functions("""
                type Truth: int @bool
                type Reference: void*
                function f: Truth
                  a: Truth
                  b: Reference
                """));
    }

    @Test
    void singleValuesGoWithTextButNotWithArrays() {
        assertEquals(
                List.of(
                        "void nf(int,long,long)",
                        "void f(IntBuffer,ByteBuffer)",
                        "void f(IntBuffer,CharSequence)",
                        "void f(int,CharSequence)",
                        "void f(int[],ByteBuffer)",
                        "void f(int[],CharSequence)"),
                functions("""
                        function f: void
                          count: int
                          items: const int* @len=count @single
                          name: const char* @text
                        """));
    }

    @Test
    void untypedMemoryHasAnOverloadForEachType() {
        assertEquals(
                List.of(
                        "void nf(long,long)",
                        "void f(ByteBuffer)",
                        "void f(FloatBuffer)",
                        "void f(PointerBuffer)",
                        "void f(long)",
                        "void f2i(int,int)",
                        "void f(float[])"),
                functions("""
                        function f: void
                          size: size_t
                          data: const void* @len=size @types=byte,float,pointer,none @values=2i
                        """));
    }

    @Test
    void resultsTakeOrHideTheirLength() {
        assertEquals(
                List.of(
                        "long nname(long)",
                        "String name()",
                        "long nmap(long)",
                        "ByteBuffer map(long,ByteBuffer)",
                        "long nwords()",
                        "IntBuffer words()",
                        "IntBuffer words(long)"),
                functions("""
                        function name: const char* @text @len=size
                          size: size_t*
                        function map: void* @len=size @mapped
                          size: size_t
                        function words: int* @len=wordCount() @sizable
                        """));
    }

    @Test
    void onlyACountThatNoPointerFillsInIsSetByHand() {
        String source = generate("""
                struct S
                  own: int
                  a: int* @len=own
                  shared: short
                  b: float* @len=shared
                  c: float* @len=shared
                  kept: char @keep
                  d: double* @len=kept
                """).get("java/p/S.java");

        assertEquals(
                List.of("S set(IntBuffer,short,FloatBuffer,FloatBuffer,byte,DoubleBuffer)", "S set(S)"),
                signatures(source, "public (S set)"));
    }

    @Test
    void aReadOnlyStructKeepsTheSettersThatAQueryNeeds() {
        String source = generate("""
                struct S @readonly
                  tag: int @default=7
                  next: void* @chain
                  result: int
                  position: int @writable
                struct More @extends=S
                  tag: int @default=8
                  next: void* @chain
                """).get("java/p/S.java");

        assertEquals(
                List.of(
                        "S tag(int)",
                        "S tag$Default()",
                        "S next(long)",
                        "S next(More)",
                        "S position$(int)",
                        "S set(int,long)",
                        "S set(S)",
                        // Its buffer's, and that one's iterator's.
                        "S get(int)",
                        "S next()"),
                signatures(source, "public (S [\\w$]+)"));
    }

    @Test
    void windowsHasAShorterLongAndLooserBitFields() {
        String text = """
                struct S
                  a: unsigned char
                  b: unsigned @bits=1
                  c: long
                """;

        assertEquals(List.of("p.S\tS\t16\t8\tA=0,C=8"), LayoutTable.rows(Fixtures.api(text), Abi.LINUX));
        assertEquals(List.of("p.S\tS\t12\t4\tA=0,C=8"), LayoutTable.rows(Fixtures.api(text), Abi.WINDOWS));
        assertTrue(generate(text).get("java/p/S.java").contains("SIZEOF = Abi.WINDOWS ? 12 : 16;"));
    }

    @Test
    void whatCannotBeBoundStopsTheBuild() {
        assertFault("function f: void\n  p: int*", "t.api:2: p: this pointer has no length rule");
        assertFault("function f: void*", "t.api:1: f: this pointer has no length rule");
        assertFault("struct S\n  p: void*", "t.api:2: p: this pointer has no length rule");
        assertFault("struct S\n  p: int* @len=cuont", "t.api:2: p: its length, cuont, is neither");
        assertFault("struct S\n  a: Missing", "t.api:2: a: the type Missing is not declared");
        assertFault("struct S\n  a: S", "t.api:1: S: it contains itself");
        assertFault("struct S\n  a: char @bits=9", "t.api:2: a: its type has no room");
        assertFault("struct S\n  a: int[2000000000]", "t.api:2: a: a struct must be smaller than 2 GiB");
        assertFault("type A: B\ntype B: A\nfunction f: A", "is defined in terms of itself");
        assertFault("const A: uint8_t = 256", "t.api:1: A: 256 does not fit");
        assertFault("const A: int = 1 @in=Nowhere", "t.api:1: A: the class Nowhere is not declared");
        assertFault(
                "struct S\n  a: int\nstruct U @class=S\n  a: int",
                "t.api:3: U: another declaration has the Java name S");
    }

    private static void assertFault(String text, String part) {
        String message =
                assertThrows(DescriptionException.class, () -> generate(text)).getMessage();
        assertTrue(message.contains(part), message);
    }

    private static List<String> functions(String text) {
        return signatures(generate(text).get("java/p/T.java"), "public static (?!SharedLibrary)(\\w+ \\w+)");
    }

    /** The methods whose start matches, with their parameters' types only. */
    private static List<String> signatures(String source, String start) {
        return Pattern.compile(start + "(\\([^)]*\\))")
                .matcher(source.replaceAll("@NativeType\\(\"[^\"]*\"\\)|@Nullable ", ""))
                .results()
                .map(match -> match.group(1) + match.group(2).replaceAll(" [\\w$]+(?=[,)])|\\s", ""))
                .toList();
    }
}
