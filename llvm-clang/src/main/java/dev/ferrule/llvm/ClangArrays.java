package dev.ferrule.llvm;

import static dev.ferrule.internal.memory.Domain.PROCESS;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import java.util.concurrent.Semaphore;

/** Makes the views that a program lays over libclang's arrays, whose addresses it gets raw, die with those arrays. */
final class ClangArrays {
    /** Each one costs time in step with the number of others, which a program that leaks them must not pay. */
    private static final Semaphore ROOM = new Semaphore(256);

    private ClangArrays() {}

    static void tokenized(long tokens, long count) {
        lend("CXToken", tokens, count, CXToken.SIZEOF, "clang_tokenize");
    }

    static void overridden(long cursors, long count) {
        lend("CXOverriddenCursors", cursors, count, CXCursor.SIZEOF, "clang_getOverriddenCursors");
    }

    private static void lend(String kind, long arrayOutput, long countOutput, int itemSize, String function) {
        long array = Ownership.first(arrayOutput);
        Resource lender = HandleTable.find(kind, PROCESS, array);
        if (lender != null && countOutput != 0 && lender.isUnique() && ROOM.tryAcquire()) {
            lender.keep("", ROOM::release);
            var _ = lender.loan(function).map(array, Raw.getUnsigned(countOutput, Integer.BYTES) * itemSize);
        }
    }
}
