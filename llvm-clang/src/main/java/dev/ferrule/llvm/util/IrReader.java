package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMAnalysis.LLVMReturnStatusAction;
import static dev.ferrule.llvm.LLVMAnalysis.LLVMVerifyModule;
import static dev.ferrule.llvm.LLVMBitReader.LLVMParseBitcodeInContext;
import static dev.ferrule.llvm.LLVMBitWriter.LLVMWriteBitcodeToMemoryBuffer;
import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMIRReader.LLVMParseIRInContext;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;

/** Brings IR into a context, as a module that has been verified: the code generator may crash on any other. */
final class IrReader {
    private static final String DEBUG_FLAG = "!\"Debug Info Version\"";

    /** Of the same length, so that columns in messages stay right. */
    private static final String UNKNOWN_FLAG = "!\"Debug Info Ignored\"";

    private IrReader() {}

    static long parse(String ir, long context) {
        // LLVM's parser would stumble on a byte order mark.
        String text = ir.startsWith("\uFEFF") ? ir.substring(1) : ir;
        if (text.contains(DEBUG_FLAG)) {
            // With the flag, the parser verifies the module itself, and any fault is a fatal error.
            LLVMDisposeModule(parseAndVerify(text.replace(DEBUG_FLAG, UNKNOWN_FLAG), context));
        }
        return parseAndVerify(text, context);
    }

    static long copy(long module, long context) {
        verify(module);
        long bitcode = LLVMWriteBitcodeToMemoryBuffer(module);
        try (MemoryStack stack = stackPush()) {
            PointerBuffer copy = stack.callocPointer(1);
            LLVMErrors.check(message -> LLVMParseBitcodeInContext(context, bitcode, copy, message));
            return copy.get(0);
        } finally {
            LLVMDisposeMemoryBuffer(bitcode);
        }
    }

    private static long parseAndVerify(String text, long context) {
        long buffer = buffer(text);
        try (MemoryStack stack = stackPush()) {
            PointerBuffer module = stack.callocPointer(1);
            // The parser frees the buffer.
            LLVMErrors.check(message -> LLVMParseIRInContext(context, buffer, module, message));
            verify(module.get(0));
            return module.get(0);
        }
    }

    private static long buffer(String text) {
        // Terminated, so that empty text has an address too.
        ByteBuffer bytes = memUTF8(text, true);
        try {
            return LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes.limit(bytes.limit() - 1), "text");
        } finally {
            memFree(bytes);
        }
    }

    private static void verify(long module) {
        LLVMErrors.check(message -> LLVMVerifyModule(module, LLVMReturnStatusAction, message));
    }
}
