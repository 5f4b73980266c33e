package dev.ferrule.util.shaderc.internal;

import dev.ferrule.internal.library.Binding;
import dev.ferrule.internal.library.NativeLibrary;
import java.util.List;

/** The native libraries of this module. Each is loaded by the first call that needs it. */
public final class Libraries implements Binding {
    /** Behind {@code Shaderc}. */
    public static final NativeLibrary SHADERC = new ShadercLibrary();

    /** Behind {@code SPV}. */
    public static final NativeLibrary SPIRV_TOOLS = new SpirvToolsLibrary();

    /** Behind {@code SPVOptimizer}. */
    public static final NativeLibrary SPIRV_OPTIMIZER = new SpirvOptimizerLibrary(SPIRV_TOOLS);

    /** Behind {@code GLSLang}. */
    public static final NativeLibrary GLSLANG = new GlslangLibrary();

    /** Behind {@code GLSLangResourceLimits}. */
    public static final NativeLibrary GLSLANG_LIMITS = new GlslangLimitsLibrary(GLSLANG);

    /** For the service loader. */
    public Libraries() {}

    @Override
    public String name() {
        return "shaderc";
    }

    @Override
    public List<NativeLibrary> libraries() {
        return List.of(SHADERC, SPIRV_TOOLS, SPIRV_OPTIMIZER, GLSLANG, GLSLANG_LIMITS);
    }
}
