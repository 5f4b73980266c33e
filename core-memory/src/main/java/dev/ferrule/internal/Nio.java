package dev.ferrule.internal;

import dev.ferrule.internal.memory.BufferOwners;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Addresses of NIO buffers, and NIO buffers over addresses. */
public final class Nio {
    static {
        // C2 does not inline a method whose signature names an unloaded class. MemorySegment.ofBuffer calls one, and so
        // would make every buffer escape.
        try {
            Class.forName("jdk.internal.access.foreign.UnmapperProxy", false, null);
        } catch (ClassNotFoundException otherJdk) {
            // It only costs speed.
        }
    }

    private Nio() {}

    /**
     * The address of a buffer's position. Each type has its own copy of the look-up, so that each has its own type
     * profile: one shared copy makes virtual calls, and is ten times slower.
     *
     * @param flags {@link Args#OUT} refuses a read-only buffer
     */
    public static long address(Buffer buffer, String name, int flags) {
        if (buffer instanceof ByteBuffer bytes) {
            return address(bytes, name, flags);
        }
        if (buffer instanceof IntBuffer ints) {
            return address(ints, name, flags);
        }
        if (buffer instanceof LongBuffer longs) {
            return address(longs, name, flags);
        }
        if (buffer instanceof FloatBuffer floats) {
            return address(floats, name, flags);
        }
        return buffer.isDirect() ? direct(buffer, name, flags) : refuseHeap(name);
    }

    public static long address(ByteBuffer buffer, String name, int flags) {
        return buffer.isDirect() ? direct(buffer, name, flags) : refuseHeap(name);
    }

    public static long address(IntBuffer buffer, String name, int flags) {
        return buffer.isDirect() ? direct(buffer, name, flags) : refuseHeap(name);
    }

    public static long address(LongBuffer buffer, String name, int flags) {
        return buffer.isDirect() ? direct(buffer, name, flags) : refuseHeap(name);
    }

    public static long address(FloatBuffer buffer, String name, int flags) {
        return buffer.isDirect() ? direct(buffer, name, flags) : refuseHeap(name);
    }

    /** The same, for a caller that has asked {@code isDirect()} under a type profile of its own. */
    public static long direct(Buffer buffer, String name, int flags) {
        MemorySegment segment = MemorySegment.ofBuffer(buffer);
        if ((flags & Args.OUT) != 0 && segment.isReadOnly()) {
            throw new UnsupportedOperationException(name + " is read-only, but would be written. Give a writable one.");
        }
        if (!segment.scope().isAlive()) {
            throw BufferOwners.closed(buffer, "use");
        }
        return segment.address();
    }

    private static long refuseHeap(String name) {
        throw new IllegalArgumentException(name + " is on the Java heap, and so has no address. Allocate it with"
                + " MemoryStack, MemoryUtil.memAlloc() or BufferUtils.");
    }

    /** The address of a buffer's first element. */
    public static long start(Buffer buffer) {
        return start(buffer, Args.IN);
    }

    public static long start(Buffer buffer, int flags) {
        return address(buffer, "This buffer", flags) - ((long) buffer.position() << shift(buffer));
    }

    /** The address of some bytes, counted from the start of a buffer and within its capacity. */
    public static long range(Buffer buffer, long offset, long bytes, int flags) {
        return start(buffer, flags)
                + Objects.checkFromIndexSize(offset, bytes, (long) buffer.capacity() << shift(buffer));
    }

    /** The base-2 logarithm of an element's size. */
    public static int shift(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return 0;
        }
        if (buffer instanceof IntBuffer || buffer instanceof FloatBuffer) {
            return 2;
        }
        return buffer instanceof LongBuffer || buffer instanceof DoubleBuffer ? 3 : 1;
    }

    /** The same from a buffer's class alone, which the JIT folds less often. */
    public static int shift(Class<?> type) {
        if (ByteBuffer.class.isAssignableFrom(type)) {
            return 0;
        }
        if (IntBuffer.class.isAssignableFrom(type) || FloatBuffer.class.isAssignableFrom(type)) {
            return 2;
        }
        return LongBuffer.class.isAssignableFrom(type) || DoubleBuffer.class.isAssignableFrom(type) ? 3 : 1;
    }

    public static long remainingBytes(Buffer buffer) {
        return (long) buffer.remaining() << shift(buffer);
    }

    /** A buffer in native order that carries a scope, by which its owner can be found again. */
    public static ByteBuffer bytes(long address, long size, MemorySegment.Scope scope) {
        return Raw.segment(address, Checks.bufferSize(size), scope)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
    }

    /** A buffer in native order over a raw address. */
    public static ByteBuffer unowned(long address, int count, int elementSize) {
        int bytes = Checks.bufferSize((long) Checks.capacity(count) * elementSize);
        return Raw.segment(Checks.required(address, "The buffer's address"), bytes)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
    }

    /** The remaining elements of a buffer, as bytes with the same lifetime. */
    public static ByteBuffer asBytes(Buffer buffer) {
        long address = address(buffer, "This buffer", Args.IN);
        ByteBuffer bytes = bytes(
                address, remainingBytes(buffer), MemorySegment.ofBuffer(buffer).scope());
        return buffer.isReadOnly() ? readOnly(bytes) : bytes;
    }

    public static ByteBuffer readOnly(ByteBuffer bytes) {
        return bytes.asReadOnlyBuffer().order(bytes.order());
    }

    public static @Nullable ShortBuffer shorts(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : bytes.asShortBuffer();
    }

    public static @Nullable IntBuffer ints(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : bytes.asIntBuffer();
    }

    public static @Nullable LongBuffer longs(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : bytes.asLongBuffer();
    }

    public static @Nullable FloatBuffer floats(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : bytes.asFloatBuffer();
    }

    public static @Nullable DoubleBuffer doubles(@Nullable ByteBuffer bytes) {
        return bytes == null ? null : bytes.asDoubleBuffer();
    }
}
