package dev.ferrule.system;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Downcall;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.StructType;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.Views;
import dev.ferrule.internal.memory.BufferOwners;
import dev.ferrule.internal.memory.Heap;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.ValueLayout;
import java.nio.Buffer;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Allocates, views, copies and decodes native memory. Any thread may call these methods, and may free what another
 * allocated.
 *
 * <p>Buffers are returned in native byte order. A method that takes an NIO buffer throws
 * {@link IllegalArgumentException} for one on the Java heap, {@link UnsupportedOperationException} if it would write to
 * a read-only one, and {@link IndexOutOfBoundsException} for an offset beyond its capacity. An NIO buffer does not
 * notice that it was freed, except in debug mode. Raw addresses are never checked, and need not be aligned.
 */
@SuppressWarnings("UngroupedOverloads") // grouped by job, then by type
public final class MemoryUtil {
    /** The null address. */
    public static final long NULL = 0L;

    /** The size of a memory page, in bytes. */
    public static final int PAGE_SIZE = pageSize();

    /** The usual size of a cache line, in bytes. */
    public static final int CACHE_LINE_SIZE = 64;

    private static final String BUFFER = "This buffer";

    private MemoryUtil() {}

    private static int pageSize() {
        return Abi.WINDOWS || Platform.getArchitecture() == Platform.Architecture.X64
                ? 4096
                : (int) Downcall.call(Downcall.libc("getpagesize"));
    }

    // Allocation

    /**
     * {@return a block that is not zeroed, or NULL if there is no room}
     *
     * @param size how many bytes
     */
    public static long nmemAlloc(long size) {
        return Heap.malloc(size);
    }

    /**
     * {@return a block that is not zeroed}
     *
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemAllocChecked(long size) {
        return Heap.checked(nmemAlloc(size), size);
    }

    /**
     * {@return a zeroed block, or NULL if there is no room}
     *
     * @param num how many elements
     * @param size the size of one
     */
    public static long nmemCalloc(long num, long size) {
        return Heap.calloc(Checks.size(num, size));
    }

    /**
     * {@return a zeroed block}
     *
     * @param num how many elements
     * @param size the size of one
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemCallocChecked(long num, long size) {
        return Heap.checked(nmemCalloc(num, size), num * size);
    }

    /**
     * {@return a block of another size with the same contents, or NULL if there is no room}
     *
     * @param ptr the block, or NULL
     * @param size how many bytes
     */
    public static long nmemRealloc(long ptr, long size) {
        return Heap.realloc(ptr, size);
    }

    /**
     * {@return a block of another size with the same contents}
     *
     * @param ptr the block, or NULL
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemReallocChecked(long ptr, long size) {
        return Heap.checked(nmemRealloc(ptr, size), size);
    }

    /**
     * {@return an aligned block for {@link #nmemAlignedFree}, or NULL if there is no room}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static long nmemAlignedAlloc(long alignment, long size) {
        return Heap.mallocAligned(alignment, size);
    }

    /**
     * {@return an aligned block for {@link #nmemAlignedFree}}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemAlignedAllocChecked(long alignment, long size) {
        return Heap.checked(nmemAlignedAlloc(alignment, size), size);
    }

    /**
     * Frees a block by its address, unchecked.
     *
     * @param ptr the block, or NULL
     */
    public static void nmemFree(long ptr) {
        Heap.free(ptr);
    }

    /**
     * Frees a block from {@link #nmemAlignedAlloc}, unchecked.
     *
     * @param ptr the block, or NULL
     */
    public static void nmemAlignedFree(long ptr) {
        Heap.freeAligned(ptr);
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static ByteBuffer memAlloc(int size) {
        return HeapBuffers.malloc(size, Byte.BYTES);
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static ByteBuffer memCalloc(int num) {
        return HeapBuffers.calloc(num, Byte.BYTES);
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static ByteBuffer memRealloc(@Nullable ByteBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Byte.BYTES).position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static ShortBuffer memAllocShort(int size) {
        return HeapBuffers.malloc(size, Short.BYTES).asShortBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static ShortBuffer memCallocShort(int num) {
        return HeapBuffers.calloc(num, Short.BYTES).asShortBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static ShortBuffer memRealloc(@Nullable ShortBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Short.BYTES).asShortBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static CharBuffer memAllocChar(int size) {
        return HeapBuffers.malloc(size, Character.BYTES).asCharBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static CharBuffer memCallocChar(int num) {
        return HeapBuffers.calloc(num, Character.BYTES).asCharBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static CharBuffer memRealloc(@Nullable CharBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Character.BYTES).asCharBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static IntBuffer memAllocInt(int size) {
        return HeapBuffers.malloc(size, Integer.BYTES).asIntBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static IntBuffer memCallocInt(int num) {
        return HeapBuffers.calloc(num, Integer.BYTES).asIntBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static IntBuffer memRealloc(@Nullable IntBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Integer.BYTES).asIntBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static LongBuffer memAllocLong(int size) {
        return HeapBuffers.malloc(size, Long.BYTES).asLongBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static LongBuffer memCallocLong(int num) {
        return HeapBuffers.calloc(num, Long.BYTES).asLongBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static LongBuffer memRealloc(@Nullable LongBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Long.BYTES).asLongBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static FloatBuffer memAllocFloat(int size) {
        return HeapBuffers.malloc(size, Float.BYTES).asFloatBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static FloatBuffer memCallocFloat(int num) {
        return HeapBuffers.calloc(num, Float.BYTES).asFloatBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static FloatBuffer memRealloc(@Nullable FloatBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Float.BYTES).asFloatBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static DoubleBuffer memAllocDouble(int size) {
        return HeapBuffers.malloc(size, Double.BYTES).asDoubleBuffer();
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static DoubleBuffer memCallocDouble(int num) {
        return HeapBuffers.calloc(num, Double.BYTES).asDoubleBuffer();
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static DoubleBuffer memRealloc(@Nullable DoubleBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, size, Double.BYTES).asDoubleBuffer().position(HeapBuffers.position(ptr, size));
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     * @param size the size of one
     */
    public static ByteBuffer memCalloc(int num, int size) {
        return HeapBuffers.calloc(num, size);
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static CLongBuffer memAllocCLong(int size) {
        return Views.VIEWS.mallocArray(CLongBuffer.create(Views.UNPLACED, size), Pointer.CLONG_SIZE);
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static CLongBuffer memCallocCLong(int num) {
        return Views.VIEWS.callocArray(CLongBuffer.create(Views.UNPLACED, num), Pointer.CLONG_SIZE);
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static CLongBuffer memRealloc(@Nullable CLongBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, CLongBuffer.create(Views.UNPLACED, size));
    }

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static PointerBuffer memAllocPointer(int size) {
        return Views.VIEWS.mallocArray(PointerBuffer.create(Views.UNPLACED, size), Pointer.POINTER_SIZE);
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static PointerBuffer memCallocPointer(int num) {
        return Views.VIEWS.callocArray(PointerBuffer.create(Views.UNPLACED, num), Pointer.POINTER_SIZE);
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static PointerBuffer memRealloc(@Nullable PointerBuffer ptr, int size) {
        return HeapBuffers.realloc(ptr, PointerBuffer.create(Views.UNPLACED, size));
    }

    /**
     * {@return an aligned buffer that is not zeroed, for {@link #memAlignedFree}}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static ByteBuffer memAlignedAlloc(int alignment, int size) {
        return BufferOwners.adopt(nmemAlignedAllocChecked(alignment, size), size, true);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable Buffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable ByteBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable ShortBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable CharBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable IntBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable LongBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable FloatBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable DoubleBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable CustomBuffer<?> ptr) {
        if (ptr != null) {
            ptr.free();
        }
    }

    /**
     * Frees a buffer from {@link #memAlignedAlloc}.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memAlignedFree(@Nullable ByteBuffer ptr) {
        HeapBuffers.free(ptr);
    }

    // Addresses

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(Buffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(Buffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(ByteBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(ByteBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(ByteBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Byte.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable ByteBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(ShortBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(ShortBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(ShortBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Short.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable ShortBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(CharBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(CharBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(CharBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Character.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable CharBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(IntBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(IntBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(IntBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Integer.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable IntBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(LongBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(LongBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(LongBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Long.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable LongBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(FloatBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(FloatBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(FloatBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Float.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable FloatBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(DoubleBuffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(DoubleBuffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(DoubleBuffer buffer, int position) {
        return Nio.range(buffer, (long) position * Double.BYTES, 0, Args.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable DoubleBuffer buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(CustomBuffer<?> buffer) {
        return buffer.address();
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(CustomBuffer<?> buffer, int position) {
        return buffer.address(position);
    }

    /**
     * {@return the pointer's address, or NULL for null}
     *
     * @param pointer the pointer
     */
    public static long memAddressSafe(@Nullable Pointer pointer) {
        return pointer == null ? NULL : pointer.address();
    }

    // Views

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static ByteBuffer memByteBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Byte.BYTES);
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable ByteBuffer memByteBufferSafe(long address, int capacity) {
        return address == NULL ? null : memByteBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static ShortBuffer memShortBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Short.BYTES).asShortBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable ShortBuffer memShortBufferSafe(long address, int capacity) {
        return address == NULL ? null : memShortBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static CharBuffer memCharBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Character.BYTES).asCharBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable CharBuffer memCharBufferSafe(long address, int capacity) {
        return address == NULL ? null : memCharBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static IntBuffer memIntBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Integer.BYTES).asIntBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable IntBuffer memIntBufferSafe(long address, int capacity) {
        return address == NULL ? null : memIntBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static LongBuffer memLongBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Long.BYTES).asLongBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable LongBuffer memLongBufferSafe(long address, int capacity) {
        return address == NULL ? null : memLongBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static FloatBuffer memFloatBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Float.BYTES).asFloatBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable FloatBuffer memFloatBufferSafe(long address, int capacity) {
        return address == NULL ? null : memFloatBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static DoubleBuffer memDoubleBuffer(long address, int capacity) {
        return Nio.unowned(address, capacity, Double.BYTES).asDoubleBuffer();
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable DoubleBuffer memDoubleBufferSafe(long address, int capacity) {
        return address == NULL ? null : memDoubleBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static CLongBuffer memCLongBuffer(long address, int capacity) {
        return CLongBuffer.create(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable CLongBuffer memCLongBufferSafe(long address, int capacity) {
        return address == NULL ? null : memCLongBuffer(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, whose size and lifetime are not checked}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static PointerBuffer memPointerBuffer(long address, int capacity) {
        return PointerBuffer.create(address, capacity);
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable PointerBuffer memPointerBufferSafe(long address, int capacity) {
        return address == NULL ? null : memPointerBuffer(address, capacity);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(ShortBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(CharBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(IntBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(LongBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(FloatBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(DoubleBuffer buffer) {
        return Nio.asBytes(buffer);
    }

    /**
     * {@return a view of the remaining elements as bytes} Like any NIO buffer, it does not notice a free.
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(CustomBuffer<?> buffer) {
        return buffer.bytes(buffer.address(), buffer.remainingBytes());
    }

    /**
     * {@return a view of a struct as bytes} Like any NIO buffer, it does not notice a free.
     *
     * @param <T> its type
     * @param value the struct
     */
    public static <T extends Struct<T>> ByteBuffer memByteBuffer(T value) {
        Struct<?> struct = value;
        return struct.bytes(struct.readable(), struct.sizeof());
    }

    /**
     * {@return a view of a struct as a segment} It keeps collected memory alive and dies with an arena, but does not
     * notice a free or a pop.
     *
     * @param struct the struct
     */
    public static MemorySegment memSegment(Struct<?> struct) {
        return struct.segment(struct.readable(), struct.sizeof());
    }

    /**
     * {@return a view of the remaining elements as a segment} It keeps collected memory alive and dies with an arena,
     * but does not notice a free or a pop.
     *
     * @param buffer the buffer
     */
    public static MemorySegment memSegment(CustomBuffer<?> buffer) {
        return buffer.segment(buffer.address(), buffer.remainingBytes());
    }

    /**
     * {@return the layout of a struct, with its members' names} A bit field is part of an unnamed unit, and a struct
     * class of your own is so many bytes.
     *
     * @param struct the struct
     */
    public static MemoryLayout memLayout(Struct<?> struct) {
        StructType type = StructType.of(struct.getClass());
        return type != null ? type.layout() : MemoryLayout.sequenceLayout(struct.sizeof(), ValueLayout.JAVA_BYTE);
    }

    /**
     * {@return the layout of the remaining elements}
     *
     * @param buffer the buffer
     */
    public static SequenceLayout memLayout(StructBuffer<?, ?> buffer) {
        return MemoryLayout.sequenceLayout(buffer.remaining(), memLayout(buffer.getElementFactory()));
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memDuplicate(ByteBuffer buffer) {
        return buffer.duplicate().order(buffer.order());
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memSlice(ByteBuffer buffer) {
        return buffer.slice().order(buffer.order());
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static ByteBuffer memSlice(ByteBuffer buffer, int offset, int capacity) {
        return buffer.duplicate()
                .clear()
                .slice(sliceStart(buffer, offset, capacity), capacity)
                .order(buffer.order());
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ShortBuffer memDuplicate(ShortBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ShortBuffer memSlice(ShortBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static ShortBuffer memSlice(ShortBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static CharBuffer memDuplicate(CharBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static CharBuffer memSlice(CharBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static CharBuffer memSlice(CharBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static IntBuffer memDuplicate(IntBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static IntBuffer memSlice(IntBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static IntBuffer memSlice(IntBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static LongBuffer memDuplicate(LongBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static LongBuffer memSlice(LongBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static LongBuffer memSlice(LongBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static FloatBuffer memDuplicate(FloatBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static FloatBuffer memSlice(FloatBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static FloatBuffer memSlice(FloatBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static DoubleBuffer memDuplicate(DoubleBuffer buffer) {
        return buffer.duplicate();
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static DoubleBuffer memSlice(DoubleBuffer buffer) {
        return buffer.slice();
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static DoubleBuffer memSlice(DoubleBuffer buffer, int offset, int capacity) {
        return buffer.duplicate().clear().slice(sliceStart(buffer, offset, capacity), capacity);
    }

    /**
     * {@return a view of some elements}
     *
     * @param <T> its type
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static <T extends CustomBuffer<T>> T memSlice(T buffer, int offset, int capacity) {
        return buffer.slice(offset, capacity);
    }

    private static int sliceStart(Buffer buffer, int offset, int length) {
        return CustomBuffer.checkSlice(buffer.position(), buffer.limit(), buffer.capacity(), offset, length);
    }

    // Filling and copying

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(ByteBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(ShortBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(CharBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(IntBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(LongBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(FloatBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(DoubleBuffer ptr, int value) {
        BufferAccess.fill(ptr, value);
    }

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param <T> its type
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static <T extends CustomBuffer<T>> void memSet(T ptr, int value) {
        CustomBuffer<?> buffer = ptr;
        buffer.fill(buffer.address(), buffer.remainingBytes(), value);
    }

    /**
     * Fills the bytes of a struct.
     *
     * @param <T> its type
     * @param ptr the struct
     * @param value the byte, in the low 8 bits
     */
    public static <T extends Struct<T>> void memSet(T ptr, int value) {
        Struct<?> struct = ptr;
        struct.fill(struct.address, struct.sizeof(), value);
    }

    /**
     * Fills bytes at a raw address.
     *
     * @param ptr the address
     * @param value the byte, in the low 8 bits
     * @param bytes how many bytes
     */
    public static void memSet(long ptr, int value, long bytes) {
        Raw.fill(ptr, Checks.size(bytes), (byte) value);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, ByteBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ShortBuffer src, ShortBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(CharBuffer src, CharBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(IntBuffer src, IntBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(LongBuffer src, LongBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(FloatBuffer src, FloatBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(DoubleBuffer src, DoubleBuffer dst) {
        BufferAccess.copy(src, dst);
    }

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param <T> its type
     * @param src the source
     * @param dst the destination
     */
    public static <T extends CustomBuffer<T>> void memCopy(T src, T dst) {
        CustomBuffer<?> destination = dst;
        Checks.atLeast(dst.remaining(), src.remaining(), "dst");
        destination.copyFrom(src, src.remaining());
    }

    /**
     * Copies a struct.
     *
     * @param <T> its type
     * @param src the source
     * @param dst the destination
     */
    public static <T extends Struct<T>> void memCopy(T src, T dst) {
        Views.VIEWS.copy(src, dst);
    }

    /**
     * Copies bytes between raw addresses. The ranges may overlap.
     *
     * @param src the source
     * @param dst the destination
     * @param bytes how many bytes
     */
    public static void memCopy(long src, long dst, long bytes) {
        Raw.copy(src, dst, Checks.size(bytes));
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(byte[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(byte[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_BYTE, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, byte[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, byte[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_BYTE, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(byte[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(byte[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_BYTE, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, byte[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, byte[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_BYTE, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(short[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(short[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_SHORT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, short[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, short[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_SHORT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(short[] src, ShortBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(short[] src, ShortBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_SHORT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ShortBuffer src, short[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ShortBuffer src, short[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_SHORT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(short[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(short[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_SHORT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, short[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, short[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_SHORT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(char[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(char[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_CHAR_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, char[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, char[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_CHAR_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(char[] src, CharBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(char[] src, CharBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_CHAR_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(CharBuffer src, char[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(CharBuffer src, char[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_CHAR_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(char[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(char[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_CHAR_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, char[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, char[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_CHAR_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(int[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(int[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_INT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, int[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, int[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_INT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(int[] src, IntBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(int[] src, IntBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_INT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(IntBuffer src, int[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(IntBuffer src, int[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_INT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(int[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(int[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_INT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, int[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, int[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_INT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_LONG_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, long[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, long[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_LONG_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long[] src, LongBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long[] src, LongBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_LONG_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(LongBuffer src, long[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(LongBuffer src, long[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_LONG_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_LONG_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, long[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, long[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_LONG_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(float[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(float[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, float[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, float[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(float[] src, FloatBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(float[] src, FloatBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(FloatBuffer src, float[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(FloatBuffer src, float[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(float[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(float[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, float[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, float[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_FLOAT_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(double[] src, ByteBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(double[] src, ByteBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(ByteBuffer src, double[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(ByteBuffer src, double[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(double[] src, DoubleBuffer dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(double[] src, DoubleBuffer dst, int offset, int size) {
        BufferAccess.write(src, offset, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(DoubleBuffer src, double[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(DoubleBuffer src, double[] dst, int offset, int size) {
        BufferAccess.read(src, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, offset, size);
    }

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(double[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(double[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, double[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, double[] dst, int offset, int size) {
        Raw.read(src, ValueLayout.JAVA_DOUBLE_UNALIGNED, dst, offset, size);
    }

    // Single values

    /**
     * {@return the {@code boolean} at a raw address}
     *
     * @param ptr the address
     */
    public static boolean memGetBoolean(long ptr) {
        return Raw.getByte(ptr) != 0;
    }

    /**
     * Writes one {@code boolean} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutBoolean(long ptr, boolean value) {
        Raw.putByte(ptr, (byte) (value ? 1 : 0));
    }

    /**
     * {@return one {@code boolean} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static boolean memGetBoolean(ByteBuffer buffer, long offset) {
        return BufferAccess.getByte(buffer, offset) != 0;
    }

    /**
     * Writes one {@code boolean} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutBoolean(ByteBuffer buffer, long offset, boolean value) {
        BufferAccess.putByte(buffer, offset, (byte) (value ? 1 : 0));
    }

    /**
     * {@return the {@code byte} at a raw address}
     *
     * @param ptr the address
     */
    public static byte memGetByte(long ptr) {
        return Raw.getByte(ptr);
    }

    /**
     * Writes one {@code byte} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutByte(long ptr, byte value) {
        Raw.putByte(ptr, value);
    }

    /**
     * {@return the {@code short} at a raw address}
     *
     * @param ptr the address
     */
    public static short memGetShort(long ptr) {
        return Raw.getShort(ptr);
    }

    /**
     * Writes one {@code short} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutShort(long ptr, short value) {
        Raw.putShort(ptr, value);
    }

    /**
     * {@return one {@code short} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static short memGetShort(ByteBuffer buffer, long offset) {
        return BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one {@code short} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutShort(ByteBuffer buffer, long offset, short value) {
        BufferAccess.putShort(buffer, offset, value);
    }

    /**
     * {@return one {@code short} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static short memGetShortAtIndex(ByteBuffer buffer, int index) {
        return memGetShort(buffer, (long) index * Short.BYTES);
    }

    /**
     * Writes one {@code short} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutShortAtIndex(ByteBuffer buffer, int index, short value) {
        memPutShort(buffer, (long) index * Short.BYTES, value);
    }

    /**
     * {@return the {@code short} at a raw address}
     *
     * @param ptr the address
     */
    public static short memGetShortUnaligned(long ptr) {
        return Raw.getShort(ptr);
    }

    /**
     * Writes one {@code short} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutShortUnaligned(long ptr, short value) {
        Raw.putShort(ptr, value);
    }

    /**
     * {@return one {@code short} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static short memGetShortUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one {@code short} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutShortUnaligned(ByteBuffer buffer, long offset, short value) {
        BufferAccess.putShort(buffer, offset, value);
    }

    /**
     * {@return one {@code short} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static short memGetShortUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetShort(buffer, (long) index * Short.BYTES);
    }

    /**
     * Writes one {@code short} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutShortUnalignedAtIndex(ByteBuffer buffer, int index, short value) {
        memPutShort(buffer, (long) index * Short.BYTES, value);
    }

    /**
     * {@return the {@code char} at a raw address}
     *
     * @param ptr the address
     */
    public static char memGetChar(long ptr) {
        return (char) Raw.getShort(ptr);
    }

    /**
     * Writes one {@code char} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutChar(long ptr, char value) {
        Raw.putShort(ptr, (short) value);
    }

    /**
     * {@return one {@code char} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static char memGetChar(ByteBuffer buffer, long offset) {
        return (char) BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one {@code char} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutChar(ByteBuffer buffer, long offset, char value) {
        BufferAccess.putShort(buffer, offset, (short) value);
    }

    /**
     * {@return one {@code char} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static char memGetCharAtIndex(ByteBuffer buffer, int index) {
        return memGetChar(buffer, (long) index * Character.BYTES);
    }

    /**
     * Writes one {@code char} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutCharAtIndex(ByteBuffer buffer, int index, char value) {
        memPutChar(buffer, (long) index * Character.BYTES, value);
    }

    /**
     * {@return the {@code char} at a raw address}
     *
     * @param ptr the address
     */
    public static char memGetCharUnaligned(long ptr) {
        return (char) Raw.getShort(ptr);
    }

    /**
     * Writes one {@code char} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutCharUnaligned(long ptr, char value) {
        Raw.putShort(ptr, (short) value);
    }

    /**
     * {@return one {@code char} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static char memGetCharUnaligned(ByteBuffer buffer, long offset) {
        return (char) BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one {@code char} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutCharUnaligned(ByteBuffer buffer, long offset, char value) {
        BufferAccess.putShort(buffer, offset, (short) value);
    }

    /**
     * {@return one {@code char} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static char memGetCharUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetChar(buffer, (long) index * Character.BYTES);
    }

    /**
     * Writes one {@code char} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutCharUnalignedAtIndex(ByteBuffer buffer, int index, char value) {
        memPutChar(buffer, (long) index * Character.BYTES, value);
    }

    /**
     * {@return the {@code int} at a raw address}
     *
     * @param ptr the address
     */
    public static int memGetInt(long ptr) {
        return Raw.getInt(ptr);
    }

    /**
     * Writes one {@code int} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutInt(long ptr, int value) {
        Raw.putInt(ptr, value);
    }

    /**
     * {@return one {@code int} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static int memGetInt(ByteBuffer buffer, long offset) {
        return BufferAccess.getInt(buffer, offset);
    }

    /**
     * Writes one {@code int} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutInt(ByteBuffer buffer, long offset, int value) {
        BufferAccess.putInt(buffer, offset, value);
    }

    /**
     * {@return one {@code int} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static int memGetIntAtIndex(ByteBuffer buffer, int index) {
        return memGetInt(buffer, (long) index * Integer.BYTES);
    }

    /**
     * Writes one {@code int} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutIntAtIndex(ByteBuffer buffer, int index, int value) {
        memPutInt(buffer, (long) index * Integer.BYTES, value);
    }

    /**
     * {@return the {@code int} at a raw address}
     *
     * @param ptr the address
     */
    public static int memGetIntUnaligned(long ptr) {
        return Raw.getInt(ptr);
    }

    /**
     * Writes one {@code int} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutIntUnaligned(long ptr, int value) {
        Raw.putInt(ptr, value);
    }

    /**
     * {@return one {@code int} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static int memGetIntUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getInt(buffer, offset);
    }

    /**
     * Writes one {@code int} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutIntUnaligned(ByteBuffer buffer, long offset, int value) {
        BufferAccess.putInt(buffer, offset, value);
    }

    /**
     * {@return one {@code int} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static int memGetIntUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetInt(buffer, (long) index * Integer.BYTES);
    }

    /**
     * Writes one {@code int} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutIntUnalignedAtIndex(ByteBuffer buffer, int index, int value) {
        memPutInt(buffer, (long) index * Integer.BYTES, value);
    }

    /**
     * {@return the {@code long} at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetLong(long ptr) {
        return Raw.getLong(ptr);
    }

    /**
     * Writes one {@code long} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutLong(long ptr, long value) {
        Raw.putLong(ptr, value);
    }

    /**
     * {@return one {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetLong(ByteBuffer buffer, long offset) {
        return BufferAccess.getLong(buffer, offset);
    }

    /**
     * Writes one {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutLong(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putLong(buffer, offset, value);
    }

    /**
     * {@return one {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetLongAtIndex(ByteBuffer buffer, int index) {
        return memGetLong(buffer, (long) index * Long.BYTES);
    }

    /**
     * Writes one {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutLongAtIndex(ByteBuffer buffer, int index, long value) {
        memPutLong(buffer, (long) index * Long.BYTES, value);
    }

    /**
     * {@return the {@code long} at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetLongUnaligned(long ptr) {
        return Raw.getLong(ptr);
    }

    /**
     * Writes one {@code long} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutLongUnaligned(long ptr, long value) {
        Raw.putLong(ptr, value);
    }

    /**
     * {@return one {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetLongUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getLong(buffer, offset);
    }

    /**
     * Writes one {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutLongUnaligned(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putLong(buffer, offset, value);
    }

    /**
     * {@return one {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetLongUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetLong(buffer, (long) index * Long.BYTES);
    }

    /**
     * Writes one {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutLongUnalignedAtIndex(ByteBuffer buffer, int index, long value) {
        memPutLong(buffer, (long) index * Long.BYTES, value);
    }

    /**
     * {@return the {@code float} at a raw address}
     *
     * @param ptr the address
     */
    public static float memGetFloat(long ptr) {
        return Raw.getFloat(ptr);
    }

    /**
     * Writes one {@code float} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutFloat(long ptr, float value) {
        Raw.putFloat(ptr, value);
    }

    /**
     * {@return one {@code float} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static float memGetFloat(ByteBuffer buffer, long offset) {
        return BufferAccess.getFloat(buffer, offset);
    }

    /**
     * Writes one {@code float} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutFloat(ByteBuffer buffer, long offset, float value) {
        BufferAccess.putFloat(buffer, offset, value);
    }

    /**
     * {@return one {@code float} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static float memGetFloatAtIndex(ByteBuffer buffer, int index) {
        return memGetFloat(buffer, (long) index * Float.BYTES);
    }

    /**
     * Writes one {@code float} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutFloatAtIndex(ByteBuffer buffer, int index, float value) {
        memPutFloat(buffer, (long) index * Float.BYTES, value);
    }

    /**
     * {@return the {@code float} at a raw address}
     *
     * @param ptr the address
     */
    public static float memGetFloatUnaligned(long ptr) {
        return Raw.getFloat(ptr);
    }

    /**
     * Writes one {@code float} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutFloatUnaligned(long ptr, float value) {
        Raw.putFloat(ptr, value);
    }

    /**
     * {@return one {@code float} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static float memGetFloatUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getFloat(buffer, offset);
    }

    /**
     * Writes one {@code float} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutFloatUnaligned(ByteBuffer buffer, long offset, float value) {
        BufferAccess.putFloat(buffer, offset, value);
    }

    /**
     * {@return one {@code float} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static float memGetFloatUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetFloat(buffer, (long) index * Float.BYTES);
    }

    /**
     * Writes one {@code float} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutFloatUnalignedAtIndex(ByteBuffer buffer, int index, float value) {
        memPutFloat(buffer, (long) index * Float.BYTES, value);
    }

    /**
     * {@return the {@code double} at a raw address}
     *
     * @param ptr the address
     */
    public static double memGetDouble(long ptr) {
        return Raw.getDouble(ptr);
    }

    /**
     * Writes one {@code double} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutDouble(long ptr, double value) {
        Raw.putDouble(ptr, value);
    }

    /**
     * {@return one {@code double} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static double memGetDouble(ByteBuffer buffer, long offset) {
        return BufferAccess.getDouble(buffer, offset);
    }

    /**
     * Writes one {@code double} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutDouble(ByteBuffer buffer, long offset, double value) {
        BufferAccess.putDouble(buffer, offset, value);
    }

    /**
     * {@return one {@code double} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static double memGetDoubleAtIndex(ByteBuffer buffer, int index) {
        return memGetDouble(buffer, (long) index * Double.BYTES);
    }

    /**
     * Writes one {@code double} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutDoubleAtIndex(ByteBuffer buffer, int index, double value) {
        memPutDouble(buffer, (long) index * Double.BYTES, value);
    }

    /**
     * {@return the {@code double} at a raw address}
     *
     * @param ptr the address
     */
    public static double memGetDoubleUnaligned(long ptr) {
        return Raw.getDouble(ptr);
    }

    /**
     * Writes one {@code double} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutDoubleUnaligned(long ptr, double value) {
        Raw.putDouble(ptr, value);
    }

    /**
     * {@return one {@code double} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static double memGetDoubleUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getDouble(buffer, offset);
    }

    /**
     * Writes one {@code double} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutDoubleUnaligned(ByteBuffer buffer, long offset, double value) {
        BufferAccess.putDouble(buffer, offset, value);
    }

    /**
     * {@return one {@code double} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static double memGetDoubleUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetDouble(buffer, (long) index * Double.BYTES);
    }

    /**
     * Writes one {@code double} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutDoubleUnalignedAtIndex(ByteBuffer buffer, int index, double value) {
        memPutDouble(buffer, (long) index * Double.BYTES, value);
    }

    /**
     * {@return the C {@code long} at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetCLong(long ptr) {
        return Raw.getCLong(ptr);
    }

    /**
     * Writes one C {@code long} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutCLong(long ptr, long value) {
        Raw.putCLong(ptr, value);
    }

    /**
     * {@return one C {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetCLong(ByteBuffer buffer, long offset) {
        return BufferAccess.getCLong(buffer, offset);
    }

    /**
     * Writes one C {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutCLong(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putCLong(buffer, offset, value);
    }

    /**
     * {@return one C {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetCLongAtIndex(ByteBuffer buffer, int index) {
        return memGetCLong(buffer, (long) index * Pointer.CLONG_SIZE);
    }

    /**
     * Writes one C {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutCLongAtIndex(ByteBuffer buffer, int index, long value) {
        memPutCLong(buffer, (long) index * Pointer.CLONG_SIZE, value);
    }

    /**
     * {@return the C {@code long} at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetCLongUnaligned(long ptr) {
        return Raw.getCLong(ptr);
    }

    /**
     * Writes one C {@code long} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutCLongUnaligned(long ptr, long value) {
        Raw.putCLong(ptr, value);
    }

    /**
     * {@return one C {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetCLongUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getCLong(buffer, offset);
    }

    /**
     * Writes one C {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutCLongUnaligned(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putCLong(buffer, offset, value);
    }

    /**
     * {@return one C {@code long} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetCLongUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetCLong(buffer, (long) index * Pointer.CLONG_SIZE);
    }

    /**
     * Writes one C {@code long} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutCLongUnalignedAtIndex(ByteBuffer buffer, int index, long value) {
        memPutCLong(buffer, (long) index * Pointer.CLONG_SIZE, value);
    }

    /**
     * {@return the pointer at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetAddress(long ptr) {
        return Raw.getLong(ptr);
    }

    /**
     * Writes one pointer to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutAddress(long ptr, long value) {
        Raw.putLong(ptr, value);
    }

    /**
     * {@return one pointer from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetAddress(ByteBuffer buffer, long offset) {
        return BufferAccess.getLong(buffer, offset);
    }

    /**
     * Writes one pointer to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutAddress(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putLong(buffer, offset, value);
    }

    /**
     * {@return one pointer from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetAddressAtIndex(ByteBuffer buffer, int index) {
        return memGetAddress(buffer, (long) index * Pointer.POINTER_SIZE);
    }

    /**
     * Writes one pointer to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAddressAtIndex(ByteBuffer buffer, int index, long value) {
        memPutAddress(buffer, (long) index * Pointer.POINTER_SIZE, value);
    }

    /**
     * {@return the pointer at a raw address}
     *
     * @param ptr the address
     */
    public static long memGetAddressUnaligned(long ptr) {
        return Raw.getLong(ptr);
    }

    /**
     * Writes one pointer to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutAddressUnaligned(long ptr, long value) {
        Raw.putLong(ptr, value);
    }

    /**
     * {@return one pointer from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGetAddressUnaligned(ByteBuffer buffer, long offset) {
        return BufferAccess.getLong(buffer, offset);
    }

    /**
     * Writes one pointer to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutAddressUnaligned(ByteBuffer buffer, long offset, long value) {
        BufferAccess.putLong(buffer, offset, value);
    }

    /**
     * {@return one pointer from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetAddressUnalignedAtIndex(ByteBuffer buffer, int index) {
        return memGetAddress(buffer, (long) index * Pointer.POINTER_SIZE);
    }

    /**
     * Writes one pointer to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAddressUnalignedAtIndex(ByteBuffer buffer, int index, long value) {
        memPutAddress(buffer, (long) index * Pointer.POINTER_SIZE, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static byte memGet(ByteBuffer buffer, long offset) {
        return BufferAccess.getByte(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(ByteBuffer buffer, long offset, byte value) {
        BufferAccess.putByte(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static short memGet(ShortBuffer buffer, long offset) {
        return BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(ShortBuffer buffer, long offset, short value) {
        BufferAccess.putShort(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static short memGetAtIndex(ShortBuffer buffer, int index) {
        return memGet(buffer, (long) index * Short.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(ShortBuffer buffer, int index, short value) {
        memPut(buffer, (long) index * Short.BYTES, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static char memGet(CharBuffer buffer, long offset) {
        return (char) BufferAccess.getShort(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(CharBuffer buffer, long offset, char value) {
        BufferAccess.putShort(buffer, offset, (short) value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static char memGetAtIndex(CharBuffer buffer, int index) {
        return memGet(buffer, (long) index * Character.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(CharBuffer buffer, int index, char value) {
        memPut(buffer, (long) index * Character.BYTES, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static int memGet(IntBuffer buffer, long offset) {
        return BufferAccess.getInt(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(IntBuffer buffer, long offset, int value) {
        BufferAccess.putInt(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static int memGetAtIndex(IntBuffer buffer, int index) {
        return memGet(buffer, (long) index * Integer.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(IntBuffer buffer, int index, int value) {
        memPut(buffer, (long) index * Integer.BYTES, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static long memGet(LongBuffer buffer, long offset) {
        return BufferAccess.getLong(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(LongBuffer buffer, long offset, long value) {
        BufferAccess.putLong(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static long memGetAtIndex(LongBuffer buffer, int index) {
        return memGet(buffer, (long) index * Long.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(LongBuffer buffer, int index, long value) {
        memPut(buffer, (long) index * Long.BYTES, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static float memGet(FloatBuffer buffer, long offset) {
        return BufferAccess.getFloat(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(FloatBuffer buffer, long offset, float value) {
        BufferAccess.putFloat(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static float memGetAtIndex(FloatBuffer buffer, int index) {
        return memGet(buffer, (long) index * Float.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(FloatBuffer buffer, int index, float value) {
        memPut(buffer, (long) index * Float.BYTES, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static double memGet(DoubleBuffer buffer, long offset) {
        return BufferAccess.getDouble(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(DoubleBuffer buffer, long offset, double value) {
        BufferAccess.putDouble(buffer, offset, value);
    }

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static double memGetAtIndex(DoubleBuffer buffer, int index) {
        return memGet(buffer, (long) index * Double.BYTES);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(DoubleBuffer buffer, int index, double value) {
        memPut(buffer, (long) index * Double.BYTES, value);
    }

    // Text

    /**
     * {@return the text as ASCII with a NUL, for {@code memFree}}
     *
     * @param text the text
     */
    public static ByteBuffer memASCII(CharSequence text) {
        return memASCII(text, true);
    }

    /**
     * {@return the text as ASCII, for {@code memFree}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer memASCII(CharSequence text, boolean nullTerminated) {
        return TextBuffers.allocate(Text.ASCII, text, nullTerminated);
    }

    /**
     * {@return the text as ASCII with a NUL, for {@code memFree}, or null for null}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer memASCIISafe(@Nullable CharSequence text) {
        return memASCIISafe(text, true);
    }

    /**
     * {@return the text as ASCII, for {@code memFree}, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer memASCIISafe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : memASCII(text, nullTerminated);
    }

    /**
     * Writes text as ASCII at a buffer's position, which does not move.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit before the limit
     */
    public static int memASCII(CharSequence text, boolean nullTerminated, ByteBuffer target) {
        return TextBuffers.write(Text.ASCII, text, nullTerminated, target, target.position(), target.limit());
    }

    /**
     * Writes text as ASCII into a buffer.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @param offset bytes from the buffer's start
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit the capacity
     */
    public static int memASCII(CharSequence text, boolean nullTerminated, ByteBuffer target, int offset) {
        return TextBuffers.write(Text.ASCII, text, nullTerminated, target, offset, target.capacity());
    }

    /**
     * {@return how many bytes the text takes as ASCII}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static int memLengthASCII(CharSequence text, boolean nullTerminated) {
        return Text.ASCII.size(text, nullTerminated);
    }

    /**
     * {@return the ASCII text at a raw address, up to its NUL}
     *
     * @param address the address
     */
    public static String memASCII(long address) {
        return Text.ASCII.decode(address);
    }

    /**
     * {@return the ASCII text at a raw address}
     *
     * @param address the address
     * @param length how many bytes
     */
    public static String memASCII(long address, int length) {
        return Text.ASCII.decode(length == 0 ? address : Checks.required(address, "address"), length);
    }

    /**
     * {@return the remaining bytes, as ASCII text}
     *
     * @param buffer the buffer
     */
    public static String memASCII(ByteBuffer buffer) {
        return TextBuffers.read(Text.ASCII, buffer, buffer.position(), buffer.remaining());
    }

    /**
     * {@return the ASCII text at a buffer's position}
     *
     * @param buffer the buffer
     * @param length how many bytes
     */
    public static String memASCII(ByteBuffer buffer, int length) {
        return memASCII(buffer, length, buffer.position());
    }

    /**
     * {@return ASCII text from a buffer}
     *
     * @param buffer the buffer
     * @param length how many bytes
     * @param offset bytes from the buffer's start
     */
    public static String memASCII(ByteBuffer buffer, int length, int offset) {
        return TextBuffers.read(Text.ASCII, buffer, offset, length);
    }

    /**
     * {@return the ASCII text at a raw address, up to its NUL, or null for NULL}
     *
     * @param address the address
     */
    public static @Nullable String memASCIISafe(long address) {
        return address == NULL ? null : memASCII(address);
    }

    /**
     * {@return the ASCII text at a raw address, or null for NULL}
     *
     * @param address the address
     * @param length how many bytes
     */
    public static @Nullable String memASCIISafe(long address, int length) {
        return address == NULL ? null : memASCII(address, length);
    }

    /**
     * {@return the remaining bytes, as ASCII text, or null for null}
     *
     * @param buffer the buffer
     */
    public static @Nullable String memASCIISafe(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : memASCII(buffer);
    }

    /**
     * {@return the text as UTF-8 with a NUL, for {@code memFree}}
     *
     * @param text the text
     */
    public static ByteBuffer memUTF8(CharSequence text) {
        return memUTF8(text, true);
    }

    /**
     * {@return the text as UTF-8, for {@code memFree}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer memUTF8(CharSequence text, boolean nullTerminated) {
        return TextBuffers.allocate(Text.UTF8, text, nullTerminated);
    }

    /**
     * {@return the text as UTF-8 with a NUL, for {@code memFree}, or null for null}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer memUTF8Safe(@Nullable CharSequence text) {
        return memUTF8Safe(text, true);
    }

    /**
     * {@return the text as UTF-8, for {@code memFree}, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer memUTF8Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : memUTF8(text, nullTerminated);
    }

    /**
     * Writes text as UTF-8 at a buffer's position, which does not move.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit before the limit
     */
    public static int memUTF8(CharSequence text, boolean nullTerminated, ByteBuffer target) {
        return TextBuffers.write(Text.UTF8, text, nullTerminated, target, target.position(), target.limit());
    }

    /**
     * Writes text as UTF-8 into a buffer.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @param offset bytes from the buffer's start
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit the capacity
     */
    public static int memUTF8(CharSequence text, boolean nullTerminated, ByteBuffer target, int offset) {
        return TextBuffers.write(Text.UTF8, text, nullTerminated, target, offset, target.capacity());
    }

    /**
     * {@return how many bytes the text takes as UTF-8}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static int memLengthUTF8(CharSequence text, boolean nullTerminated) {
        return Text.UTF8.size(text, nullTerminated);
    }

    /**
     * {@return the UTF-8 text at a raw address, up to its NUL}
     *
     * @param address the address
     */
    public static String memUTF8(long address) {
        return Text.UTF8.decode(address);
    }

    /**
     * {@return the UTF-8 text at a raw address}
     *
     * @param address the address
     * @param length how many bytes
     */
    public static String memUTF8(long address, int length) {
        return Text.UTF8.decode(length == 0 ? address : Checks.required(address, "address"), length);
    }

    /**
     * {@return the remaining bytes, as UTF-8 text}
     *
     * @param buffer the buffer
     */
    public static String memUTF8(ByteBuffer buffer) {
        return TextBuffers.read(Text.UTF8, buffer, buffer.position(), buffer.remaining());
    }

    /**
     * {@return the UTF-8 text at a buffer's position}
     *
     * @param buffer the buffer
     * @param length how many bytes
     */
    public static String memUTF8(ByteBuffer buffer, int length) {
        return memUTF8(buffer, length, buffer.position());
    }

    /**
     * {@return UTF-8 text from a buffer}
     *
     * @param buffer the buffer
     * @param length how many bytes
     * @param offset bytes from the buffer's start
     */
    public static String memUTF8(ByteBuffer buffer, int length, int offset) {
        return TextBuffers.read(Text.UTF8, buffer, offset, length);
    }

    /**
     * {@return the UTF-8 text at a raw address, up to its NUL, or null for NULL}
     *
     * @param address the address
     */
    public static @Nullable String memUTF8Safe(long address) {
        return address == NULL ? null : memUTF8(address);
    }

    /**
     * {@return the UTF-8 text at a raw address, or null for NULL}
     *
     * @param address the address
     * @param length how many bytes
     */
    public static @Nullable String memUTF8Safe(long address, int length) {
        return address == NULL ? null : memUTF8(address, length);
    }

    /**
     * {@return the remaining bytes, as UTF-8 text, or null for null}
     *
     * @param buffer the buffer
     */
    public static @Nullable String memUTF8Safe(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : memUTF8(buffer);
    }

    /**
     * {@return the text as UTF-16 with a NUL, for {@code memFree}}
     *
     * @param text the text
     */
    public static ByteBuffer memUTF16(CharSequence text) {
        return memUTF16(text, true);
    }

    /**
     * {@return the text as UTF-16, for {@code memFree}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer memUTF16(CharSequence text, boolean nullTerminated) {
        return TextBuffers.allocate(Text.UTF16, text, nullTerminated);
    }

    /**
     * {@return the text as UTF-16 with a NUL, for {@code memFree}, or null for null}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer memUTF16Safe(@Nullable CharSequence text) {
        return memUTF16Safe(text, true);
    }

    /**
     * {@return the text as UTF-16, for {@code memFree}, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer memUTF16Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : memUTF16(text, nullTerminated);
    }

    /**
     * Writes text as UTF-16 at a buffer's position, which does not move.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit before the limit
     */
    public static int memUTF16(CharSequence text, boolean nullTerminated, ByteBuffer target) {
        return TextBuffers.write(Text.UTF16, text, nullTerminated, target, target.position(), target.limit());
    }

    /**
     * Writes text as UTF-16 into a buffer.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @param offset bytes from the buffer's start
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit the capacity
     */
    public static int memUTF16(CharSequence text, boolean nullTerminated, ByteBuffer target, int offset) {
        return TextBuffers.write(Text.UTF16, text, nullTerminated, target, offset, target.capacity());
    }

    /**
     * {@return how many bytes the text takes as UTF-16}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static int memLengthUTF16(CharSequence text, boolean nullTerminated) {
        return Text.UTF16.size(text, nullTerminated);
    }

    /**
     * {@return the UTF-16 text at a raw address, up to its NUL}
     *
     * @param address the address
     */
    public static String memUTF16(long address) {
        return Text.UTF16.decode(address);
    }

    /**
     * {@return the UTF-16 text at a raw address}
     *
     * @param address the address
     * @param length how many characters
     */
    public static String memUTF16(long address, int length) {
        return Text.UTF16.decode(
                length == 0 ? address : Checks.required(address, "address"), Checks.bufferSize(2L * length));
    }

    /**
     * {@return the remaining bytes, as UTF-16 text}
     *
     * @param buffer the buffer
     */
    public static String memUTF16(ByteBuffer buffer) {
        return TextBuffers.read(Text.UTF16, buffer, buffer.position(), buffer.remaining());
    }

    /**
     * {@return the UTF-16 text at a buffer's position}
     *
     * @param buffer the buffer
     * @param length how many characters
     */
    public static String memUTF16(ByteBuffer buffer, int length) {
        return memUTF16(buffer, length, buffer.position());
    }

    /**
     * {@return UTF-16 text from a buffer}
     *
     * @param buffer the buffer
     * @param length how many characters
     * @param offset bytes from the buffer's start
     */
    public static String memUTF16(ByteBuffer buffer, int length, int offset) {
        return TextBuffers.read(Text.UTF16, buffer, offset, Checks.bufferSize(2L * length));
    }

    /**
     * {@return the UTF-16 text at a raw address, up to its NUL, or null for NULL}
     *
     * @param address the address
     */
    public static @Nullable String memUTF16Safe(long address) {
        return address == NULL ? null : memUTF16(address);
    }

    /**
     * {@return the UTF-16 text at a raw address, or null for NULL}
     *
     * @param address the address
     * @param length how many characters
     */
    public static @Nullable String memUTF16Safe(long address, int length) {
        return address == NULL ? null : memUTF16(address, length);
    }

    /**
     * {@return the remaining bytes, as UTF-16 text, or null for null}
     *
     * @param buffer the buffer
     */
    public static @Nullable String memUTF16Safe(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : memUTF16(buffer);
    }

    /**
     * {@return how many of the remaining bytes come before the first NUL byte}
     *
     * @param buffer the buffer
     */
    public static int memLengthNT1(ByteBuffer buffer) {
        return TextBuffers.length(Text.UTF8, buffer);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first NUL byte}
     *
     * @param address the address
     */
    public static ByteBuffer memByteBufferNT1(long address) {
        return memByteBufferNT1(address, Integer.MAX_VALUE);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first NUL byte}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static ByteBuffer memByteBufferNT1(long address, int maxLength) {
        return memByteBuffer(address, Text.UTF8.length(Checks.required(address, "address"), maxLength));
    }

    /**
     * {@return as {@link #memByteBufferNT1(long)}, but null for NULL}
     *
     * @param address the address
     */
    public static @Nullable ByteBuffer memByteBufferNT1Safe(long address) {
        return memByteBufferNT1Safe(address, Integer.MAX_VALUE);
    }

    /**
     * {@return as {@link #memByteBufferNT1(long, int)}, but null for NULL}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static @Nullable ByteBuffer memByteBufferNT1Safe(long address, int maxLength) {
        return address == NULL ? null : memByteBufferNT1(address, maxLength);
    }

    /**
     * {@return how many of the remaining bytes come before the first 16-bit NUL}
     *
     * @param buffer the buffer
     */
    public static int memLengthNT2(ByteBuffer buffer) {
        return TextBuffers.length(Text.UTF16, buffer);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first 16-bit NUL}
     *
     * @param address the address
     */
    public static ByteBuffer memByteBufferNT2(long address) {
        return memByteBufferNT2(address, Integer.MAX_VALUE);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first 16-bit NUL}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static ByteBuffer memByteBufferNT2(long address, int maxLength) {
        return memByteBuffer(address, Text.UTF16.length(Checks.required(address, "address"), maxLength));
    }

    /**
     * {@return as {@link #memByteBufferNT2(long)}, but null for NULL}
     *
     * @param address the address
     */
    public static @Nullable ByteBuffer memByteBufferNT2Safe(long address) {
        return memByteBufferNT2Safe(address, Integer.MAX_VALUE);
    }

    /**
     * {@return as {@link #memByteBufferNT2(long, int)}, but null for NULL}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static @Nullable ByteBuffer memByteBufferNT2Safe(long address, int maxLength) {
        return address == NULL ? null : memByteBufferNT2(address, maxLength);
    }
}
