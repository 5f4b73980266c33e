package dev.ferrule.testing;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Platform;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;

/** A thread that the system starts, and that the JVM has not seen. */
public final class NativeThread {
    private static final int INFINITE = -1;

    private NativeThread() {}

    /** Waits for the routine's result, of which Windows keeps 32 bits. */
    public static long run(Routine routine, long argument) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.callocPointer(1);
            if (Platform.get() == Platform.WINDOWS) {
                long thread = Downcall.call(kernel("CreateThread"), NULL, 0, routine.address(), argument, 0, NULL);
                assertEquals(0, (int) Downcall.call(kernel("WaitForSingleObject"), thread, INFINITE));
                assertNotEquals(0, (int) Downcall.call(kernel("GetExitCodeThread"), thread, out.address()));
                Downcall.call(kernel("CloseHandle"), thread);
            } else {
                long create = Libc.function("pthread_create");
                assertEquals(0, (int) Downcall.call(create, out.address(), NULL, routine.address(), argument));
                assertEquals(0, (int) Downcall.call(Libc.function("pthread_join"), out.get(0), out.address()));
            }
            return out.get(0);
        }
    }

    private static long kernel(String function) {
        return SymbolLookup.libraryLookup("kernel32", Arena.global())
                .findOrThrow(function)
                .address();
    }
}
