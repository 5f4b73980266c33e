package dev.ferrule.llvm.util;

/** A failure that LLVM or Clang reported. */
public final class LLVMException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LLVMException(String message) {
        super(message);
    }
}
