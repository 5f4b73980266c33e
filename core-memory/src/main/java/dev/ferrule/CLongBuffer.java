package dev.ferrule;

import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.MemoryUtil;
import java.lang.ref.Reference;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array of C {@code long}s, which have 4 bytes on Windows and 8 elsewhere. */
public class CLongBuffer extends CustomBuffer<CLongBuffer> implements Comparable<CLongBuffer> {
    /**
     * Makes a view.
     *
     * @param address where the first element is
     * @param container the buffer that holds the elements, or null
     * @param mark the mark, or -1
     * @param position the position
     * @param limit the limit
     * @param capacity how many elements
     */
    protected CLongBuffer(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        super(address, container, mark, position, limit, capacity);
    }

    /**
     * {@return a zeroed buffer that the garbage collector frees}
     *
     * @param capacity how many elements
     */
    public static CLongBuffer allocateDirect(int capacity) {
        return Views.collected(create(Views.UNPLACED, capacity), (long) capacity * CLONG_SIZE);
    }

    /**
     * {@return a buffer over a raw address} Its size and lifetime are checked only if C has lent or mapped it.
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static CLongBuffer create(long address, int capacity) {
        return new CLongBuffer(address, null, -1, 0, capacity, capacity);
    }

    /**
     * {@return a view of a byte buffer's remaining bytes, which keeps it reachable and dies with it}
     *
     * @param source the byte buffer
     */
    public static CLongBuffer create(ByteBuffer source) {
        int capacity = source.remaining() / CLONG_SIZE;
        return new CLongBuffer(MemoryUtil.memAddress(source), source, -1, 0, capacity, capacity);
    }

    @Override
    protected CLongBuffer create(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        return new CLongBuffer(address, container, mark, position, limit, capacity);
    }

    @Override
    protected CLongBuffer self() {
        return this;
    }

    @Override
    public int sizeof() {
        return CLONG_SIZE;
    }

    /** {@return the element at the position, which then advances} */
    public long get() {
        return get(nextGetIndex());
    }

    /**
     * {@return an element}
     *
     * @param index its index, below the limit
     */
    public long get(int index) {
        long value = Raw.getCLong(address0() + (long) Checks.index(index, limit(), getClass()) * CLONG_SIZE);
        Reference.reachabilityFence(this);
        return value;
    }

    /**
     * {@return the element at a byte buffer's position, which then advances}
     *
     * @param source the buffer to read from
     */
    public static long get(ByteBuffer source) {
        return CLONG_SIZE == Long.BYTES
                ? inNativeOrder(source, source.getLong())
                : inNativeOrder(source, source.getInt());
    }

    /**
     * {@return an element in a byte buffer}
     *
     * @param source the buffer to read from
     * @param index the index of its first byte
     */
    public static long get(ByteBuffer source, int index) {
        return CLONG_SIZE == Long.BYTES
                ? inNativeOrder(source, source.getLong(index))
                : inNativeOrder(source, source.getInt(index));
    }

    /**
     * Fills an array from the position, and advances.
     *
     * @param dst the destination
     * @return this buffer
     */
    public CLongBuffer get(long[] dst) {
        return get(dst, 0, dst.length);
    }

    /**
     * Fills part of an array from the position, and advances.
     *
     * @param dst the destination
     * @param offset the first index in the array
     * @param length how many elements
     * @return this buffer
     */
    public CLongBuffer get(long[] dst, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, dst.length);
        if (length > remaining()) {
            throw new BufferUnderflowException();
        }
        for (int i = 0; i < length; i++) {
            dst[offset + i] = get();
        }
        return this;
    }

    /**
     * Writes the element at the position, and advances.
     *
     * @param value the value
     * @return this buffer
     */
    public CLongBuffer put(long value) {
        return put(nextPutIndex(), value);
    }

    /**
     * Writes an element.
     *
     * @param index its index, below the limit
     * @param value the value
     * @return this buffer
     */
    public CLongBuffer put(int index, long value) {
        Raw.putCLong(
                Views.ACCESS.start(this, Use.OUT) + (long) Checks.index(index, limit(), getClass()) * CLONG_SIZE,
                value);
        Reference.reachabilityFence(this);
        return this;
    }

    /**
     * Writes an element at a byte buffer's position, which then advances.
     *
     * @param target the buffer to write to
     * @param value the value
     */
    public static void put(ByteBuffer target, long value) {
        if (CLONG_SIZE == Long.BYTES) {
            target.putLong(inNativeOrder(target, value));
        } else {
            target.putInt(inNativeOrder(target, (int) value));
        }
    }

    /**
     * Writes an element into a byte buffer.
     *
     * @param target the buffer to write to
     * @param index the index of its first byte
     * @param value the value
     */
    public static void put(ByteBuffer target, int index, long value) {
        if (CLONG_SIZE == Long.BYTES) {
            target.putLong(index, inNativeOrder(target, value));
        } else {
            target.putInt(index, inNativeOrder(target, (int) value));
        }
    }

    /**
     * Copies an array to the position, and advances.
     *
     * @param src the source
     * @return this buffer
     */
    public CLongBuffer put(long[] src) {
        return put(src, 0, src.length);
    }

    /**
     * Copies part of an array to the position, and advances.
     *
     * @param src the source
     * @param offset the first index in the array
     * @param length how many elements
     * @return this buffer
     */
    public CLongBuffer put(long[] src, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, src.length);
        if (length > remaining()) {
            throw new BufferOverflowException();
        }
        for (int i = 0; i < length; i++) {
            put(src[offset + i]);
        }
        return this;
    }

    /** Undoes a buffer's own byte order: a plain slice() or duplicate() is big-endian, but C's values never are. */
    static long inNativeOrder(ByteBuffer buffer, long value) {
        return buffer.order().equals(ByteOrder.nativeOrder()) ? value : Long.reverseBytes(value);
    }

    private static int inNativeOrder(ByteBuffer buffer, int value) {
        return buffer.order().equals(ByteOrder.nativeOrder()) ? value : Integer.reverseBytes(value);
    }

    /** {@return a hash of the remaining elements} */
    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = limit() - 1; i >= position(); i--) {
            hash = 31 * hash + (int) get(i);
        }
        return hash;
    }

    /** {@return whether the other is a buffer of this type with the same remaining elements} */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CLongBuffer buffer && remaining() == buffer.remaining() && compareTo(buffer) == 0;
    }

    /** Compares the remaining elements in order, as signed numbers. */
    @Override
    public int compareTo(CLongBuffer other) {
        for (int i = 0; i < Math.min(remaining(), other.remaining()); i++) {
            int order = Long.compare(get(position() + i), other.get(other.position() + i));
            if (order != 0) {
                return order;
            }
        }
        return remaining() - other.remaining();
    }
}
