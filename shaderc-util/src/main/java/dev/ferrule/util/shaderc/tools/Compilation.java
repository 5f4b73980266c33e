package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compilation_status_invalid_stage;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_source_language;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_error_message;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_release;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.Shaderc;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/** One source on its way through shaderc: preprocessed to learn how much stack it needs, then compiled. */
final class Compilation {
    /** One of shaderc's {@code shaderc_compile_into} functions. */
    private interface Pass {
        long run(long compiler, ByteBuffer text, int stage, ByteBuffer name, ByteBuffer entryPoint, long options);
    }

    /** shaderc splits its messages at colons, and glslang writes names between quotes. A drive letter is safe. */
    private static final Pattern UNSAFE_IN_LABEL = Pattern.compile("[\"\\p{Cntrl}]|:(?!(?<=^[A-Za-z]:)\\\\)");

    private static long sharedCompiler;

    private final Source source;
    private final int stage;
    private final String entryPoint;
    private final LongConsumer configure;
    private final Includes includes;
    private final Map<String, String> fileOfLabel = new HashMap<>();

    Compilation(Source source, int stage, String entryPoint, LongConsumer configure, Includes includes) {
        this.source = source;
        this.stage = stage;
        this.entryPoint = entryPoint;
        this.configure = configure;
        this.includes = includes;
    }

    CompiledShader run() {
        long options = shaderc_compile_options_initialize();
        try (IncludeCallbacks callbacks = new IncludeCallbacks(includes, this::label)) {
            callbacks.installIn(options);
            shaderc_compile_options_set_source_language(options, FileNames.language(source.name()));
            configure.accept(options);
            String preprocessed = DeepStack.call(
                    StackBudget.PREPROCESSOR_BYTES,
                    () -> run(Shaderc::shaderc_compile_into_preprocessed_text, options, (text, _) -> memUTF8(text)));
            return DeepStack.call(
                    StackBudget.forCompiling(source.name(), preprocessed),
                    () -> run(
                            Shaderc::shaderc_compile_into_spv,
                            options,
                            (code, warnings) -> new CompiledShader(SpirvModule.of(code), warnings)));
        } finally {
            shaderc_compile_options_release(options);
        }
    }

    private <T> T run(Pass pass, long options, BiFunction<ByteBuffer, List<ShaderMessage>, T> copyOutput) {
        includes.startPass();
        long result;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer text = memUTF8(source.text(), false);
            try {
                result = pass.run(
                        compiler(), text, stage, stack.UTF8(label(source.name())), stack.UTF8(entryPoint), options);
            } finally {
                memFree(text);
            }
        }
        if (result == NULL) {
            throw new OutOfMemoryError("shaderc has no memory to compile " + source.name());
        }
        try {
            int status = shaderc_result_get_compilation_status(result);
            boolean failed = status != shaderc_compilation_status_success;
            String text = requireNonNullElse(shaderc_result_get_error_message(result), "");
            if (status == shaderc_compilation_status_invalid_stage && text.isBlank()) {
                throw new ShaderException(
                        source.name(),
                        0,
                        "Cannot tell the shader's stage. End its name in .vert, .frag, .comp or the like,"
                                + " or add a line such as #pragma shader_stage(compute).");
            }
            CompilerLog log =
                    CompilerLog.parse(text, failed, source.name(), label -> fileOfLabel.getOrDefault(label, label));
            if (failed) {
                throw new ShaderException(includes.upToTheLimit(log.errors()), log.warnings());
            }
            if (log.warnings().stream().anyMatch(warning -> warning.text().contains("Entry point not found"))) {
                // For HLSL, glslang only warns, and emits a shader that does nothing.
                throw new ShaderException(
                        source.name(), 0, "There is no function " + entryPoint + " to start in. Name the entry point.");
            }
            return copyOutput.apply(requireNonNull(shaderc_result_get_bytes(result)), log.warnings());
        } finally {
            shaderc_result_release(result);
        }
    }

    private String label(String file) {
        String label = UNSAFE_IN_LABEL.matcher(file).replaceAll("_");
        while (!fileOfLabel.computeIfAbsent(label, _ -> file).equals(file)) {
            label += "_";
        }
        return label;
    }

    /** Never released: glslang would drop its tables of built-in functions, and build them again for each shader. */
    private static synchronized long compiler() {
        if (sharedCompiler == NULL) {
            // Untracked, so that it is no leak.
            sharedCompiler = Ownership.forget("shaderc_compiler_t", Domain.PROCESS, shaderc_compiler_initialize());
        }
        return sharedCompiler;
    }
}
