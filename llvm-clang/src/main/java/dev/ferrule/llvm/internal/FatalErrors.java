package dev.ferrule.llvm.internal;

import static dev.ferrule.llvm.LLVMErrorHandling.LLVMResetFatalErrorHandler;
import static dev.ferrule.llvm.LLVMErrorHandling.nLLVMInstallFatalErrorHandler;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.llvm.LLVMFatalErrorHandler;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns LLVM's fatal errors into exceptions. LLVM ends the process once its handler returns, so this one never does:
 * the thread stays parked, with what it had allocated. LLVM has one handler for the whole process, so the program's own
 * still hears of other threads' errors, and is put back afterwards.
 */
public final class FatalErrors {
    private static final ScopedValue<Function<String, RuntimeException>> REFUSAL = ScopedValue.newInstance();

    private static volatile long programsHandler;
    private static @Nullable LLVMFatalErrorHandler handler;
    private static int calls;

    private FatalErrors() {}

    /** Runs work on a deep stack. It may use nothing of LLVM's that the program will touch after a fatal error. */
    public static <T> T catching(long stackBytes, Function<String, RuntimeException> refusal, Supplier<T> work) {
        enter();
        try {
            return DeepStack.call(
                    stackBytes, () -> ScopedValue.where(REFUSAL, refusal).call(work::get));
        } finally {
            leave();
        }
    }

    /** Hears of each change of LLVM's handler. */
    public static void installed(long address) {
        if (!Thread.holdsLock(FatalErrors.class)) {
            programsHandler = address;
        }
    }

    private static synchronized void enter() {
        if (calls == 0) {
            handler = LLVMFatalErrorHandler.create(FatalErrors::handle);
            replace(handler.address());
        }
        calls++;
    }

    private static synchronized void leave() {
        calls--;
        if (calls == 0 && handler != null) {
            replace(programsHandler);
            handler.free();
        }
    }

    private static void replace(long address) {
        // A build with assertions refuses a second handler.
        LLVMResetFatalErrorHandler();
        if (address != NULL) {
            nLLVMInstallFatalErrorHandler(address);
        }
    }

    private static void handle(long reason) {
        long own = programsHandler;
        if (REFUSAL.isBound()) {
            DeepStack.abandon(REFUSAL.get().apply(memUTF8(reason).strip()));
        } else if (own != NULL) {
            Downcall.call(own, reason);
        } else {
            System.err.println("LLVM ERROR: " + memUTF8(reason));
        }
    }
}
