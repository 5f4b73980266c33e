package dev.ferrule.internal;

import dev.ferrule.system.Callback;
import org.jspecify.annotations.Nullable;

/** Exceptions from callbacks, waiting for C to return to the Java code that called it. */
final class Failures {
    /** How many threads have one. Every call tests this, so that none needs a thread-local look-up. */
    static volatile int pending;

    private static final ThreadLocal<@Nullable Throwable> OF_THREAD = new ThreadLocal<>();

    private Failures() {}

    static synchronized void put(Throwable failure) {
        OF_THREAD.set(failure);
        pending = pending + 1;
    }

    static synchronized @Nullable Throwable take() {
        Throwable failure = OF_THREAD.get();
        if (failure != null) {
            OF_THREAD.remove();
            pending = pending - 1;
        }
        return failure;
    }

    /** Whether the callback now running was reached through one of Ferrule's calls, which can rethrow for it. */
    static boolean hasJavaCaller() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.dropWhile(frame -> !isUpcall(frame))
                        .skip(1)
                        .limit(1)
                        .anyMatch(frame -> Downcall.class.isAssignableFrom(frame.getDeclaringClass())));
    }

    private static boolean isUpcall(StackWalker.StackFrame frame) {
        return Callback.class.isAssignableFrom(frame.getDeclaringClass())
                && frame.getMethodName().equals(CallbackType.ENTRY);
    }
}
