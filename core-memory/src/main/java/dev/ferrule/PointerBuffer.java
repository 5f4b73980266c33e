package dev.ferrule;

import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Pointer;
import java.lang.ref.Reference;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An array of pointers, or of {@code size_t} values. An element that is set from a buffer, a struct or a callback keeps
 * collected memory alive. Once its target is freed or popped, following it or passing it to C throws
 * {@link IllegalStateException}.
 */
public class PointerBuffer extends CustomBuffer<PointerBuffer> implements Comparable<PointerBuffer> {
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
    protected PointerBuffer(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        super(address, container, mark, position, limit, capacity);
    }

    /**
     * {@return a zeroed buffer that the garbage collector frees}
     *
     * @param capacity how many elements
     */
    public static PointerBuffer allocateDirect(int capacity) {
        return Views.collected(create(Views.UNPLACED, capacity), (long) capacity * POINTER_SIZE);
    }

    /**
     * {@return a buffer over a raw address} Its size and lifetime are checked only if C has lent or mapped it.
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static PointerBuffer create(long address, int capacity) {
        return Views.atAddress(
                new PointerBuffer(address, null, -1, 0, capacity, capacity), address, (long) capacity * POINTER_SIZE);
    }

    /**
     * {@return a view of a byte buffer's remaining bytes, which keeps it reachable and dies with it}
     *
     * @param source the byte buffer
     */
    public static PointerBuffer create(ByteBuffer source) {
        int capacity = source.remaining() / POINTER_SIZE;
        return new PointerBuffer(MemoryUtil.memAddress(source), source, -1, 0, capacity, capacity);
    }

    @Override
    protected PointerBuffer create(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        return new PointerBuffer(address, container, mark, position, limit, capacity);
    }

    @Override
    protected PointerBuffer self() {
        return this;
    }

    @Override
    public int sizeof() {
        return POINTER_SIZE;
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
        long value = Raw.getLong(address0() + (long) Checks.index(index, limit(), getClass()) * POINTER_SIZE);
        Reference.reachabilityFence(this);
        return value;
    }

    /**
     * {@return the element at a byte buffer's position, which then advances}
     *
     * @param source the buffer to read from
     */
    public static long get(ByteBuffer source) {
        return CLongBuffer.inNativeOrder(source, source.getLong());
    }

    /**
     * {@return an element in a byte buffer}
     *
     * @param source the buffer to read from
     * @param index the index of its first byte
     */
    public static long get(ByteBuffer source, int index) {
        return CLongBuffer.inNativeOrder(source, source.getLong(index));
    }

    /**
     * Fills an array from the position, and advances.
     *
     * @param dst the destination
     * @return this buffer
     */
    public PointerBuffer get(long[] dst) {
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
    public PointerBuffer get(long[] dst, int offset, int length) {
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
    public PointerBuffer put(long value) {
        return put(nextPutIndex(), value);
    }

    /**
     * Writes an element.
     *
     * @param index its index, below the limit
     * @param value the value
     * @return this buffer
     */
    public PointerBuffer put(int index, long value) {
        PointerElements.toAddress(this, index, value);
        return this;
    }

    /**
     * Writes an element at a byte buffer's position, which then advances.
     *
     * @param target the buffer to write to
     * @param value the value
     */
    public static void put(ByteBuffer target, long value) {
        target.putLong(CLongBuffer.inNativeOrder(target, value));
    }

    /**
     * Writes an element into a byte buffer.
     *
     * @param target the buffer to write to
     * @param index the index of its first byte
     * @param value the value
     */
    public static void put(ByteBuffer target, int index, long value) {
        target.putLong(index, CLongBuffer.inNativeOrder(target, value));
    }

    /**
     * Copies an array to the position, and advances.
     *
     * @param src the source
     * @return this buffer
     */
    public PointerBuffer put(long[] src) {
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
    public PointerBuffer put(long[] src, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, src.length);
        if (length > remaining()) {
            throw new BufferOverflowException();
        }
        for (int i = 0; i < length; i++) {
            put(src[offset + i]);
        }
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target what to point to
     * @return this buffer
     */
    public PointerBuffer put(Pointer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target what to point to
     * @return this buffer
     */
    public PointerBuffer put(int index, Pointer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(ByteBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, ByteBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(ShortBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, ShortBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(IntBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, IntBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(LongBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, LongBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(FloatBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, FloatBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(DoubleBuffer target) {
        return put(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer put(int index, DoubleBuffer target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * Points the element at the position to a target, and advances.
     *
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer putAddressOf(CustomBuffer<?> target) {
        return putAddressOf(vacancy(), target).advance();
    }

    /**
     * Points an element to a target.
     *
     * @param index its index, below the limit
     * @param target the buffer, whose position is pointed to
     * @return this buffer
     */
    public PointerBuffer putAddressOf(int index, CustomBuffer<?> target) {
        PointerElements.point(this, index, target);
        return this;
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public ByteBuffer getByteBuffer(int size) {
        return advancePast(getByteBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public ByteBuffer getByteBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Byte.BYTES));
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public ShortBuffer getShortBuffer(int size) {
        return advancePast(getShortBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public ShortBuffer getShortBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Short.BYTES))
                .asShortBuffer();
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public IntBuffer getIntBuffer(int size) {
        return advancePast(getIntBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public IntBuffer getIntBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Integer.BYTES))
                .asIntBuffer();
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public LongBuffer getLongBuffer(int size) {
        return advancePast(getLongBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public LongBuffer getLongBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Long.BYTES)).asLongBuffer();
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public FloatBuffer getFloatBuffer(int size) {
        return advancePast(getFloatBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public FloatBuffer getFloatBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Float.BYTES))
                .asFloatBuffer();
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public DoubleBuffer getDoubleBuffer(int size) {
        return advancePast(getDoubleBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public DoubleBuffer getDoubleBuffer(int index, int size) {
        return PointerElements.bytes(this, index, Checks.size(size, Double.BYTES))
                .asDoubleBuffer();
    }

    /**
     * {@return what the element at the position points to} The position then advances.
     *
     * @param size how many elements
     */
    public PointerBuffer getPointerBuffer(int size) {
        return advancePast(getPointerBuffer(current(), size));
    }

    /**
     * {@return what an element points to}
     *
     * @param index its index, below the limit
     * @param size how many elements
     */
    public PointerBuffer getPointerBuffer(int index, int size) {
        return PointerElements.target(this, index, create(Views.UNPLACED, size));
    }

    /** {@return the ASCII text that the element at the position points to} The position then advances. */
    public String getStringASCII() {
        return advancePast(getStringASCII(current()));
    }

    /**
     * {@return the ASCII text that an element points to}
     *
     * @param index its index, below the limit
     */
    public String getStringASCII(int index) {
        return PointerElements.text(this, index, Text.ASCII);
    }

    /** {@return the UTF-8 text that the element at the position points to} The position then advances. */
    public String getStringUTF8() {
        return advancePast(getStringUTF8(current()));
    }

    /**
     * {@return the UTF-8 text that an element points to}
     *
     * @param index its index, below the limit
     */
    public String getStringUTF8(int index) {
        return PointerElements.text(this, index, Text.UTF8);
    }

    /** {@return the UTF-16 text that the element at the position points to} The position then advances. */
    public String getStringUTF16() {
        return advancePast(getStringUTF16(current()));
    }

    /**
     * {@return the UTF-16 text that an element points to}
     *
     * @param index its index, below the limit
     */
    public String getStringUTF16(int index) {
        return PointerElements.text(this, index, Text.UTF16);
    }

    // The position moves only after the access, so that a refused one leaves it where it was.

    private int current() {
        if (!hasRemaining()) {
            throw new BufferUnderflowException();
        }
        return position();
    }

    private int vacancy() {
        if (!hasRemaining()) {
            throw new BufferOverflowException();
        }
        return position();
    }

    private PointerBuffer advance() {
        return position(position() + 1);
    }

    private <T> T advancePast(T result) {
        advance();
        return result;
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
        return other instanceof PointerBuffer buffer && remaining() == buffer.remaining() && compareTo(buffer) == 0;
    }

    /** Compares the remaining elements in order, as signed numbers. */
    @Override
    public int compareTo(PointerBuffer other) {
        for (int i = 0; i < Math.min(remaining(), other.remaining()); i++) {
            int order = Long.compare(get(position() + i), other.get(other.position() + i));
            if (order != 0) {
                return order;
            }
        }
        return remaining() - other.remaining();
    }
}
