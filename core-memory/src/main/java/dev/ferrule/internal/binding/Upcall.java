package dev.ferrule.internal.binding;

import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.jdk.Headroom;
import dev.ferrule.internal.memory.Invocation;
import dev.ferrule.system.Callback;
import org.jspecify.annotations.Nullable;

/** The way into and out of a callback, which keeps its exceptions out of C until that returns to Java. */
public final class Upcall {
    /** C may go on calling a callback that fails each time. */
    private static final int MOST_SUPPRESSED = 16;

    /** How many threads have an exception waiting. Every call tests this, so that none needs a thread-local look-up. */
    static volatile int failures;

    /** The bindings that have had a callback of a type that C keeps beyond the call, as bits by their packages' hashes. */
    private static long keptByC;

    /** How many calls of a nesting callback share one test for room. C goes one level deeper at most between two. */
    private static final int CALLS_PER_TEST = 16;

    private static final ThreadLocal<@Nullable Throwable> WAITING = new ThreadLocal<>();

    private Upcall() {}

    /**
     * Throws {@link StackOverflowError} unless the thread's stack has room for C to enter a callback. An overflow on the
     * way in, before the callback's own {@code try}, would end the JVM.
     */
    public static void ensureRoom() {
        Headroom.ensure();
    }

    /** The same, once any of a binding's functions may call back. The test takes up to 100 ns. */
    public static void ensureRoomIfKept(String bindingPackage) {
        if ((keptByC & 1L << bindingPackage.hashCode()) != 0) {
            ensureRoom();
        }
    }

    /** The same inside a callback that C calls from ever deeper in a recursion of its own. */
    public static void ensureRoomForNext(Invocation call) {
        if (++call.nestingCalls % CALLS_PER_TEST == 0) {
            ensureRoom();
        }
    }

    static synchronized void noteKept(String bindingPackage) {
        keptByC |= 1L << bindingPackage.hashCode();
    }

    public static Invocation enter() {
        Invocation call = Invocation.enter();
        if (failures != 0) {
            // An earlier callback's failure is set aside, so that this one's own calls don't rethrow it.
            call.failure = take();
        }
        return call;
    }

    /** Throwing from here would end the JVM. */
    @SuppressWarnings("ReferenceEquality")
    public static void fail(Invocation call, Throwable thrown) {
        Throwable earlier = call.failure;
        if (earlier != null) {
            if (earlier != thrown && earlier.getSuppressed().length < MOST_SUPPRESSED) {
                earlier.addSuppressed(thrown);
            }
        } else if (thrown instanceof StackOverflowError || hasJavaCaller()) {
            call.failure = thrown;
        } else {
            try {
                Thread thread = Thread.currentThread();
                thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
            } catch (Throwable handlerFailed) {
                // As when a thread dies, the handler's own exception is dropped.
            }
        }
    }

    public static void exit(Invocation call) {
        Throwable failure = call.failure;
        if (failure != null) {
            call.failure = null;
            put(failure);
        }
        call.exit();
    }

    static void rethrow() {
        Throwable failure = take();
        if (failure != null) {
            throw Calls.unchecked(failure);
        }
    }

    private static synchronized void put(Throwable failure) {
        WAITING.set(failure);
        failures = failures + 1;
    }

    private static synchronized @Nullable Throwable take() {
        Throwable failure = WAITING.get();
        if (failure != null) {
            WAITING.remove();
            failures = failures - 1;
        }
        return failure;
    }

    /** Whether the callback now running was reached through one of Ferrule's calls, which can rethrow for it. */
    private static boolean hasJavaCaller() {
        try {
            return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                    .walk(frames -> frames.dropWhile(frame -> !isEntry(frame))
                            .skip(1)
                            .limit(1)
                            .map(StackWalker.StackFrame::getDeclaringClass)
                            .anyMatch(caller -> caller == Calls.class || Downcall.class.isAssignableFrom(caller)));
        } catch (VirtualMachineError | LinkageError noRoomToLook) {
            return true;
        }
    }

    private static boolean isEntry(StackWalker.StackFrame frame) {
        return Callback.class.isAssignableFrom(frame.getDeclaringClass())
                && frame.getMethodName().equals(CallbackType.ENTRY);
    }
}
