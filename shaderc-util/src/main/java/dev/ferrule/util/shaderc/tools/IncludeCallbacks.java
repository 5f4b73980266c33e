package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_include_type_relative;

import dev.ferrule.util.shaderc.ShadercIncludeResolve;
import dev.ferrule.util.shaderc.ShadercIncludeResult;
import dev.ferrule.util.shaderc.ShadercIncludeResultRelease;
import java.util.function.UnaryOperator;

/** Connects shaderc's two include callbacks to {@link Includes}. */
final class IncludeCallbacks implements AutoCloseable {
    private final ShadercIncludeResolve resolve;
    private final ShadercIncludeResultRelease release;

    IncludeCallbacks(Includes includes, UnaryOperator<String> labelOfFile) {
        resolve = ShadercIncludeResolve.create((_, name, type, _, depth) -> {
            try {
                Source source = includes.enter(memUTF8(name), type == shaderc_include_type_relative, (int) depth);
                return result(labelOfFile.apply(source.name()), source.text());
            } catch (Includes.Refusal refusal) {
                // An empty name tells shaderc that the content is an error message.
                return result("", refusal.reason);
            }
        });
        release = ShadercIncludeResultRelease.create((_, address) -> {
            ShadercIncludeResult result = ShadercIncludeResult.create(address);
            memFree(result.source_name());
            memFree(result.content());
            result.free();
        });
    }

    void installIn(long options) {
        shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
    }

    private static long result(String name, String content) {
        return ShadercIncludeResult.calloc()
                .source_name(memUTF8(name, false))
                .content(memUTF8(content, false))
                .address();
    }

    @Override
    public void close() {
        resolve.free();
        release.free();
    }
}
