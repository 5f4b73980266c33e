package dev.ferrule.llvm;

import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.internal.library.Posix;
import java.util.function.Supplier;

/**
 * Stands in for the thread that libclang starts for each parse, whose 8 MiB of stack long generated code overflows.
 * That thread can only be turned off for the whole process, so every function that would start it comes here.
 */
final class ParserThread {
    static {
        Posix.setEnvironmentIfAbsent("LIBCLANG_NOTHREADS", "1");
    }

    private ParserThread() {}

    static boolean isNeeded() {
        return !DeepStack.isCurrent();
    }

    static <T> T call(Supplier<T> work) {
        return DeepStack.call(DeepStack.UNCOUNTED_BYTES, work);
    }

    static void run(Runnable work) {
        DeepStack.run(DeepStack.UNCOUNTED_BYTES, work);
    }
}
