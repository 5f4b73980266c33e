package dev.ferrule.internal.raw;

import dev.ferrule.internal.jdk.Calls;
import java.lang.foreign.Arena;
import java.lang.foreign.Linker;

/** The core's own calls to the C library. Unlike a binding's, they never rethrow a callback's exception. */
public final class Libc {
    /** {@code RTLD_DEFAULT}. */
    private static final long WHOLE_PROCESS = Abi.LINUX ? 0 : -2;

    /** The first leaves are called like any function, since a short program would not win back the time to link more. */
    private static final int PLAIN_LEAVES = 250;

    private static int plainLeaves;

    private Libc() {}

    public static long function(String name) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(name).address();
    }

    /**
     * The function that C code gets by this name. It differs from the C library's own when another allocator, such as
     * jemalloc, is preloaded.
     */
    public static long interposable(String name) {
        if (Abi.WINDOWS) {
            return function(name);
        }
        try (Arena arena = Arena.ofConfined()) {
            return call(
                    function("dlsym"), WHOLE_PROCESS, arena.allocateFrom(name).address());
        }
    }

    public static long call(long function, long a, long b) {
        return Calls.call(function, a, b, 0, 0, 0, 0);
    }

    public static long leaf(long function, long a, long b) {
        if (plainLeaves < PLAIN_LEAVES) {
            plainLeaves++;
            return call(function, a, b);
        }
        return Calls.leaf(function, a, b, 0, 0, 0, 0);
    }

    public static int pageSize() {
        return Abi.WINDOWS || Abi.X64 ? 4096 : (int) call(function("getpagesize"), 0, 0);
    }
}
