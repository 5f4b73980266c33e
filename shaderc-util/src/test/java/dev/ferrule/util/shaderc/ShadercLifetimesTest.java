package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.Refusals.assertDead;
import static dev.ferrule.util.shaderc.Refusals.assertRefused;
import static dev.ferrule.util.shaderc.Shaderc.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.system.Callback;
import dev.ferrule.system.MemoryStack;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ShadercLifetimesTest {
    private static final String EMPTY_MAIN = "#version 450\nvoid main() {}\n";
    private static final String INCLUDING = "#version 450\n#include <a.h>\n";

    private final MemoryStack stack = stackPush();
    private final long compiler = shaderc_compiler_initialize();
    private final long options = shaderc_compile_options_initialize();

    @AfterEach
    void releaseAll() {
        shaderc_compile_options_release(options);
        shaderc_compiler_release(compiler);
        stack.pop();
    }

    @Test
    void aResultOutlivesItsCompilerAndTakesItsBytesWithIt() {
        long shortLived = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(shortLived, EMPTY_MAIN, shaderc_compute_shader, "a", "main", NULL);
        shaderc_compiler_release(shortLived);
        ByteBuffer code = shaderc_result_get_bytes(result);
        assertEquals(0x07230203, code.getInt(0));
        assertDead(() -> memFree(code), "shaderc_result_get_bytes");
        assertEquals(code, shaderc_result_get_bytes(result, code.capacity()));
        assertRefused(
                IllegalArgumentException.class, () -> shaderc_result_get_bytes(result, code.capacity() + 1), "length");

        shaderc_result_release(result);

        assertDead(() -> code.getInt(0));
        assertDead(() -> shaderc_result_get_length(result), "shaderc_result_release");
        assertDead(() -> shaderc_result_release(result), "shaderc_result_release");
        assertDead(() -> shaderc_assemble_into_spv(shortLived, "OpNop", NULL), "compiler", "shaderc_compiler_release");
    }

    @Test
    void aSourceThatWasNotFlippedIsRefused() {
        ByteBuffer source = stack.malloc(EMPTY_MAIN.length()).put(EMPTY_MAIN.getBytes(UTF_8));
        ByteBuffer name = stack.UTF8("main");

        assertRefused(
                IllegalArgumentException.class,
                () -> shaderc_compile_into_spv(compiler, source, shaderc_compute_shader, name, name, NULL),
                "flip()");
        long result = shaderc_compile_into_spv(compiler, source.flip(), shaderc_compute_shader, name, name, NULL);
        assertEquals(shaderc_compilation_status_success, shaderc_result_get_compilation_status(result));
        shaderc_result_release(result);
    }

    @Test
    void aLambdaLivesUntilTheLastCloneLetsGoOfIt() {
        long included = included(stack).address();
        List<Long> stubs = new ArrayList<>();
        ShadercIncludeResolveI resolve = new ShadercIncludeResolveI() {
            @Override
            public long invoke(long data, long name, int type, long from, long depth) {
                return included;
            }

            @Override
            public long address() {
                stubs.add(ShadercIncludeResolveI.super.address());
                return stubs.getLast();
            }
        };
        shaderc_compile_options_set_include_callbacks(options, resolve, (_, _) -> {}, NULL);
        long clone = shaderc_compile_options_clone(options);
        shaderc_compile_options_set_include_callbacks(options, resolve, (_, _) -> {}, NULL);

        assertTrue(preprocess(INCLUDING, clone).contains("int included;"));
        shaderc_compile_options_release(clone);

        assertDead(() -> Callback.get(stubs.getFirst()), "freed");
        assertDead(() -> preprocess(INCLUDING, clone), "additional_options", "shaderc_compile_options_release");
        assertTrue(preprocess(INCLUDING, options).contains("int included;"));
    }

    @Test
    void aResultThatIsNullOrDeadReachesTheCaller() {
        resolveWith((_, _, _, _, _) -> NULL);
        assertRefused(NullPointerException.class, () -> preprocess(INCLUDING, options), "returned NULL");

        resolveWith((_, _, _, _, _) -> {
            try (MemoryStack frame = stackPush()) {
                return included(frame).address();
            }
        });
        assertDead(() -> preprocess(INCLUDING, options), "popped");

        ShadercIncludeResult result = included(stack);
        resolveWith((_, _, _, _, _) -> {
            ByteBuffer content = memUTF8("int freed;", false);
            result.content(content);
            memFree(content);
            return result.address();
        });
        assertDead(() -> preprocess(INCLUDING, options), "ShadercIncludeResult.content", "freed");
    }

    @Test
    void aResultsCollectedTextLivesWhileShadercReadsIt() {
        List<WeakReference<Object>> texts = new ArrayList<>();
        List<Boolean> reachable = new ArrayList<>();
        shaderc_compile_options_set_include_callbacks(
                options,
                (_, _, _, _, _) -> {
                    ByteBuffer text = BufferUtils.createByteBuffer(6).put(0, "int a;".getBytes(UTF_8));
                    texts.add(new WeakReference<>(text));
                    return ShadercIncludeResult.calloc()
                            .source_name(text)
                            .content(text)
                            .address();
                },
                (_, result) -> {
                    System.gc();
                    reachable.add(texts.getLast().get() != null);
                    ShadercIncludeResult.create(result).free();
                },
                NULL);

        assertTrue(preprocess(INCLUDING, options).contains("int a;"));

        assertEquals(List.of(true), reachable);
    }

    private void resolveWith(ShadercIncludeResolveI resolve) {
        shaderc_compile_options_set_include_callbacks(options, resolve, (_, _) -> {}, NULL);
    }

    private static ShadercIncludeResult included(MemoryStack frame) {
        return ShadercIncludeResult.calloc(frame)
                .source_name(frame.UTF8("a.h", false))
                .content(frame.UTF8("int included;", false));
    }

    private String preprocess(String text, long with) {
        long result = shaderc_compile_into_preprocessed_text(compiler, text, shaderc_compute_shader, "a", "main", with);
        try {
            return memUTF8(shaderc_result_get_bytes(result));
        } finally {
            shaderc_result_release(result);
        }
    }
}
