package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.GLSLang.*;
import static dev.ferrule.util.shaderc.GLSLangResourceLimits.glslang_decode_resource_limits;
import static dev.ferrule.util.shaderc.GLSLangResourceLimits.glslang_default_resource;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.nio.IntBuffer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GlslangTest {
    private static final String SHADER = "#version 450\nlayout(local_size_x = WIDTH) in;\nvoid main() {}\n";
    private static final String INCLUDING =
            "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"a.h\"\n";

    private MemoryStack stack;
    private long shader;
    private long program;

    @BeforeAll
    static void initialize() {
        assertTrue(glslang_initialize_process());
    }

    @AfterAll
    static void finish() {
        glslang_finalize_process();
    }

    @BeforeEach
    void push() {
        stack = stackPush();
    }

    @AfterEach
    void delete() {
        glslang_program_delete(program);
        glslang_shader_delete(shader);
        stack.pop();
    }

    @Test
    void compilesAndLinksWithAPreambleGivenAsAString() {
        link("#define WIDTH 48\n");

        glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);

        SpirvModule module = generated();
        module.validate();
        assertTrue(module.disassemble().contains("LocalSize 48 1 1"));
    }

    @Test
    void optionsSetTheOldWayClearTheNewMembersAndReachGlslang() {
        link("#define WIDTH 1\n");
        GLSLangSPVOptions options = GLSLangSPVOptions.calloc(stack)
                .optimize_performance(true)
                .compiler_signature(stack.UTF8("stale"))
                .set(false, true, false, false, false, true, false, false, false, false);

        glslang_program_SPIRV_generate_with_options(program, GLSLANG_STAGE_COMPUTE, options);

        assertFalse(options.optimize_performance());
        assertNull(options.compiler_signature());
        assertFalse(generated().disassemble().contains("OpName"));
    }

    @Test
    void bufferTooSmallForTheSpirvIsRefused() {
        link("#define WIDTH 1\n");
        glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);
        IntBuffer tooSmall = stack.callocInt((int) glslang_program_SPIRV_get_size(program) - 1);

        assertThrows(IllegalArgumentException.class, () -> glslang_program_SPIRV_get(program, tooSmall));
    }

    @Test
    void resourceLimitsAreDecodedAndEnforced() {
        GLSLangResource limits = GLSLangResource.malloc(stack).set(glslang_default_resource());
        glslang_decode_resource_limits(limits, stack.UTF8("MaxComputeWorkGroupSizeX 8\nwhileLoops 0\n"));
        GLSLangInput input = input(SHADER.replace("WIDTH", "9")).resource(limits);
        shader = glslang_shader_create(input);

        assertTrue(glslang_shader_preprocess(shader, input));
        assertFalse(glslang_shader_parse(shader, input));
        assertTrue(glslang_shader_get_info_log(shader).contains("too large"));
        assertFalse(limits.limits().while_loops());
        assertTrue(limits.limits().do_while_loops());
    }

    @Test
    void includeCallbackSuppliesText() {
        GLSLIncludeResult header = GLSLIncludeResult.calloc(stack)
                .header_name(stack.UTF8("a.h"))
                .header_data(stack.UTF8("int included;\n", false));
        try (GLSLIncludeLocalFunc local = GLSLIncludeLocalFunc.create(
                        (_, name, _, _) -> memUTF8(name).equals("a.h") ? header.address() : 0);
                GLSLFreeIncludeResultFunc free = GLSLFreeIncludeResultFunc.create((_, _) -> 0)) {
            GLSLangInput input = input(INCLUDING).callbacks(all -> all.set(null, local, free));
            shader = glslang_shader_create(input);

            assertTrue(glslang_shader_preprocess(shader, input), () -> glslang_shader_get_info_log(shader));
            assertTrue(glslang_shader_get_preprocessed_code(shader).contains("int included;"));
        }
    }

    @Test
    void exceptionInAnIncludeCallbackReachesTheCaller() {
        RuntimeException bug = new RuntimeException("bug");
        try (GLSLIncludeLocalFunc local = GLSLIncludeLocalFunc.create((_, _, _, _) -> {
            throw bug;
        })) {
            GLSLangInput input = input(INCLUDING).callbacks(all -> all.include_local(local));
            shader = glslang_shader_create(input);

            assertSame(bug, assertThrows(RuntimeException.class, () -> glslang_shader_preprocess(shader, input)));
        }
    }

    @Test
    void inputWithoutLimitsIsRefused() {
        GLSLangInput input = GLSLangInput.calloc(stack).code(stack.UTF8(SHADER));

        String message = assertThrows(NullPointerException.class, () -> glslang_shader_create(input))
                .getMessage();

        assertTrue(message.contains("resource"), message);
    }

    private void link(String preamble) {
        GLSLangInput input = input(SHADER);
        shader = glslang_shader_create(input);
        glslang_shader_set_preamble(shader, preamble);
        // Another string argument, which would overwrite a preamble that was left in temporary memory.
        glslang_shader_set_default_uniform_block_name(shader, "x".repeat(100));
        assertTrue(glslang_shader_preprocess(shader, input), () -> glslang_shader_get_info_log(shader));
        assertTrue(glslang_shader_parse(shader, input), () -> glslang_shader_get_info_log(shader));
        program = glslang_program_create();
        glslang_program_add_shader(program, shader);
        assertTrue(glslang_program_link(program, input.messages()));
    }

    private SpirvModule generated() {
        int[] words = new int[(int) glslang_program_SPIRV_get_size(program)];
        IntBuffer copy = stack.mallocInt(words.length);
        glslang_program_SPIRV_get(program, copy);
        assertEquals(copy, glslang_program_SPIRV_get_ptr(program));
        copy.get(words);
        return SpirvModule.of(words);
    }

    private GLSLangInput input(String code) {
        return input(code, stack);
    }

    static GLSLangInput input(String code, MemoryStack stack) {
        return GLSLangInput.calloc(stack)
                .language(GLSLANG_SOURCE_GLSL)
                .stage(GLSLANG_STAGE_COMPUTE)
                .client(GLSLANG_CLIENT_VULKAN)
                .client_version(GLSLANG_TARGET_VULKAN_1_0)
                .target_language(GLSLANG_TARGET_SPV)
                .target_language_version(GLSLANG_TARGET_SPV_1_0)
                .code(stack.UTF8(code))
                .default_version(100)
                .default_profile(GLSLANG_NO_PROFILE)
                .messages(GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT)
                .resource(glslang_default_resource());
    }
}
