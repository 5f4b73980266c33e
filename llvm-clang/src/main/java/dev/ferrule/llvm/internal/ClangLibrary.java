package dev.ferrule.llvm.internal;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.library.Posix;
import dev.ferrule.llvm.CXString;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.lang.invoke.MethodHandle;
import java.util.List;

/** libclang. Before 15, some cursor kinds had other numbers, under the same file name. */
public final class ClangLibrary extends VersionedLibrary {
    /** The one instance. */
    public static final ClangLibrary INSTANCE = new ClangLibrary();

    private ClangLibrary() {
        super("clang", "libclang", 15, "Debian: libclang1-19; conda-forge: libclang13");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        return switch (platform) {
            case WINDOWS -> List.of("libclang.dll", "libclang-13.dll");
            case MACOSX -> List.of("libclang.dylib", "libclang.13.dylib");
            default -> {
                List<String> names = forEachRelease(List.of("libclang-#.so.1", "libclang.so.#.1"), "libclang.so");
                // conda-forge's name for every release.
                names.addFirst("libclang.so.13");
                yield names;
            }
        };
    }

    @Override
    protected void prepare() {
        // Crash recovery takes SIGSEGV in every clang_createIndex, and the JVM's next null check then ends the process.
        Posix.setEnvironmentIfAbsent("LIBCLANG_DISABLE_CRASH_RECOVERY", "1");
    }

    @Override
    protected String version(SharedLibrary library) {
        return numberIn(VersionCall.banner(library));
    }

    /** The generated functions cannot be used yet: they would wait for the library that is being examined. */
    private static final class VersionCall extends Downcall {
        private static final MethodHandle RETURNS_STRING = link(false, CXString.class);
        private static final MethodHandle TAKES_STRING = link(false, long.class, CXString.class);

        static String banner(SharedLibrary library) {
            long getVersion = require(library, "clang_getClangVersion");
            long getText = require(library, "clang_getCString");
            long dispose = require(library, "clang_disposeString");
            try (CXString banner = CXString.calloc()) {
                RETURNS_STRING.invokeExact(getVersion, banner.address());
                String text = MemoryUtil.memUTF8((long) TAKES_STRING.invokeExact(getText, banner.address()));
                long _ = (long) TAKES_STRING.invokeExact(dispose, banner.address());
                return text;
            } catch (Throwable failure) {
                throw unchecked(failure);
            }
        }
    }
}
