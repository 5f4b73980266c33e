package dev.ferrule.util.shaderc.internal;

import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** glslang's default resource limits, which are a library of their own. */
final class GlslangLimitsLibrary extends ShaderLibrary {
    private final NativeLibrary glslang;

    GlslangLimitsLibrary(NativeLibrary glslang) {
        super("glslang-limits", "glslang's default resource limits", "glslang");
        this.glslang = glslang;
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return GlslangLibrary.fileNames("glslang-default-resource-limits", platform);
    }

    /** It has no version call, so the glslang that it is installed with has to meet the floor. */
    @Override
    protected void prepare() {
        glslang.get();
    }

    @Override
    protected void accept(SharedLibrary library) {
        require(library, "glslang_default_resource");
    }

    @Override
    protected String version(SharedLibrary library) {
        return "as glslang's";
    }
}
