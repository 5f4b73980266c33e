package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.llvm.ClangIndex;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceViewTest {
    private final List<TranslationUnit> units = new ArrayList<>();

    @AfterEach
    void close() {
        units.forEach(TranslationUnit::close);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aDeclarationGivesItsTextTokensAndComment(String lineEnd) {
        String source = "/** Größe\n * in bytes. */\nint größe /* c */ =\n  42 ;\nint bare;";
        Cursor root = parse("\uFEFF" + source.replace("\n", lineEnd));
        Cursor variable = named(root, "größe");

        assertEquals(source, root.text());
        assertEquals("int größe /* c */ =\n  42", variable.text());
        assertEquals("a.cpp:3:1-4:5", variable.extent().toString());
        assertEquals(
                List.of("int", "größe", "/* c */", "=", "42"),
                variable.tokens().stream().map(Token::spelling).toList());
        assertEquals(
                List.of(CXToken_Keyword, CXToken_Identifier, CXToken_Comment, CXToken_Punctuation, CXToken_Literal),
                variable.tokens().stream().map(Token::kind).toList());
        assertEquals("a.cpp:4:3-4:5", variable.tokens().getLast().extent().toString());
        assertEquals(Optional.of("/** Größe\n * in bytes. */"), variable.docComment());
        assertEquals(Optional.empty(), named(root, "bare").docComment());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x + ID(y)            | x + ID(y)
            ID(x) + y            | ID(x) + y
            ID(x) + ID ( (y) )   | ID(x) + ID ( (y) )
            x + FIVE             | x + FIVE
            ID(x + y)            | x + y
            ID(FIVE + y)         | FIVE + y
            ID(x + FIVE)         | x + FIVE
            ID(x + ID(y))        | ID(x + ID(y))
            ADD(x, y)            | ADD(x, y)
            NEXT(x)              | NEXT(x)
            x + SAME(y)          | x + SAME(y)
            x + ID(y /* a comment that is longer than the first look for the closing bracket */) | x + ID(y /* a comment that is longer than the first look for the closing bracket */)
            """)
    void textNeverCutsAMacroInTwo(String expression, String expected) {
        Cursor sum = first(parse("""
                #define ID(a) a
                #define SAME(a) ID(a)
                #define FIVE 5
                #define ADD(a, b) a + b
                #define NEXT(a) a + 1
                int x, y, z = %s;
                """.formatted(expression)), CXCursor_BinaryOperator);

        assertEquals(expected, sum.text());
        assertEquals(
                expected.replace(" ", ""),
                String.join("", sum.tokens().stream().map(Token::spelling).toList())
                        .replace(" ", ""));
    }

    @Test
    void aDeclarationsParentIsItsScope() {
        Cursor root = parse("namespace n { struct S { void f(); }; } void n::S::f() { int local; }");
        List<String> scopes = new ArrayList<>();

        for (Optional<Cursor> scope = named(root, "local").parent();
                scope.isPresent();
                scope = scope.get().parent()) {
            scopes.add(scope.get().spelling());
        }

        assertEquals(List.of("f", "S", "n", "a.cpp"), scopes);
    }

    @Test
    void anyOtherParentHasTheCursorAsAChildHoweverItWasReached() {
        Cursor root = parse("""
                struct B {}; struct S : B { int m = 1 + 2; };
                int g(int, S); int f(int x) { S s; if (x) { int y = -x; return g(y * 2, s); } return [=] { return x; }(); }
                """);
        List<Cursor> parts =
                root.descendants().filter(c -> !clang_isDeclaration(c.kind())).toList();

        assertTrue(parts.size() > 30);
        for (Cursor part : parts) {
            Cursor parent = part.parent().orElseThrow();
            assertTrue(parent.children().anyMatch(part::equals), part.toString());
            assertEquals(
                    Optional.of(parent), part.getCursor((cursor, _) -> cursor).parent(), part.toString());
        }
    }

    @Test
    void functionsAndCallsGiveTheirArguments() {
        Cursor root = parse("int f(int a, char *b); template <class T> void t(T c); int r = f(1 + 2, 0);");

        assertEquals(List.of("int a", "char *b"), texts(named(root, "f").arguments()));
        assertEquals(List.of("T c"), texts(named(root, "t").arguments()));
        assertEquals(List.of("1 + 2", "0"), texts(first(root, CXCursor_CallExpr).arguments()));
        assertEquals(List.of(), named(root, "r").arguments());
    }

    @Test
    void constantsComeAsJavaValues() {
        Cursor root = parse("""
                constexpr int sum(int n) { return n ? n + sum(n - 1) : 0; }
                enum { LOW = -2, NEXT }; enum U : unsigned { HIGH = 0xFFFFFFFF };
                const int recursive = sum(500); const unsigned long long most = -1; const double half = 1 / 2.0;
                const char *text = "größe\\\\000"; const char array[] = "hi";
                """);

        assertEquals(Optional.of(-1L), named(root, "NEXT").constantValue());
        assertEquals(Optional.of(0xFFFFFFFFL), named(root, "HIGH").constantValue());
        assertEquals(Optional.of(125_250L), named(root, "recursive").constantValue());
        assertEquals(
                Optional.of(new BigInteger("18446744073709551615")),
                named(root, "most").constantValue());
        assertEquals(Optional.of(0.5), named(root, "half").constantValue());
        assertEquals(Optional.of("größe\\000"), named(root, "text").constantValue());
        assertEquals(Optional.of("hi"), named(root, "array").constantValue());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int v;",
                "int f(); int v = f();",
                "void v() { 1; }",
                "auto v = L\"wide\";",
                "auto v = \"cut\\0short\";",
                "__int128 v = (__int128) 1 << 70;",
                "template <int N> struct S { enum { v = N }; };",
                "template <int N> struct S { static const int v = N; };"
            })
    void thereIsNoValueRatherThanAWrongOne(String source) {
        assertEquals(Optional.empty(), named(parse(source), "v").constantValue());
    }

    @Test
    void theNullCursorHasNothing() {
        Cursor declaration = named(parse("void f();"), "f");
        Cursor none = declaration.getCursor(ClangIndex::clang_getCursorDefinition);

        assertFalse(declaration.isNull());
        assertTrue(none.isNull());
        assertEquals(
                List.of("", List.of(), List.of(), Optional.empty(), Optional.empty(), Optional.empty()),
                List.of(
                        none.text(),
                        none.tokens(),
                        none.arguments(),
                        none.parent(),
                        none.docComment(),
                        none.constantValue()));
    }

    @Test
    void aClosedUnitGivesNoSource() {
        Cursor literal = first(parse("int a = 1;"), CXCursor_IntegerLiteral);
        close();

        assertThrows(IllegalStateException.class, literal::text);
        assertThrows(IllegalStateException.class, literal::parent);
        assertThrows(IllegalStateException.class, literal::constantValue);
        assertThrows(IllegalStateException.class, units.getFirst()::includes);
    }

    private Cursor parse(String source) {
        TranslationUnit unit = TranslationUnit.parseText("a.cpp", source, "-w");
        units.add(unit);
        assertEquals(List.of(), unit.diagnostics());
        return unit.cursor();
    }

    private static Cursor named(Cursor root, String name) {
        return root.descendants()
                .filter(cursor -> cursor.spelling().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Cursor first(Cursor root, int kind) {
        return root.descendants()
                .filter(cursor -> cursor.kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    private static List<String> texts(List<Cursor> cursors) {
        return cursors.stream().map(Cursor::text).toList();
    }
}
