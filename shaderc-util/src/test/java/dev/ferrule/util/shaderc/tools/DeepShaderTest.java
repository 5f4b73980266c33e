package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.Shaders.COMPILER;
import static dev.ferrule.util.shaderc.tools.Shaders.assertMentions;
import static dev.ferrule.util.shaderc.tools.Shaders.named;
import static dev.ferrule.util.shaderc.tools.Shaders.storing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Each of these shaders kills a JVM that hands it to shaderc on a default stack. */
class DeepShaderTest {
    @Test
    void tenThousandTermsCompileValidateAndOptimise() {
        SpirvModule module = COMPILER.compile("a.comp", storing("", "x" + " + x".repeat(9_999)))
                .module();

        assertEquals(9_999, named(module, "OpIAdd").size());
        module.optimize().validate();
    }

    @Test
    void depthThatOnlyMacrosRevealIsAllowedFor() {
        String text = storing(tenfold("+ x", 4), "x" + " M4".repeat(4));

        assertEquals(
                40_000,
                named(COMPILER.compile("a.comp", text).module(), "OpIAdd").size());
    }

    @Test
    void deeplyNestedHlslCompiles() {
        String text = "float4 main(float4 c : COLOR) : SV_Target { return " + "(".repeat(20_000) + "c"
                + ")".repeat(20_000) + "; }";

        assertEquals(
                1,
                named(COMPILER.compile("a.frag.hlsl", text).module(), "OpReturn")
                        .size());
    }

    @Test
    void chainOfConstantsAcrossStatementsCompiles() {
        StringBuilder chain = new StringBuilder("layout(constant_id = 0) const int c0 = 1;");
        for (int i = 1; i <= 12_000; i++) {
            chain.append("const int c").append(i).append(" = c").append(i - 1).append(" + 1;");
        }

        SpirvModule module =
                COMPILER.compile("a.comp", storing(chain.toString(), "c12000")).module();

        assertEquals(12_000, named(module, "OpSpecConstantOp").size());
    }

    @Test
    void shaderPastTheLimitIsRefused() {
        String written = storing("", "x" + "+x".repeat(400_001));
        String expanded = storing(tenfold("+ x", 5), "x" + " M5".repeat(5));
        String directive = storing("#if " + "(".repeat(1_000_000) + "1\n#endif", "1");

        for (String text : new String[] {written, expanded, directive}) {
            assertMentions(
                    assertThrows(ShaderException.class, () -> COMPILER.compile("a.comp", text)), "a.comp", "400000");
        }
    }

    /** Defines macros up to {@code M<levels>}, each ten times the one before. */
    private static String tenfold(String text, int levels) {
        StringBuilder macros = new StringBuilder("#define M0 " + text + "\n");
        for (int i = 1; i <= levels; i++) {
            macros.append("#define M")
                    .append(i)
                    .append((" M" + (i - 1)).repeat(10))
                    .append('\n');
        }
        return macros.toString();
    }
}
