package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.Shaderc.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShadercTest {
    private static final String EMPTY_MAIN = "#version 450\nvoid main() {}\n";
    private static final String INCLUDING = "#version 450\n#include <a.h>\n";

    private final long compiler = shaderc_compiler_initialize();
    private final long options = shaderc_compile_options_clone(NULL);
    private final List<String> released = new ArrayList<>();

    /** The release callback that LWJGL programs have. */
    private final ShadercIncludeResultRelease release = ShadercIncludeResultRelease.create((_, address) -> {
        ShadercIncludeResult result = ShadercIncludeResult.create(address);
        released.add(result.source_nameString());
        memFree(result.source_name());
        memFree(result.content());
        result.free();
    });

    @AfterEach
    void releaseAll() {
        release.free();
        shaderc_compile_options_release(options);
        shaderc_compiler_release(compiler);
    }

    @Test
    void bytesOfAResultAreSizedByItsLength() {
        long result = shaderc_compile_into_spv(compiler, EMPTY_MAIN, shaderc_compute_shader, "a", "main", NULL);

        ByteBuffer code = shaderc_result_get_bytes(result);

        assertEquals(shaderc_result_get_length(result), code.remaining());
        assertEquals(0x07230203, code.getInt(0));
        assertEquals(8, shaderc_result_get_bytes(result, 8).remaining());
        shaderc_result_release(result);
    }

    @Test
    void failedResultHasAMessageAndNoBytes() {
        long result = shaderc_assemble_into_spv(compiler, "OpFrobnicate", NULL);

        assertEquals(shaderc_compilation_status_invalid_assembly, shaderc_result_get_compilation_status(result));
        assertTrue(shaderc_result_get_error_message(result).contains("OpFrobnicate"));
        assertEquals(0, shaderc_result_get_length(result));
        shaderc_result_release(result);
    }

    @Test
    void countedTextNeedsNoTerminatorAndAMacroNoValue() {
        try (MemoryStack stack = stackPush()) {
            shaderc_compile_options_add_macro_definition(
                    options,
                    stack.UTF8("ONE_MORE", false).limit(3),
                    stack.UTF8("123", false).limit(2));
        }
        shaderc_compile_options_add_macro_definition(options, "FLAG", null);

        assertTrue(
                preprocess("#version 450\n#ifdef FLAG\nint a = ONE;\n#endif\n").contains("a = 12;"));
    }

    @Test
    void sourceMayBeLargerThanAnyStack() {
        assertTrue(preprocess("#version 450\n//" + "\u00e9".repeat(3 << 20) + "\nint last;")
                .contains("last"));
    }

    @Test
    void includeCallbacksSupplyAndReleaseText() {
        try (ShadercIncludeResolve resolve =
                ShadercIncludeResolve.create((data, name, type, from, depth) -> ShadercIncludeResult.calloc()
                        .source_name(memUTF8(memUTF8(from) + "/" + memUTF8(name), false))
                        .content(memUTF8("int v" + data + "_" + type + "_" + depth + ";", false))
                        .address())) {
            shaderc_compile_options_set_include_callbacks(options, resolve, release, 7);

            assertTrue(preprocess(INCLUDING).contains("v7_" + shaderc_include_type_standard + "_1"));
            assertEquals(List.of("main.comp/a.h"), released);
        }
    }

    @Test
    void exceptionInTheResolverReachesTheCaller() {
        RuntimeException bug = new RuntimeException("bug");
        try (ShadercIncludeResolve resolve = ShadercIncludeResolve.create((_, _, _, _, _) -> {
            throw bug;
        })) {
            shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);

            assertSame(bug, assertThrows(RuntimeException.class, () -> preprocess(INCLUDING)));
            assertTrue(preprocess(EMPTY_MAIN).contains("main"));
        }
    }

    @Test
    void resolverFreedWhileTheOptionsHoldItThrows() {
        ShadercIncludeResolve resolve = ShadercIncludeResolve.create((_, _, _, _, _) -> NULL);
        shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
        resolve.free();

        assertThrows(IllegalStateException.class, () -> preprocess(INCLUDING));
    }

    @Test
    void outParametersAreFilledAndChecked() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer version = stack.callocInt(1);
            IntBuffer profile = stack.callocInt(1);

            assertTrue(shaderc_parse_version_profile("310es", version, profile));
            assertEquals(List.of(310, shaderc_profile_es), List.of(version.get(0), profile.get(0)));
            assertFalse(shaderc_parse_version_profile("soon", version, profile));
            assertThrows(IllegalArgumentException.class, () -> shaderc_get_spv_version(version, stack.callocInt(0)));
        }
    }

    @Test
    void nullHandleIsRefusedUnlessCAllowsIt() {
        shaderc_compile_options_release(NULL);

        assertThrows(NullPointerException.class, () -> shaderc_result_get_length(NULL));
        assertThrows(NullPointerException.class, () -> shaderc_compile_options_set_invert_y(NULL, true));
    }

    private String preprocess(String text) {
        long result = shaderc_compile_into_preprocessed_text(
                compiler, text, shaderc_compute_shader, "main.comp", "main", options);
        try {
            assertEquals("", shaderc_result_get_error_message(result));
            return memUTF8(shaderc_result_get_bytes(result));
        } finally {
            shaderc_result_release(result);
        }
    }
}
