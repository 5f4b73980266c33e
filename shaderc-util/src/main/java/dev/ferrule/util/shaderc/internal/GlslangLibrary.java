package dev.ferrule.util.shaderc.internal;

import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import dev.ferrule.util.shaderc.GLSLangVersion;
import java.util.List;

/** glslang. */
final class GlslangLibrary extends ShaderLibrary {
    /** Older releases take Vulkan 1.4 for 1.0, and those before 15 cannot tell which {@code glslang_input_t} they read. */
    private static final Release FLOOR = new Release(15, 1);

    GlslangLibrary() {
        super("glslang", "glslang", "glslang");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return fileNames("glslang", platform);
    }

    static List<String> fileNames(String stem, Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of(stem + ".dll");
            case MACOSX -> List.of("lib" + stem + ".16.dylib", "lib" + stem + ".15.dylib", "lib" + stem + ".dylib");
            default -> List.of("lib" + stem + ".so.16", "lib" + stem + ".so.15", "lib" + stem + ".so");
        };
    }

    @Override
    protected void accept(SharedLibrary library) {
        String found = version(library);
        if (!FLOOR.isMetBy(found)) {
            throw tooOld(library, found, FLOOR.toString());
        }
    }

    @Override
    protected String version(SharedLibrary library) {
        long function = library.getFunctionAddress("glslang_get_version");
        if (function == NULL) {
            return "older than 15.0";
        }
        try (GLSLangVersion version = GLSLangVersion.calloc()) {
            Downcall.call(function, version.address());
            return version.major() + "." + version.minor() + "." + version.patch();
        }
    }
}
