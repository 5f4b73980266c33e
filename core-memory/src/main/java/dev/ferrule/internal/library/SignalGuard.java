package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Libc;

/**
 * Puts the process's signal handlers back after a library has taken them. The JVM cannot run without its own. Guards
 * that are open at once share what the first one saved, since a later one might save the library's handlers.
 */
public final class SignalGuard implements AutoCloseable {
    /** Signals 1 to 31. The two that cannot be handled are refused by the system. */
    private static final int SIGNALS = 32;

    /** More than {@code struct sigaction} takes on any platform. It is only passed back, never read. */
    private static final int ACTION_SIZE = 256;

    private static final long SIGACTION = Abi.WINDOWS ? 0 : Libc.function("sigaction");
    private static final long ACTIONS = Heap.mallocUnlisted((long) SIGNALS * ACTION_SIZE);
    private static final boolean[] SAVED = new boolean[SIGNALS];
    private static int open;

    private SignalGuard() {}

    public static synchronized SignalGuard save() {
        for (int signal = 1; signal < SIGNALS && open == 0 && SIGACTION != 0; signal++) {
            SAVED[signal] = (int) Downcall.call(SIGACTION, signal, 0, action(signal)) == 0;
        }
        open++;
        return new SignalGuard();
    }

    private static synchronized void restore() {
        open--;
        for (int signal = 1; signal < SIGNALS; signal++) {
            if (SAVED[signal]) {
                Downcall.call(SIGACTION, signal, action(signal), 0);
            }
        }
    }

    private static long action(int signal) {
        return ACTIONS + (long) signal * ACTION_SIZE;
    }

    @Override
    public void close() {
        restore();
    }
}
