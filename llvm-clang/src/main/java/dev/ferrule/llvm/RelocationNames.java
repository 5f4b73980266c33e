package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMCore.nLLVMDisposeMessage;
import static dev.ferrule.llvm.LLVMObject.nLLVMGetRelocationTypeName;
import static dev.ferrule.system.MemoryUtil.memASCII;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memSet;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.system.Platform;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;

/**
 * Reads a relocation type's name, which LLVM copies into a new block with neither a terminator nor a length. What
 * follows the name is whatever the block held before. So each block is zeroed before it is freed, and LLVM is asked
 * again until it reuses one, which with glibc is at the third call.
 */
final class RelocationNames {
    private static final int MOST_CALLS = 32;
    private static final long BLOCK_SIZE = blockSizeFunction();

    private RelocationNames() {}

    static String read(long relocation) {
        Set<Long> zeroed = new HashSet<>();
        String shortest = "";
        boolean reused = false;
        for (int call = 0; call < MOST_CALLS && !reused; call++) {
            long block = nLLVMGetRelocationTypeName(relocation);
            ByteBuffer bytes = memByteBuffer(block, (int) Downcall.call(BLOCK_SIZE, block));
            String name = leadingName(bytes);
            if (call == 0 || name.length() < shortest.length()) {
                shortest = name;
            }
            memSet(block, 0, bytes.capacity());
            nLLVMDisposeMessage(block);
            reused = !zeroed.add(block);
        }
        return shortest;
    }

    private static String leadingName(ByteBuffer bytes) {
        int end = 0;
        while (end < bytes.limit() && bytes.get(end) > ' ') {
            end++;
        }
        return memASCII(bytes.limit(end));
    }

    private static long blockSizeFunction() {
        return switch (Platform.get()) {
            case WINDOWS -> Libc.function("_msize");
            case MACOSX -> Libc.function("malloc_size");
            default -> Libc.interposable("malloc_usable_size");
        };
    }
}
