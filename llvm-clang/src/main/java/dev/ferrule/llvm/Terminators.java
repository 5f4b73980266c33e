package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMCore.LLVMGetBufferSize;
import static dev.ferrule.llvm.LLVMCore.nLLVMGetBufferStart;
import static dev.ferrule.system.MemoryUtil.memAddress;

import dev.ferrule.internal.raw.Raw;
import java.nio.ByteBuffer;

/** LLVM's lexer stops only at a NUL that lies just past the end of its buffer. */
final class Terminators {
    private static final int SMALLEST_PAGE = 4096;
    private static final int BITCODE_MAGIC = 0xDEC04342;
    private static final int WRAPPED_BITCODE_MAGIC = 0x0B17C0DE;

    private Terminators() {}

    static void checkRange(ByteBuffer range) {
        boolean missing = range.limit() < range.capacity()
                ? range.duplicate().clear().get(range.limit()) != 0
                : lacksNul(memAddress(range) + range.remaining());
        if (missing) {
            throw new IllegalArgumentException("RequiresNullTerminator is true, but no NUL follows InputData. Encode"
                    + " the text with its terminator and set the limit just before that, or call"
                    + " LLVMCreateMemoryBufferWithMemoryRangeCopy.");
        }
    }

    static void checkIr(long buffer) {
        long size = LLVMGetBufferSize(buffer);
        long start = nLLVMGetBufferStart(buffer);
        int magic = size < Integer.BYTES ? 0 : Raw.getInt(start);
        if (magic != BITCODE_MAGIC && magic != WRAPPED_BITCODE_MAGIC && lacksNul(start + size)) {
            throw new IllegalArgumentException("MemBuf holds text that no NUL follows, so the parser would read past"
                    + " its end. Make it with LLVMCreateMemoryBufferWithMemoryRangeCopy, which adds one.");
        }
    }

    /** A view of a C string leaves out its NUL. The next byte can be read unless it starts another page. */
    private static boolean lacksNul(long end) {
        return end % SMALLEST_PAGE != 0 && Raw.getByte(end) != 0;
    }
}
