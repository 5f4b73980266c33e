package dev.ferrule.internal.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceDepthTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "+ x",
                "(int)",
                "[0]",
                "while (x) ",
                "if (x == 1) return f(1, 2); else ",
                "if (x) { a; b; } else ",
                "if (x) a;\r\n#line 7\r\nelse ",
                "+ 1'000 /* ; */ ",
                "+ ';' // ;\n"
            })
    void aChainIsAsDeepAsItIsLong(String link) {
        int depth = SourceDepth.of("int f(int x) { " + link.repeat(1000) + " x; }");

        assertTrue(depth >= 999 && depth < 1010, "depth " + depth);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = -x + 1;",
                "*p++;",
                "if (x) a; else b;",
                "int *f(void) { return 0; }",
                "-1,",
                "{.a = 1.5e-3},",
                "#define A (1 << 2)\n",
                "#error don't {\n",
                "ENTRY(a, -1)\n",
                "\"+\\\"+\" ",
                "R\"x(\"\n+)x\" "
            })
    void aListIsNotDeep(String item) {
        int depth = SourceDepth.of("{" + item.repeat(1000) + "}");

        assertTrue(depth < 10, "depth " + depth);
    }

    @Test
    void nestedChainsAddUp() {
        assertEquals(6, SourceDepth.of("-~(!*(a + b + c))"));
        assertEquals(3, SourceDepth.of("#define SUM a + b \\\r\n + c + d\r\nint x;"));
    }
}
