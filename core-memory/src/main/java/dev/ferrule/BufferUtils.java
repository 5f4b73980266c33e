package dev.ferrule;

import dev.ferrule.internal.memory.CollectedBuffer;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.MemoryUtil;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/** Direct buffers that the garbage collector frees. Freeing one by hand throws {@link IllegalStateException}. */
public final class BufferUtils {
    private BufferUtils() {}

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static ByteBuffer createByteBuffer(int capacity) {
        return CollectedBuffer.allocate(Checks.capacity(capacity));
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static ShortBuffer createShortBuffer(int capacity) {
        return bytes(capacity, Short.BYTES).asShortBuffer();
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static CharBuffer createCharBuffer(int capacity) {
        return bytes(capacity, Character.BYTES).asCharBuffer();
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static IntBuffer createIntBuffer(int capacity) {
        return bytes(capacity, Integer.BYTES).asIntBuffer();
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static LongBuffer createLongBuffer(int capacity) {
        return bytes(capacity, Long.BYTES).asLongBuffer();
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static FloatBuffer createFloatBuffer(int capacity) {
        return bytes(capacity, Float.BYTES).asFloatBuffer();
    }

    /**
     * {@return a zeroed buffer in native order}
     *
     * @param capacity how many elements
     */
    public static DoubleBuffer createDoubleBuffer(int capacity) {
        return bytes(capacity, Double.BYTES).asDoubleBuffer();
    }

    /**
     * {@return a zeroed buffer}
     *
     * @param capacity how many elements
     */
    public static CLongBuffer createCLongBuffer(int capacity) {
        return CLongBuffer.allocateDirect(capacity);
    }

    /**
     * {@return a zeroed buffer}
     *
     * @param capacity how many elements
     */
    public static PointerBuffer createPointerBuffer(int capacity) {
        return PointerBuffer.allocateDirect(capacity);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(ByteBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(ShortBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(CharBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(IntBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(LongBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(FloatBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param buffer the buffer
     */
    public static void zeroBuffer(DoubleBuffer buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    /**
     * Zeroes the remaining elements.
     *
     * @param <T> its type
     * @param buffer the buffer
     */
    public static <T extends CustomBuffer<T>> void zeroBuffer(T buffer) {
        MemoryUtil.memSet(buffer, 0);
    }

    private static ByteBuffer bytes(int count, int elementSize) {
        return createByteBuffer(Checks.bufferSize(Checks.size(count, elementSize)));
    }
}
