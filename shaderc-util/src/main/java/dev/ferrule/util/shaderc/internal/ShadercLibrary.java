package dev.ferrule.util.shaderc.internal;

import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** shaderc. It has no floor, because its one struct has never changed. */
final class ShadercLibrary extends ShaderLibrary {
    ShadercLibrary() {
        super("shaderc", "shaderc", "shaderc");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("shaderc_shared.dll", "shaderc.dll");
            case MACOSX -> List.of("libshaderc_shared.1.dylib", "libshaderc_shared.dylib", "libshaderc.dylib");
            default -> List.of("libshaderc.so.1", "libshaderc_shared.so.1", "libshaderc_shared.so", "libshaderc.so");
        };
    }

    @Override
    protected String version(SharedLibrary library) {
        return "not reported";
    }
}
