package dev.ferrule.llvm.internal;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;
import java.util.Set;

/** LLVM. 16 is the first release that can tell its version. */
public final class LLVMLibrary extends VersionedLibrary {
    /** The one instance. */
    public static final LLVMLibrary INSTANCE = new LLVMLibrary();

    /** They return enumerators that LLVM has renumbered or replaced before, so it may have done so again. */
    private static final Set<String> UNSTABLE =
            Set.of("LLVMGetValueKind", "LLVMGetInstructionOpcode", "LLVMGetMetadataKind");

    /** A race only asks the library twice. */
    private int release;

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

    /** {@return the first number of the loaded library's version} */
    public int release() {
        if (release == 0) {
            release = major(version());
        }
        return release;
    }

    @Override
    protected long functionAddress(SharedLibrary library, String function) {
        if (UNSTABLE.contains(function) && major(version(library)) > NEWEST_KNOWN) {
            throw cannot(
                    library,
                    "call " + function,
                    "Ferrule knows its results up to LLVM " + NEWEST_KNOWN
                            + ". Use such a release, or the LLVMIsA functions.");
        }
        long address = library.getFunctionAddress(function);
        // Before 19 these took the same arguments under another name, and made calls of intrinsics in place of records.
        return address == 0 && function.startsWith("LLVMDIBuilderInsert")
                ? library.getFunctionAddress(function.replace("Record", ""))
                : address;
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
