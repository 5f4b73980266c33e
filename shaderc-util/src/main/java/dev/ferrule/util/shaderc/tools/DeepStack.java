package dev.ferrule.util.shaderc.tools;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs recursive native code on a thread with a large stack, since an overflow in C kills the JVM silently. */
final class DeepStack {
    private static final long BASE_BYTES = 16L << 20;
    private static final long MOST_BYTES = 1L << 30;

    private DeepStack() {}

    /** The stack is only reserved: memory is spent on the part that the work reaches. */
    static <T> T call(long extraBytes, Supplier<T> work) {
        Thread.Builder thread = Thread.ofPlatform()
                .name("ferrule-shader-tools")
                .daemon()
                .stackSize(Math.min(BASE_BYTES + extraBytes, MOST_BYTES));
        try {
            // C cannot be interrupted, so join() waits it out and leaves the caller's interrupt status set.
            return CompletableFuture.supplyAsync(work, thread::start).join();
        } catch (CompletionException wrapper) {
            switch (wrapper.getCause()) {
                case ShaderException verdict -> throw (ShaderException) verdict.fillInStackTrace();
                case SpirvException verdict -> throw (SpirvException) verdict.fillInStackTrace();
                case RuntimeException failure -> throw failure;
                case Error failure -> throw failure;
                case null, default -> throw wrapper;
            }
        }
    }
}
