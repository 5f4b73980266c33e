package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.util.shaderc.GLSLang.*;
import static dev.ferrule.util.shaderc.SPV.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.internal.Libraries;
import dev.ferrule.util.shaderc.internal.Release;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.SpirvInstruction;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What must hold whichever releases are loaded. {@code ./dev test --on other-releases} runs it on several. */
class AnyReleaseTest {
    private static final String SHADER = """
            #version 450
            layout(binding = 0) buffer B { float x; };
            void main() { x = 2.5; }
            """;

    private static final String SETS = """
            %1 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
            %2 = OpExtInstImport "NonSemantic.DebugPrintf"
            %3 = OpExtInstImport "NonSemantic.Mine"
            %4 = OpExtInstImport "GLSL.std.450"
            %5 = OpString "text"
            %6 = OpTypeVoid
            %7 = OpExtInst %6 %1 DebugInfoNone
            %8 = OpExtInst %6 %2 1 %5
            %9 = OpExtInst %6 %3 1
            %10 = OpExtInst %6 %4 Round %5
            """;

    private final boolean since2025 = new Release(2025, 1).isMetBy(Libraries.SPIRV_TOOLS);

    @Test
    void aShaderIsCompiledValidatedAndOptimised() {
        SpirvModule module = ShaderCompiler.create().compile("a.comp", SHADER).module();

        module.validate(SPV_ENV_VULKAN_1_0);

        assertTrue(module.disassemble().contains("OpName"));
        assertFalse(module.optimize("--strip-debug").disassemble().contains("OpName"));
    }

    /** In each set of packages that is tried, shaderc is from 2023 exactly when SPIRV-Tools is. */
    @Test
    void vulkan14IsTargetedOrRefused() {
        ShaderCompiler compiler = ShaderCompiler.create().withTarget(Shaderc.shaderc_env_version_vulkan_1_4);

        if (since2025) {
            assertEquals(
                    Shaderc.shaderc_spirv_version_1_6,
                    compiler.compile("a.comp", SHADER).module().version());
        } else {
            assertRefused(() -> compiler.compile("a.comp", SHADER), "Vulkan 1.4");
            assertRefused(() -> SPVOptimizer.spvOptimizerCreate(SPV_ENV_VULKAN_1_4), "SPV_ENV_VULKAN_1_4");
        }
    }

    @Test
    void operandsAreReadOrRefused() {
        SpirvModule module = SpirvModule.assemble("%1 = OpTypeFloat 32\n%2 = OpConstant %1 2.5\nOpName %2 \"x\"");

        if (since2025) {
            assertEquals(
                    List.of("OpTypeFloat %1 32", "OpConstant %1 %2 2.5", "OpName %2 \"x\""),
                    module.instructions().map(SpirvInstruction::toString).toList());
        } else {
            assertRefused(module::instructions, "spvBinaryParse");
        }
    }

    @Test
    void instructionSetsHaveTheDescribedNumbers() {
        assumeTrue(since2025, "this SPIRV-Tools gives no instructions");
        List<Integer> types = new ArrayList<>();

        parse(SETS, instruction -> types.add(instruction.ext_inst_type()));

        assertEquals(
                List.of(
                        SPV_EXT_INST_TYPE_NONSEMANTIC_SHADER_DEBUGINFO_100,
                        SPV_EXT_INST_TYPE_NONSEMANTIC_DEBUGPRINTF,
                        SPV_EXT_INST_TYPE_NONSEMANTIC_UNKNOWN,
                        SPV_EXT_INST_TYPE_GLSL_STD_450),
                types.subList(6, 10));
    }

    @Test
    void anExceptionInTheParsersCallbackReachesTheCaller() {
        assumeTrue(since2025, "this SPIRV-Tools gives no instructions");

        assertThrows(
                ArithmeticException.class,
                () -> parse(SETS, _ -> {
                    throw new ArithmeticException();
                }));
    }

    @Test
    void glslangOptionsBehindTheInsertedMemberTakeEffect() {
        assertFalse(generate(_ -> {}).contains("NonSemantic"));

        String text = generate(options -> options.generate_debug_info(true).emit_nonsemantic_shader_debug_info(true));

        assertTrue(text.contains("NonSemantic.Shader.DebugInfo"), text);
    }

    @Test
    void anOptionThatGlslangLacksIsRefused() {
        Executable optimise = () -> generate(options -> options.optimize_performance(true));

        if (new Release(16, 5).isMetBy(Libraries.GLSLANG)) {
            assertDoesNotThrow(optimise);
        } else {
            assertRefused(optimise, "optimize_performance");
        }
    }

    private static void parse(String text, Consumer<SPVParsedInstruction> visit) {
        var words = SpirvModule.assemble(text).code().asIntBuffer();
        long context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
        try {
            SPVParsedInstructionFnI callback = (_, parsed) -> {
                visit.accept(SPVParsedInstruction.create(parsed));
                return SPV_SUCCESS;
            };
            assertEquals(SPV_SUCCESS, spvBinaryParse(context, NULL, words, null, callback, null));
        } finally {
            spvContextDestroy(context);
        }
    }

    private static String generate(Consumer<GLSLangSPVOptions> configure) {
        assertTrue(glslang_initialize_process());
        try (MemoryStack stack = stackPush()) {
            GLSLangInput input = GlslangTest.input(SHADER, stack);
            long shader = glslang_shader_create(input);
            long program = glslang_program_create();
            try {
                assertTrue(glslang_shader_preprocess(shader, input) && glslang_shader_parse(shader, input));
                glslang_program_add_shader(program, shader);
                assertTrue(glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT));
                glslang_program_add_source_text(program, GLSLANG_STAGE_COMPUTE, SHADER);
                GLSLangSPVOptions options = GLSLangSPVOptions.calloc(stack);
                configure.accept(options);
                glslang_program_SPIRV_generate_with_options(program, GLSLANG_STAGE_COMPUTE, options);
                int[] words = new int[(int) glslang_program_SPIRV_get_size(program)];
                glslang_program_SPIRV_get_ptr(program).get(words);
                return SpirvModule.of(words).disassemble();
            } finally {
                glslang_program_delete(program);
                glslang_shader_delete(shader);
            }
        } finally {
            glslang_finalize_process();
        }
    }

    private static void assertRefused(Executable call, String phrase) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.contains(phrase) && message.contains(".library=PATH"), message);
    }
}
