package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_add_macro_definition;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_optimization_level;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_source_language;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_target_env;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_opengl_4_5;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_0;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_1;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_2;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_3;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_4;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_mesh_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_optimization_level_performance;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_source_language_hlsl;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_assembly;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_target_env_opengl;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_target_env_vulkan;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles GLSL or HLSL to SPIR-V.
 *
 * {@snippet :
 * CompiledShader blur = ShaderCompiler.create()
 *         .withMacro("RADIUS", "4")
 *         .withIncludeFolder(Path.of("shaders/lib"))
 *         .compile(Path.of("shaders/blur.frag"));
 * }
 *
 * <p>A compiler is immutable: each {@code with} method returns a new one. Any number of threads can share it.
 *
 * <p>glslang recurses over expressions, and a 2,000-term sum overflows a default Java thread. So each compilation runs
 * on a thread of its own, with a stack sized for the shader. A shader is refused if, after preprocessing, it has more
 * than 400,000 operators, commas and opening brackets. Includes may nest 200 deep and add up to 64 MiB.
 */
public final class ShaderCompiler {
    private static final int STAGE_FROM_NAME = -1;
    private static final Pattern MACRO_NAME = Pattern.compile("[A-Za-z_]\\w*(\\([\\w, ]*\\))?");

    private final int stage;
    private final String entryPoint;
    private final List<LongConsumer> settings;
    private final List<Path> includeFolders;
    private final @Nullable IncludeResolver includeResolver;

    private ShaderCompiler(
            int stage,
            String entryPoint,
            List<LongConsumer> settings,
            List<Path> includeFolders,
            @Nullable IncludeResolver includeResolver) {
        this.stage = stage;
        this.entryPoint = entryPoint;
        this.settings = settings;
        this.includeFolders = includeFolders;
        this.includeResolver = includeResolver;
    }

    /** {@return a compiler for Vulkan 1.0 that does not optimise, and takes stage and language from a shader's name} */
    public static ShaderCompiler create() {
        return new ShaderCompiler(STAGE_FROM_NAME, "main", List.of(), List.of(), null);
    }

    /**
     * Compiles a UTF-8 file. Its line ends and a byte-order mark make no difference.
     *
     * <p>The extension gives the stage: {@code .vert}, {@code .frag}, {@code .comp}, {@code .geom}, {@code .tesc},
     * {@code .tese}, {@code .task}, {@code .mesh}, {@code .rgen}, {@code .rahit}, {@code .rchit}, {@code .rmiss},
     * {@code .rint} or {@code .rcall}. A {@code #pragma shader_stage} in the text overrides it. A further {@code .glsl}
     * or {@code .hlsl} gives the language, which is otherwise GLSL.
     *
     * @param file the shader; {@code #include "name"} looks beside it first
     * @return the SPIR-V and the warnings
     * @throws IOException if the file cannot be read
     * @throws ShaderException if the shader has errors or is past a limit
     */
    public CompiledShader compile(Path file) throws IOException {
        return compile(Source.read(file));
    }

    /**
     * Compiles a text.
     *
     * @param name its name in messages, which gives stage and language as in {@link #compile(Path)}
     * @param text the shader
     * @return the SPIR-V and the warnings
     * @throws ShaderException if the shader has errors or is past a limit
     */
    public CompiledShader compile(String name, String text) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("The shader's name is blank. Give it one such as \"blur.frag\".");
        }
        return compile(new Source(name, text, null));
    }

    private CompiledShader compile(Source source) {
        if (source.text().isBlank()) {
            throw new ShaderException(source.name(), 0, "The shader is empty.");
        }
        return new Compilation(
                        source,
                        stage == STAGE_FROM_NAME ? FileNames.stage(source.name()) : stage,
                        entryPoint,
                        options -> settings.forEach(setting -> setting.accept(options)),
                        new Includes(source, includeFolders, includeResolver))
                .run();
    }

    /**
     * Sets the stage, whatever a shader's name says.
     *
     * @param shaderKind a constant such as {@code Shaderc.shaderc_compute_shader}
     * @return the new compiler
     */
    public ShaderCompiler withStage(int shaderKind) {
        if (shaderKind < 0 || shaderKind > shaderc_glsl_default_mesh_shader || shaderKind == shaderc_spirv_assembly) {
            throw notAConstant(shaderKind, "stage", "shaderc_compute_shader");
        }
        return new ShaderCompiler(shaderKind, entryPoint, settings, includeFolders, includeResolver);
    }

    /**
     * Sets the language, whatever a shader's name says.
     *
     * @param language {@code Shaderc.shaderc_source_language_glsl} or {@code shaderc_source_language_hlsl}
     * @return the new compiler
     */
    public ShaderCompiler withLanguage(int language) {
        if (language < 0 || language > shaderc_source_language_hlsl) {
            throw notAConstant(language, "language", "shaderc_source_language_hlsl");
        }
        return withOptions(options -> shaderc_compile_options_set_source_language(options, language));
    }

    /**
     * Names the function that an HLSL shader starts in. A GLSL shader always starts in {@code main}.
     *
     * @param function the function's name
     * @return the new compiler
     */
    public ShaderCompiler withEntryPoint(String function) {
        return new ShaderCompiler(stage, requireNonNull(function), settings, includeFolders, includeResolver);
    }

    /**
     * Defines a macro, or replaces its value.
     *
     * @param name an identifier, with a parameter list if it is to take arguments
     * @param value its replacement, on one line; may be empty
     * @return the new compiler
     */
    public ShaderCompiler withMacro(String name, String value) {
        if (!MACRO_NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "\"" + name + "\" is not a macro name. Pass an identifier, and its value apart from it.");
        }
        // shaderc pastes the value into a #define, where either would spill into the lines that follow.
        if (value.endsWith("\\") || value.chars().anyMatch(c -> c == '\n' || c == '\r' || c == 0)) {
            throw new IllegalArgumentException("The value of the macro " + name + " must be one line of text.");
        }
        StackBudget.checkDirectives(name, "#define " + value);
        return withOptions(options -> shaderc_compile_options_add_macro_definition(options, name, value));
    }

    /**
     * Sets the API that will load the SPIR-V, which also picks the SPIR-V version.
     *
     * @param environmentVersion one of {@code Shaderc.shaderc_env_version_vulkan_1_0} to {@code _1_4}, which equal
     *     Vulkan's {@code VK_API_VERSION} constants, or {@code shaderc_env_version_opengl_4_5}
     * @return the new compiler
     */
    public ShaderCompiler withTarget(int environmentVersion) {
        int environment = switch (environmentVersion) {
            case shaderc_env_version_vulkan_1_0,
                    shaderc_env_version_vulkan_1_1,
                    shaderc_env_version_vulkan_1_2,
                    shaderc_env_version_vulkan_1_3,
                    shaderc_env_version_vulkan_1_4 -> shaderc_target_env_vulkan;
            case shaderc_env_version_opengl_4_5 -> shaderc_target_env_opengl;
            default -> throw notAConstant(environmentVersion, "target", "shaderc_env_version_vulkan_1_3");
        };
        return withOptions(options -> shaderc_compile_options_set_target_env(options, environment, environmentVersion));
    }

    /**
     * Sets what to optimise for.
     *
     * @param level {@code Shaderc.shaderc_optimization_level_zero}, {@code _size} or {@code _performance}
     * @return the new compiler
     */
    public ShaderCompiler withOptimization(int level) {
        if (level < 0 || level > shaderc_optimization_level_performance) {
            throw notAConstant(level, "optimisation level", "shaderc_optimization_level_performance");
        }
        return withOptions(options -> shaderc_compile_options_set_optimization_level(options, level));
    }

    /**
     * Adds a folder to search for included files, after those added before.
     *
     * @param folder a folder of any file system, such as one inside a jar
     * @return the new compiler
     */
    public ShaderCompiler withIncludeFolder(Path folder) {
        return new ShaderCompiler(stage, entryPoint, settings, plus(includeFolders, folder), includeResolver);
    }

    /**
     * Sets where to ask for an included file that no folder has.
     *
     * @param resolver replaces any set before
     * @return the new compiler
     */
    public ShaderCompiler withIncludeResolver(IncludeResolver resolver) {
        return new ShaderCompiler(stage, entryPoint, settings, includeFolders, requireNonNull(resolver));
    }

    /**
     * Adds any other shaderc option, as in {@code withOptions(Shaderc::shaderc_compile_options_set_warnings_as_errors)}.
     *
     * @param setting called before each compilation with the {@code shaderc_compile_options_t}, which it must not keep
     *     or release
     * @return the new compiler
     */
    public ShaderCompiler withOptions(LongConsumer setting) {
        return new ShaderCompiler(stage, entryPoint, plus(settings, setting), includeFolders, includeResolver);
    }

    private static <T> List<T> plus(List<T> list, T element) {
        return Stream.concat(list.stream(), Stream.of(requireNonNull(element))).toList();
    }

    private static IllegalArgumentException notAConstant(int value, String kind, String example) {
        return new IllegalArgumentException(
                value + " is no " + kind + " of shaderc. Pass a constant such as Shaderc." + example + ".");
    }
}
