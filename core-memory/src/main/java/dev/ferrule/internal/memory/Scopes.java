package dev.ferrule.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * FFM scopes as labels on NIO buffers. A buffer made from a segment keeps the segment's scope through every slice and
 * view, and that is the only thing that can be attached to one.
 */
public final class Scopes {
    private static final byte[] MARKER = new byte[0];

    /** The scope of buffers over a raw address. */
    public static final MemorySegment.Scope UNOWNED = newToken();

    private Scopes() {}

    /** A scope that never closes and costs one small object. All tokens are equal, and each has its own identity. */
    static MemorySegment.Scope newToken() {
        return MemorySegment.ofArray(MARKER).scope();
    }

    /** Whether a scope is of the kind that arrays and plain direct buffers have. */
    static boolean neverCloses(MemorySegment.Scope scope) {
        return scope.getClass() == UNOWNED.getClass();
    }

    static boolean isToken(MemorySegment.Scope scope) {
        return UNOWNED.equals(scope);
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean same(MemorySegment.@Nullable Scope first, MemorySegment.Scope second) {
        return first == second;
    }

    /** Lets {@link MemorySegment#reinterpret} put a segment in a scope that no arena is at hand for. */
    public static Arena asArena(MemorySegment.Scope scope) {
        return new Lender(scope);
    }

    private record Lender(MemorySegment.Scope scope) implements Arena {
        @Override
        public MemorySegment allocate(long byteSize, long byteAlignment) {
            throw new UnsupportedOperationException("This arena only lends its scope");
        }

        @Override
        public void close() {
            throw new UnsupportedOperationException("This arena only lends its scope");
        }
    }
}
