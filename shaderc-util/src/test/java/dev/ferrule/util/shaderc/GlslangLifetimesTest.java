package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.GLSLang.*;
import static dev.ferrule.util.shaderc.GLSLangResourceLimits.glslang_default_resource;
import static dev.ferrule.util.shaderc.GlslangTest.input;
import static dev.ferrule.util.shaderc.Refusals.assertDead;
import static dev.ferrule.util.shaderc.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GlslangLifetimesTest {
    private static final String EMPTY_MAIN = "#version 450\nvoid main() {}\n";

    private final MemoryStack stack = stackPush();

    @BeforeEach
    void initialize() {
        assertTrue(glslang_initialize_process());
    }

    @AfterEach
    void finish() {
        glslang_finalize_process();
        stack.pop();
    }

    @Test
    void aShaderReadsTheInputThatItWasCreatedWith() {
        long shader;
        try (MemoryStack frame = stackPush()) {
            shader = glslang_shader_create(input(EMPTY_MAIN, frame));
        }

        assertDead(
                () -> glslang_shader_preprocess(shader, input(EMPTY_MAIN, stack)), "glslang_shader_create", "popped");
        glslang_shader_delete(shader);
        assertDead(() -> glslang_shader_delete(shader), "glslang_shader_delete");
    }

    @Test
    void aPreambleIsReadUntilItIsReplaced() {
        GLSLangInput input = input(EMPTY_MAIN, stack);
        long shader = glslang_shader_create(input);
        ByteBuffer preamble = memUTF8("#define A\n");
        glslang_shader_set_preamble(shader, preamble);
        memFree(preamble);

        assertDead(() -> glslang_shader_preprocess(shader, input), "preamble", "freed");
        glslang_shader_set_preamble(shader, "#define B\n");
        assertTrue(glslang_shader_preprocess(shader, input));
        glslang_shader_delete(shader);
    }

    @Test
    void aProgramNeedsItsShaderUntilItHasGeneratedItsCode() {
        long shader = parsedInAFrameOfItsOwn();
        long program = glslang_program_create();
        glslang_program_add_shader(program, shader);
        assertTrue(glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT));
        glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);
        IntBuffer first = glslang_program_SPIRV_get_ptr(program);
        glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);
        assertDead(() -> first.get(0));

        glslang_shader_delete(shader);

        assertDead(() -> glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE), "glslang_shader_delete");
        IntBuffer words = glslang_program_SPIRV_get_ptr(program);
        assertEquals(0x07230203, words.get(0));
        assertDead(() -> memFree(words), "glslang_program_SPIRV_get_ptr");
        glslang_program_delete(program);
        assertDead(() -> words.get(0));
    }

    @Test
    void anIncludeResultMayBeNullButNotNameless() {
        GLSLIncludeResult nameless = GLSLIncludeResult.calloc(stack).header_data(stack.UTF8("int a;", false));
        try (GLSLIncludeLocalFunc local = GLSLIncludeLocalFunc.create(
                (_, name, _, _) -> memUTF8(name).equals("nameless.h") ? nameless.address() : 0)) {
            assertFalse(preprocessIncluding("gone.h", local));
            assertRefused(NullPointerException.class, () -> preprocessIncluding("nameless.h", local), "header_name");
        }
    }

    @Test
    void theDefaultLimitsCannotBeFreed() {
        assertDead(() -> glslang_default_resource().free(), "static data");
    }

    private boolean preprocessIncluding(String file, GLSLIncludeLocalFunc local) {
        String code = "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"" + file + "\"\n";
        GLSLangInput input = input(code, stack).callbacks(all -> all.include_local(local));
        long shader = glslang_shader_create(input);
        try {
            return glslang_shader_preprocess(shader, input);
        } finally {
            glslang_shader_delete(shader);
        }
    }

    private static long parsedInAFrameOfItsOwn() {
        try (MemoryStack frame = stackPush()) {
            GLSLangInput input = input(EMPTY_MAIN, frame);
            long shader = glslang_shader_create(input);
            glslang_shader_set_preamble(shader, frame.UTF8("#define A\n"));
            assertTrue(glslang_shader_preprocess(shader, input));
            assertTrue(glslang_shader_parse(shader, input));
            return shader;
        }
    }
}
