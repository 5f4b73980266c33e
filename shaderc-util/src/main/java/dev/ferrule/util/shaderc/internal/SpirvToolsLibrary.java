package dev.ferrule.util.shaderc.internal;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;
import java.util.Optional;

/** SPIRV-Tools, less its optimiser. */
final class SpirvToolsLibrary extends ShaderLibrary {
    SpirvToolsLibrary() {
        super("spirv-tools", "SPIRV-Tools", "spirv-tools");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("SPIRV-Tools-shared.dll", "SPIRV-Tools.dll");
            case MACOSX -> List.of("libSPIRV-Tools-shared.dylib", "libSPIRV-Tools.dylib");
            default -> List.of("libSPIRV-Tools-shared.so", "libSPIRV-Tools.so");
        };
    }

    @Override
    protected void accept(SharedLibrary library) {
        require(library, "spvSoftwareVersionString");
    }

    @Override
    protected String version(SharedLibrary library) {
        return versionOf(library).orElse("unknown");
    }

    static Optional<String> versionOf(SharedLibrary library) {
        long function = library.getFunctionAddress("spvSoftwareVersionString");
        return function == NULL
                ? Optional.empty()
                : Optional.of(memUTF8(Downcall.call(function)).replaceFirst("^v", ""));
    }
}
