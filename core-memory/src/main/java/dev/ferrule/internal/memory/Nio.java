package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Names;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Addresses of NIO buffers, and NIO buffers over addresses. Each common type of buffer has its own copy of the first
 * call on it, so that each has its own type profile: one shared copy makes virtual calls, and is ten times slower.
 */
public final class Nio {
    private static final String ANY_BUFFER = "This buffer";

    private Nio() {}

    /**
     * The address of a live buffer's position.
     *
     * @param use flags of {@link Use}
     */
    public static long address(Buffer buffer, String name, int use) {
        // Not a pattern switch, which takes milliseconds to link; and no further layer, as C2 inlines only 15 deep.
        if (buffer instanceof ByteBuffer) {
            return OfBytes.LATE.run(buffer, name, use, 0);
        }
        if (buffer instanceof IntBuffer) {
            return OfInts.LATE.run(buffer, name, use, 0);
        }
        if (buffer instanceof LongBuffer) {
            return OfLongs.LATE.run(buffer, name, use, 0);
        }
        if (buffer instanceof FloatBuffer) {
            return OfFloats.LATE.run(buffer, name, use, 0);
        }
        return addressOfRare(buffer, name, use);
    }

    private static long addressOfRare(Buffer buffer, String name, int use) {
        if (!buffer.isDirect() || !suits(buffer, orderOfRare(buffer), use)) {
            throw unfit(buffer, orderOfRare(buffer), name, use);
        }
        return live(MemorySegment.ofBuffer(buffer), (long) buffer.position() << shift(buffer), buffer.getClass(), name);
    }

    private static ByteOrder orderOfRare(Buffer buffer) {
        if (buffer instanceof ShortBuffer shorts) {
            return shorts.order();
        }
        return buffer instanceof DoubleBuffer doubles ? doubles.order() : ((CharBuffer) buffer).order();
    }

    public static long address(ByteBuffer buffer, String name, int use) {
        return OfBytes.LATE.run(buffer, name, use, 0);
    }

    public static long address(IntBuffer buffer, String name, int use) {
        return OfInts.LATE.ifKnown(buffer, OfInts.USUAL, OfAny.LATE).run(buffer, name, use, 0);
    }

    public static long address(LongBuffer buffer, String name, int use) {
        return OfLongs.LATE.ifKnown(buffer, OfLongs.USUAL, OfAny.LATE).run(buffer, name, use, 0);
    }

    public static long address(FloatBuffer buffer, String name, int use) {
        return OfFloats.LATE.run(buffer, name, use, 0);
    }

    /**
     * Even the quick cases are a call, so that a function with two such buffers stays small enough for C2 to inline.
     *
     * @param offset of the position. The buffer's start is the better key, being the same at the next look-up.
     */
    @SuppressWarnings("ReferenceEquality")
    private static long live(MemorySegment memory, long offset, Class<?> type, String name) {
        if (memory.scope() != Scopes.UNOWNED) {
            checkAliveApart(memory.scope(), memory.address() - offset, type, name);
        }
        return memory.address();
    }

    /** The same for the types that hold bulk data, which is mostly kept on the heap and passed alone. */
    @SuppressWarnings("ReferenceEquality")
    private static long liveData(MemorySegment memory, long offset, Class<?> type, String name) {
        long start = memory.address() - offset;
        if (memory.scope() != Scopes.UNOWNED && !Blocks.wasFound(memory.scope(), start)) {
            checkAliveApart(memory.scope(), start, type, name);
        }
        return memory.address();
    }

    private static void checkAliveApart(MemorySegment.Scope scope, long address, Class<?> type, String name) {
        Slow.checkAlive(scope, address, type, name);
    }

    /** Whether a direct buffer is fit for a use, if it is alive. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean suits(Buffer buffer, ByteOrder order, int use) {
        return ((use & Use.OUT) == 0 || !buffer.isReadOnly())
                && ((use & Use.ANY_ORDER) != 0 || order == ByteOrder.nativeOrder())
                && ((use & Use.NONEMPTY) == 0 || buffer.hasRemaining() || buffer.position() == 0);
    }

    private static RuntimeException unfit(Buffer buffer, ByteOrder order, String name, int use) {
        if (!buffer.isDirect()) {
            return new IllegalArgumentException(name + " is on the Java heap, and so has no address. Allocate it with"
                    + " MemoryStack, MemoryUtil.memAlloc() or BufferUtils.");
        }
        if ((use & Use.OUT) != 0 && buffer.isReadOnly()) {
            return new UnsupportedOperationException(
                    name + " is read-only, but would be written. Give a writable one.");
        }
        if ((use & Use.ANY_ORDER) == 0 && !order.equals(ByteOrder.nativeOrder())) {
            return new IllegalArgumentException(name + " is " + order + ", but C reads " + ByteOrder.nativeOrder()
                    + ". Call order(ByteOrder.nativeOrder()) on the ByteBuffer before taking a view of it, or"
                    + " allocate it with BufferUtils. A slice() or duplicate() of a ByteBuffer needs that call again.");
        }
        return Checks.unflipped(name);
    }

    private static IllegalStateException dead(String name, Class<?> type, MemorySegment.Scope scope) {
        String buffer = Names.of(type);
        return NioOwners.death(
                name.equals(ANY_BUFFER)
                        ? "Cannot use this " + buffer + ": it "
                        : name + " is a dead " + buffer + ": it ",
                scope);
    }

    /** The address of some bytes, counted from the start of a buffer and within its capacity. */
    public static long range(Buffer buffer, long offset, long bytes, int use) {
        int shift = shift(buffer);
        long start = address(buffer, ANY_BUFFER, use | Use.ANY_ORDER) - ((long) buffer.position() << shift);
        long size = (long) buffer.capacity() << shift;
        // The JDK's test is not inlined, so it only words the refusal.
        boolean fits = (offset | bytes) >= 0 && bytes <= size - offset;
        return start + (fits ? offset : Objects.checkFromIndexSize(offset, bytes, size));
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

    public static long remainingBytes(Buffer buffer) {
        return (long) buffer.remaining() << shift(buffer);
    }

    /** The bytes from a buffer's position to its capacity. */
    public static long room(Buffer buffer, int shift) {
        return (long) (buffer.capacity() - buffer.position()) << shift;
    }

    /** A buffer in native order that carries a scope, by which its owner can be found again. */
    public static ByteBuffer bytes(long address, long size, MemorySegment.Scope scope) {
        return Raw.segment(address, Checks.bufferSize(size), scope)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
    }

    /** The same, but read-only if a view of this generation is. */
    public static ByteBuffer bytes(long address, long size, MemorySegment.Scope scope, int generation) {
        ByteBuffer bytes = bytes(address, size, scope);
        return (generation & Owner.READ_ONLY) == 0
                ? bytes
                : bytes.asReadOnlyBuffer().order(bytes.order());
    }

    /** The memory for a buffer over a raw address. It is unchecked, unless C has lent that memory. */
    public static MemorySegment at(long address, int count, int elementSize) {
        int bytes = Checks.bufferSize((long) Checks.capacity(count) * elementSize);
        Owner owner = Loan.lenderOf(Checks.required(address, "The buffer's address"), bytes, Unowned.INSTANCE);
        return Raw.segment(address, bytes, owner instanceof Unowned ? Scopes.UNOWNED : owner.scope(address));
    }

    /** The remaining elements of a buffer, as bytes with the same lifetime. */
    public static ByteBuffer asBytes(Buffer buffer) {
        long address = address(buffer, ANY_BUFFER, Use.ANY_ORDER);
        MemorySegment.Scope scope = MemorySegment.ofBuffer(buffer).scope();
        return bytes(address, remainingBytes(buffer), scope, buffer.isReadOnly() ? Owner.READ_ONLY : 0);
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

    /** The alternative that {@link Late#ifKnown} needs. */
    private static final class OfAny extends Late {
        static final Late LATE = new OfAny();

        @Override
        protected long apply(Object subject, Object name, int use, long none) {
            return address((Buffer) subject, (String) name, use);
        }
    }

    private static final class OfBytes extends Late {
        static final Late LATE = new OfBytes();

        @Override
        protected long apply(Object subject, Object name, int use, long none) {
            ByteBuffer buffer = (ByteBuffer) subject;
            if (!buffer.isDirect() || !suits(buffer, ByteOrder.nativeOrder(), use)) {
                throw unfit(buffer, ByteOrder.nativeOrder(), (String) name, use);
            }
            return liveData(MemorySegment.ofBuffer(buffer), buffer.position(), ByteBuffer.class, (String) name);
        }
    }

    private static final class OfInts extends Late {
        static final Late LATE = new OfInts();
        static final Class<?> USUAL = bytes(0, 0, Scopes.UNOWNED).asIntBuffer().getClass();

        @Override
        protected long apply(Object subject, Object name, int use, long none) {
            IntBuffer buffer = (IntBuffer) subject;
            if (!buffer.isDirect() || !suits(buffer, buffer.order(), use)) {
                throw unfit(buffer, buffer.order(), (String) name, use);
            }
            long offset = (long) buffer.position() * Integer.BYTES;
            return live(MemorySegment.ofBuffer(buffer), offset, IntBuffer.class, (String) name);
        }
    }

    private static final class OfLongs extends Late {
        static final Late LATE = new OfLongs();
        static final Class<?> USUAL = bytes(0, 0, Scopes.UNOWNED).asLongBuffer().getClass();

        @Override
        protected long apply(Object subject, Object name, int use, long none) {
            LongBuffer buffer = (LongBuffer) subject;
            if (!buffer.isDirect() || !suits(buffer, buffer.order(), use)) {
                throw unfit(buffer, buffer.order(), (String) name, use);
            }
            long offset = (long) buffer.position() * Long.BYTES;
            return live(MemorySegment.ofBuffer(buffer), offset, LongBuffer.class, (String) name);
        }
    }

    private static final class OfFloats extends Late {
        static final Late LATE = new OfFloats();

        @Override
        protected long apply(Object subject, Object name, int use, long none) {
            FloatBuffer buffer = (FloatBuffer) subject;
            if (!buffer.isDirect() || !suits(buffer, buffer.order(), use)) {
                throw unfit(buffer, buffer.order(), (String) name, use);
            }
            long offset = (long) buffer.position() * Float.BYTES;
            return liveData(MemorySegment.ofBuffer(buffer), offset, FloatBuffer.class, (String) name);
        }
    }

    @SuppressWarnings({"serial", "ReferenceEquality"})
    private static final class Slow extends Apart {
        static void checkAlive(MemorySegment.Scope scope, long address, Class<?> type, String name) {
            if (!Stack.isNewestToken(scope) && !NioOwners.isAlive(scope, address)) {
                throw dead(name, type, scope);
            }
        }
    }
}
