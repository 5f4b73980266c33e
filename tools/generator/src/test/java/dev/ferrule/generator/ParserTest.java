package dev.ferrule.generator;

import static dev.ferrule.generator.Fixtures.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.text.DescriptionParser;
import dev.ferrule.generator.text.DescriptionWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParserTest {
    private static final String FUNCTIONS = """
            function getName: int
              name: const char*
              size: int @keep
            function setName: void
              name: char*
            """;

    @Test
    void typesReadAsInC() {
        Decl.Struct struct = (Decl.Struct) parse("struct S\n  a: char const *const*\n  b: unsigned long[3][N]")
                .getFirst();

        CType text = new CType.Pointer(new CType.Named("char", true), true);
        CType row = new CType.Array(CType.named("unsigned long"), "N");
        assertEquals(
                List.of(new CType.Pointer(text, false), new CType.Array(row, "3")),
                struct.members().stream().map(Field::type).toList());
    }

    @Test
    void whatTheWriterPrintsReadsBackTheSame() throws IOException {
        List<Decl> sample = DescriptionParser.read(Fixtures.SAMPLE);
        List<Decl> awkward = List.of(
                new Decl.JavaClass("C", Attributes.NONE.with(Attr.ADDRESS, "find(\"a b\\\\c\") # @x")),
                new Decl.Capabilities("D", List.of(new Decl.Flag("ext", List.of("f", "g"))), Attributes.NONE));

        assertEquals(sample, parse(DescriptionWriter.write("two\nlines", sample)));
        assertEquals(awkward, parse(DescriptionWriter.write("", awkward)));
    }

    @Test
    void crlfABomCommentsAndJoinedLinesChangeNothing() {
        String saved = "\uFEFF# größe\n\n" + FUNCTIONS.replace("@keep", "\\\n     @keep # why");

        assertEquals(parse(FUNCTIONS), parse(saved.replace("\n", "\r\n")));
    }

    @Test
    void rulesMatchByPatternAndTypeAndTheLastOneWins() {
        String rules = """
                on function *Name
                  name @len=1
                  *: const char* @text
                on function get*|other.name @len=size
                on function *: int @bool
                  size @-keep @type=size_t
                """;

        assertEquals(parse("""
                function getName: int @bool
                  name: const char* @len=size @text
                  size: size_t @type=size_t
                function setName: void
                  name: char* @len=1
                """), DescriptionParser.parse(Map.of("z.api", FUNCTIONS, "a.rules", rules)));
    }

    @Test
    void handWrittenDeclarationsReplaceImportedOnesButAddToCapabilities() {
        Map<String, String> files = Map.of(
                "z.api", "type A: int\ncapabilities C\n  one\n    f\n  two",
                "a.rules", "type A: long\ncapabilities C\n  two\n    g");

        assertEquals(parse("type A: long\ncapabilities C\n  one\n    f\n  two\n    g"), DescriptionParser.parse(files));
    }

    @Test
    void eachFaultGivesItsLineAndCause() {
        assertFault("\nstrict S", "t.api:2: unknown keyword");
        assertFault("struct S\n   a: int", "t.api:2: bad indentation");
        assertFault("struct S\n\ta: int", "t.api:2: bad indentation");
        assertFault("struct S\n  a: int\n  a: int", "t.api:3: S already has a a");
        assertFault("struct S\n  a", "t.api:2: a needs a type");
        assertFault("struct S\n  a: int[", "t.api:2: \"int[\" is not a type");
        assertFault("struct S\n  a: int @wide", "t.api:2: unknown attribute @wide");
        assertFault("struct S\n  a: int @single", "t.api:2: a cannot have @single");
        assertFault("struct S\n  a: int* @len", "t.api:2: @len needs a value");
        assertFault("class C @library=\"open", "t.api:1: a quote is never closed");
        assertFault("opaque A\ntype A: int", "t.api:2: A is already declared at t.api:1");
        assertFault(FUNCTIONS + "on function getName\n  nom @text", "t.api:7: nothing matches nom");
    }

    @Test
    void oneRunReportsEveryFault() {
        assertFault("type A\ntype B", "t.api:1: A needs a type, as in \"A: int\".\nt.api:2: B needs a type");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        StringBuilder deep = new StringBuilder("struct S\n");
        for (int depth = 1; depth <= 100; depth++) {
            deep.append("  ".repeat(depth)).append("a: struct\n");
        }

        assertFault(deep.toString(), "t.api:18: nested more than 16 deep");
        assertFault("type A: int" + "*".repeat(100_000), "t.api:1: a type may be nested at most 16 deep");
    }

    private static void assertFault(String text, String start) {
        String message =
                assertThrows(DescriptionException.class, () -> parse(text)).getMessage();
        assertTrue(message.startsWith(start), message);
    }
}
