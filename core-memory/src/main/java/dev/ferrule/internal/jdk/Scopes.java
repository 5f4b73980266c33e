package dev.ferrule.internal.jdk;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;

/**
 * FFM scopes as tokens on NIO buffers. A buffer made from a segment keeps the segment's scope through every slice and
 * view, and that is the only thing that can be attached to one.
 *
 * <p>A token is the scope that the JDK gives an array or a plain direct buffer, which is called its marker here. It never
 * closes and costs one small object. Each token has its own identity, while {@code equals} and {@code hashCode} are
 * those of the marker, which it keeps reachable.
 */
public final class Scopes {
    /** The token of buffers over a raw address. */
    public static final MemorySegment.Scope UNOWNED = newToken(new byte[0]);

    private static final Class<?> TOKEN = UNOWNED.getClass();

    static {
        // MemorySegment.ofBuffer calls a method of this class whose signature names a class that is not loaded yet. C2
        // would not inline it, and every buffer would escape. Reflection loads that class.
        var _ = MappedByteBuffer.class.getDeclaredMethods();
    }

    private Scopes() {}

    /**
     * Prefer an array as the marker. Once the JDK has often made a scope for a plain direct buffer, C2 allocates every NIO
     * buffer that is made in one place and given to Ferrule in another.
     *
     * @param marker a {@code byte[]}, or a buffer from {@link ByteBuffer#allocateDirect}
     */
    public static MemorySegment.Scope newToken(Object marker) {
        return (marker instanceof byte[] array
                        ? MemorySegment.ofArray(array)
                        : MemorySegment.ofBuffer((ByteBuffer) marker))
                .scope();
    }

    /** Whether a scope is a token, be it Ferrule's or that of a buffer which the collector frees. */
    public static boolean isToken(MemorySegment.Scope scope) {
        Object object = scope; // through an interface, getClass() is a native call until C2 compiles it
        return object.getClass() == TOKEN;
    }

    /** Lets {@link MemorySegment#reinterpret} put a segment in a scope that no arena is at hand for. */
    public record Lender(MemorySegment.Scope scope) implements Arena {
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
