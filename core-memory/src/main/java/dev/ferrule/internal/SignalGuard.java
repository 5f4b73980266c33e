package dev.ferrule.internal;

import dev.ferrule.internal.memory.Heap;
import java.util.concurrent.locks.ReentrantLock;

/** Puts the process's signal handlers back after a library has taken them. The JVM cannot run without its own. */
public final class SignalGuard implements AutoCloseable {
    /** Signals 1 to 31. The two that cannot be handled are refused by the system. */
    private static final int SIGNALS = 32;

    /** More than {@code struct sigaction} takes on any platform. It is only passed back, never read. */
    private static final int ACTION_SIZE = 256;

    private static final long SIGACTION = Abi.WINDOWS ? 0 : Downcall.libc("sigaction");

    /** One guard at a time: a second one could save, and later restore, the library's handlers. */
    private static final ReentrantLock LOCK = new ReentrantLock();

    private final long actions = Heap.mallocUnlisted((long) SIGNALS * ACTION_SIZE);
    private final boolean[] saved = new boolean[SIGNALS];

    private SignalGuard() {}

    @SuppressWarnings("LockNotBeforeTry")
    public static SignalGuard save() {
        SignalGuard guard = new SignalGuard();
        LOCK.lock();
        for (int signal = 1; signal < SIGNALS && SIGACTION != 0; signal++) {
            guard.saved[signal] = (int) Downcall.call(SIGACTION, signal, 0, guard.action(signal)) == 0;
        }
        return guard;
    }

    private long action(int signal) {
        return actions + (long) signal * ACTION_SIZE;
    }

    @Override
    public void close() {
        try {
            for (int signal = 1; signal < SIGNALS; signal++) {
                if (saved[signal]) {
                    Downcall.call(SIGACTION, signal, action(signal), 0);
                }
            }
        } finally {
            LOCK.unlock();
            Heap.freeUnlisted(actions);
        }
    }
}
