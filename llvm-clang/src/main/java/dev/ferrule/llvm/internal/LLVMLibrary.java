package dev.ferrule.llvm.internal;

import dev.ferrule.internal.Downcall;
import dev.ferrule.internal.Scratch;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** LLVM. 16 is the first release that can tell its version. */
public final class LLVMLibrary extends VersionedLibrary {
    /** The one instance. */
    public static final LLVMLibrary INSTANCE = new LLVMLibrary();

    private LLVMLibrary() {
        super("llvm", "LLVM", 16, "Debian: libllvm19; conda-forge: libllvm22");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("LLVM-C.dll");
            case MACOSX -> forEachRelease(List.of("libLLVM-#.dylib"), "libLLVM.dylib");
            default -> forEachRelease(List.of("libLLVM.so.#.1", "libLLVM-#.so"), "libLLVM.so");
        };
    }

    @Override
    protected String version(SharedLibrary library) {
        require(library, "LLVMContextCreate");
        long getVersion = library.getFunctionAddress("LLVMGetVersion");
        if (getVersion == 0) {
            return "15 or older";
        }
        try (Scratch scratch = Scratch.open()) {
            long major = scratch.zeroed(Integer.BYTES);
            long minor = scratch.zeroed(Integer.BYTES);
            long patch = scratch.zeroed(Integer.BYTES);
            Downcall.call(getVersion, major, minor, patch);
            return MemoryUtil.memGetInt(major) + "." + MemoryUtil.memGetInt(minor) + "." + MemoryUtil.memGetInt(patch);
        }
    }
}
