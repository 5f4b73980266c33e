package dev.ferrule.util.shaderc.internal;

import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** The optimiser of SPIRV-Tools, which is a library of its own. */
final class SpirvOptimizerLibrary extends ShaderLibrary {
    private final NativeLibrary spirvTools;

    SpirvOptimizerLibrary(NativeLibrary spirvTools) {
        super("spirv-tools-opt", "the SPIRV-Tools optimiser", "spirv-tools");
        this.spirvTools = spirvTools;
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("SPIRV-Tools-opt.dll");
            case MACOSX -> List.of("libSPIRV-Tools-opt.dylib");
            default -> List.of("libSPIRV-Tools-opt.so");
        };
    }

    /** The optimiser reads option objects that the other library makes, and their layout is private to a release. */
    @Override
    protected void accept(SharedLibrary library) {
        require(library, "spvOptimizerRun");
        String wanted = SpirvToolsLibrary.versionOf(spirvTools.get()).orElseThrow();
        // Windows does not show the symbols of the libraries that this one depends on.
        String found = SpirvToolsLibrary.versionOf(library).orElse(wanted);
        if (!found.equals(wanted)) {
            throw new UnsatisfiedLinkError(library.getName() + " is version " + found + ", but SPIRV-Tools is " + wanted
                    + ". They must come from one release.");
        }
    }

    @Override
    protected String version(SharedLibrary library) {
        return SpirvToolsLibrary.versionOf(library).orElse("unknown");
    }
}
