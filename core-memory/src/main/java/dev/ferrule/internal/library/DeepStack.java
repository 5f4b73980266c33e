package dev.ferrule.internal.library;

import dev.ferrule.internal.memory.Debug;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs recursive native code on a thread with a large stack, since an overflow in C kills the JVM silently. */
public final class DeepStack {
    /** Room for depth that cannot be counted beforehand, such as that of a header or a macro. */
    public static final long UNCOUNTED_BYTES = 240L << 20;

    private static final long BASE_BYTES = 16L << 20;
    private static final long MOST_BYTES = 1L << 30;

    private static final ScopedValue<CompletableFuture<?>> OUTCOME = ScopedValue.newInstance();

    private DeepStack() {}

    /** The stack is only reserved: memory is spent on the part that the work reaches. */
    public static <T extends @Nullable Object> T call(long extraBytes, Supplier<T> work) {
        CompletableFuture<T> outcome = new CompletableFuture<>();
        Thread.Builder thread = Thread.ofPlatform()
                .name("ferrule-deep-stack")
                .daemon()
                .stackSize(Math.min(BASE_BYTES + extraBytes, MOST_BYTES));
        Supplier<T> traced = Debug.tracedFromHere(work);
        outcome.completeAsync(() -> ScopedValue.where(OUTCOME, outcome).call(traced::get), thread::start);
        try {
            // C cannot be interrupted, so join() waits it out and leaves the caller's interrupt status set.
            return outcome.join();
        } catch (CompletionException wrapper) {
            switch (wrapper.getCause()) {
                case RuntimeException failure -> throw withCaller(failure);
                case Error failure -> throw withCaller(failure);
                case null, default -> throw wrapper;
            }
        }
    }

    /** As {@link #call}, for work with no result. */
    public static void run(long extraBytes, Runnable work) {
        var _ = call(extraBytes, () -> {
            work.run();
            return true;
        });
    }

    public static boolean isCurrent() {
        return OUTCOME.isBound();
    }

    /** Fails the current call and never returns, for a callback after which C would end the process. */
    public static void abandon(RuntimeException failure) {
        OUTCOME.get().completeExceptionally(failure);
        while (true) {
            var _ = Thread.interrupted();
            LockSupport.park();
        }
    }

    private static <T extends Throwable> T withCaller(T failure) {
        failure.setStackTrace(Stream.of(failure.getStackTrace(), new Throwable().getStackTrace())
                .flatMap(Arrays::stream)
                .toArray(StackTraceElement[]::new));
        return failure;
    }
}
