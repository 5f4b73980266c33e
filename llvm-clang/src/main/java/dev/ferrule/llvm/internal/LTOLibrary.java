package dev.ferrule.llvm.internal;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** libLTO, held to LLVM's floor. */
public final class LTOLibrary extends VersionedLibrary {
    /** The one instance. */
    public static final LTOLibrary INSTANCE = new LTOLibrary();

    private LTOLibrary() {
        super("lto", "libLTO", 16, "Debian: llvm-19-linker-tools; conda-forge: libllvm22");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("LTO.dll");
            case MACOSX -> forEachRelease(List.of("libLTO.#.1.dylib"), "libLTO.dylib");
            // Debian keeps it off the loader's path.
            default ->
                forEachRelease(
                        List.of(
                                "libLTO.so.#.1",
                                "libLTO.so.#",
                                "/usr/lib/llvm-#/lib/libLTO.so.#.1",
                                "/usr/lib/llvm-#/lib/libLTO.so.#"),
                        "libLTO.so");
        };
    }

    @Override
    protected String version(SharedLibrary library) {
        return numberIn(MemoryUtil.memUTF8(Downcall.call(require(library, "lto_get_version"))));
    }
}
