package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.nLLVMDisposeMessage;
import static dev.ferrule.llvm.LLVMError.LLVMErrorSuccess;
import static dev.ferrule.llvm.LLVMError.nLLVMDisposeErrorMessage;
import static dev.ferrule.llvm.LLVMError.nLLVMGetErrorMessage;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.util.function.Predicate;

/** Turns both of LLVM's ways to report a failure into an {@link LLVMException}, and frees the message. */
public final class LLVMErrors {
    private LLVMErrors() {}

    /**
     * Checks and consumes an {@code LLVMErrorRef}.
     *
     * {@snippet :
     * LLVMErrors.check(LLVMRunPasses(module, "default<O2>", machine, options));
     * }
     *
     * @param error what a function returned
     * @throws LLVMException unless it is {@code LLVMErrorSuccess}
     */
    public static void check(long error) {
        if (error != LLVMErrorSuccess) {
            throw new LLVMException(takeMessage(error));
        }
    }

    /**
     * Makes a call that reports through a {@code char **} parameter.
     *
     * {@snippet :
     * LLVMErrors.check(message -> LLVMVerifyModule(module, LLVMReturnStatusAction, message));
     * }
     *
     * @param call passes its argument on to LLVM, and returns true on failure, as LLVM's functions do
     * @throws LLVMException if the call returns true
     */
    public static void check(Predicate<PointerBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer message = stack.callocPointer(1);
            try {
                if (call.test(message)) {
                    throw new LLVMException(
                            message.get(0) == NULL
                                    ? "The call failed, and LLVM gave no message."
                                    : memUTF8(message.get(0)).strip());
                }
            } finally {
                // Some calls allocate an empty message when they succeed.
                if (message.get(0) != NULL) {
                    nLLVMDisposeMessage(message.get(0));
                }
            }
        }
    }

    static String takeMessage(long error) {
        long message = nLLVMGetErrorMessage(error);
        String text = memUTF8(message).strip();
        nLLVMDisposeErrorMessage(message);
        return text;
    }
}
