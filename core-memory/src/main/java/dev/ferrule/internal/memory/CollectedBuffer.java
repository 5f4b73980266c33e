package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * Makes buffers that the collector frees. One from {@link ByteBuffer#allocateDirect} would do, but it has no scope, and
 * {@link Scopes#newToken} says what that costs. So each gets a scope that never closes, which keeps the buffer and its
 * memory reachable through this close action.
 */
public final class CollectedBuffer implements Consumer<MemorySegment> {
    private static final int MALLOC_ALIGNMENT = 16;

    private final MemorySegment memory;
    private final ByteBuffer buffer;

    @SuppressWarnings("MustBeClosedChecker")
    private CollectedBuffer(int bytes) {
        memory = Arena.ofAuto().allocate(bytes, MALLOC_ALIGNMENT);
        MemorySegment.Scope scope = Arena.ofShared().scope();
        buffer = Nio.bytes(memory.address(), bytes, scope);
        Raw.whenClosed(scope, this);
    }

    /** A zeroed buffer in native order. */
    public static ByteBuffer allocate(int bytes) {
        return new CollectedBuffer(bytes).buffer;
    }

    @Override
    public void accept(MemorySegment never) {
        Reference.reachabilityFence(memory);
    }
}
