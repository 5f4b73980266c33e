package dev.ferrule.llvm.internal;

import static dev.ferrule.system.Platform.Architecture.ARM64;
import static dev.ferrule.system.Platform.Architecture.RISCV64;
import static dev.ferrule.system.Platform.Architecture.X64;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.library.SignalGuard;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps LLVM from taking the signals that the JVM needs for null checks and safepoints.
 *
 * <p>LLVM installs its handlers when asked for stack traces, and also when it first writes a file that it would delete
 * on a crash: a saved unit, a module cache, rewritten source, merged bitcode. It does so once in a process, and ignores
 * errors. So it is made to try at load time, on a thread where the kernel refuses {@code sigaction}. Saving and
 * restoring the handlers instead leaves a moment in which a fault on another thread is fatal, so that is the fallback.
 */
final class SignalHandlers {
    private static final int PR_SET_SECCOMP = 22;
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int SECCOMP_MODE_FILTER = 2;

    // BPF instructions, each as the little-endian struct sock_filter { u16 code; u8 ifTrue, ifFalse; u32 operand; }.
    private static final long LOAD_CALL_NUMBER = 0x20;
    private static final long SKIP_NEXT_UNLESS_EQUAL = 0x15 | 1 << 24;
    private static final long RETURN_EPERM = 0x06 | 0x00050001L << 32;
    private static final long RETURN_ALLOW = 0x06 | 0x7FFF0000L << 32;

    private SignalHandlers() {}

    static void keepFrom(SharedLibrary library) {
        long install = installer(library);
        if (install == 0 || Platform.get() == Platform.WINDOWS) {
            return;
        }
        // The filter cannot be lifted, so the thread must end with this task.
        CompletableFuture.runAsync(() -> spend(install), task -> new Thread(task, "ferrule-llvm-signals").start())
                .join();
    }

    /** Finds LLVM's own function through any of the three libraries, unless LLVM is linked into it. */
    private static long installer(SharedLibrary library) {
        long install = library.getFunctionAddress("LLVMEnablePrettyStackTrace");
        return install != 0 ? install : library.getFunctionAddress("clang_enableStackTraces");
    }

    private static void spend(long install) {
        if (refuseSigactionOnThisThread()) {
            Downcall.call(install);
        } else {
            try (SignalGuard _ = SignalGuard.save()) {
                Downcall.call(install);
            }
        }
    }

    private static boolean refuseSigactionOnThisThread() {
        long sigaction = X64.isCurrent() ? 13 : ARM64.isCurrent() || RISCV64.isCurrent() ? 134 : 0;
        long prctl = Linker.nativeLinker()
                .defaultLookup()
                .find("prctl")
                .orElse(MemorySegment.NULL)
                .address();
        if (Platform.get() != Platform.LINUX || sigaction == 0 || prctl == 0) {
            return false;
        }
        long[] filter = {LOAD_CALL_NUMBER, SKIP_NEXT_UNLESS_EQUAL | sigaction << 32, RETURN_EPERM, RETURN_ALLOW};
        try (Scratch scratch = Scratch.open()) {
            // struct sock_fprog { u16 length; struct sock_filter *filter; }, then the filter.
            long program = scratch.zeroed((2L + filter.length) * Long.BYTES);
            long instructions = program + 2 * Long.BYTES;
            MemoryUtil.memPutLong(program, filter.length);
            MemoryUtil.memPutLong(program + Long.BYTES, instructions);
            MemoryUtil.memLongBuffer(instructions, filter.length).put(filter);
            return (int) Downcall.call(prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
                    && (int) Downcall.call(prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program, 0, 0) == 0;
        }
    }
}
