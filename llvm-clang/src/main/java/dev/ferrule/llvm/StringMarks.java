package dev.ferrule.llvm;

import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.Arena;

/**
 * Marks a {@link CXString} that was disposed of, in the struct itself. That costs no look-up, and filling the struct
 * again wipes the mark. To libclang, a marked string is an empty one that needs no disposal.
 */
final class StringMarks {
    private static final long DISPOSED = Arena.global().allocate(1).address();

    private StringMarks() {}

    static void check(long string, int mode) {
        if ((mode & Reach.OUTPUT) == 0 && Raw.getLongLate(string + CXString.DATA) == DISPOSED) {
            throw disposed();
        }
    }

    private static IllegalStateException disposed() {
        return new IllegalStateException("This CXString was disposed of by clang_disposeString or"
                + " clang_disposeCXPlatformAvailability. Make that call once, after the last use.");
    }

    /** One that was never filled may be disposed of any number of times. */
    static void mark(long string) {
        if (Raw.getLong(string + CXString.DATA) != 0) {
            Raw.putLong(string + CXString.DATA, DISPOSED);
            Raw.putInt(string + CXString.PRIVATE_FLAGS, 0);
        }
    }

    static void checkAvailability(long availability) {
        check(availability + CXPlatformAvailability.PLATFORM, Reach.INPUT);
        check(availability + CXPlatformAvailability.MESSAGE, Reach.INPUT);
    }

    static void markAvailability(long availability) {
        mark(availability + CXPlatformAvailability.PLATFORM);
        mark(availability + CXPlatformAvailability.MESSAGE);
    }
}
