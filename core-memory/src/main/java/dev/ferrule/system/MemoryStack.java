package dev.ferrule.system;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.Views;
import dev.ferrule.internal.memory.Pointers;
import dev.ferrule.internal.memory.Stack;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fast native memory for short lives. All that is allocated in a frame is released when the frame is popped:
 *
 * {@snippet :
 * try (MemoryStack stack = MemoryStack.stackPush()) {
 *     IntBuffer count = stack.mallocInt(1);
 * }
 * }
 *
 * <p>After the pop, structs and pointer buffers from the frame throw {@link IllegalStateException}. NIO buffers do so
 * only in debug mode. Nothing from a stack may be freed by hand.
 *
 * <p>Each thread has a stack, which only that thread may push, pop and allocate from; any thread may use the memory. It
 * grows without moving anything, up to {@code -Dferrule.stack.ceiling} bytes (64 MiB by default). An allocation beyond
 * that throws {@link OutOfMemoryError}, and a negative size throws {@link IllegalArgumentException}.
 */
@SuppressWarnings("UngroupedOverloads") // grouped by type
public class MemoryStack extends Pointer.Default implements AutoCloseable {
    final Stack memory;

    MemoryStack(Stack memory) {
        super(memory.base());
        this.memory = memory;
    }

    /** {@return a stack that grows as a thread's does, and belongs to no thread} */
    public static MemoryStack create() {
        return new MemoryStack(Stack.allocate(ThreadStacks.FIRST_CHUNK, ThreadStacks.CEILING, null));
    }

    /**
     * {@return a stack of a fixed size, which belongs to no thread}
     *
     * @param capacity how many bytes
     */
    public static MemoryStack create(int capacity) {
        return new MemoryStack(Stack.allocate(Checks.capacity(capacity), capacity, null));
    }

    /**
     * {@return a stack of a fixed size over a buffer's remaining bytes} The stack does not notice if they are freed.
     *
     * @param buffer the buffer
     */
    public static MemoryStack create(ByteBuffer buffer) {
        return new MemoryStack(
                Stack.over(Nio.address(buffer, "The stack's buffer", Args.OUT), buffer.remaining(), buffer));
    }

    /**
     * {@return a stack of a fixed size over a raw address}
     *
     * @param address the address
     * @param size how many bytes
     */
    public static MemoryStack ncreate(long address, int size) {
        return new MemoryStack(Stack.over(Checks.required(address, "address"), Checks.capacity(size), null));
    }

    /** {@return this thread's stack} */
    public static MemoryStack stackGet() {
        return ThreadStacks.current();
    }

    /**
     * Pushes a frame on this thread's stack.
     *
     * @return the stack, whose {@link #close()} pops the frame
     */
    public static MemoryStack stackPush() {
        MemoryStack own = stackGet();
        own.memory.push();
        return own;
    }

    /**
     * Pops a frame from this thread's stack.
     *
     * @return the stack
     */
    public static MemoryStack stackPop() {
        return stackGet().pop();
    }

    /**
     * Starts a frame.
     *
     * @return this stack, whose {@link #close()} pops the frame
     */
    public MemoryStack push() {
        memory.checkThread();
        memory.push();
        return this;
    }

    /**
     * Ends the newest frame, and the life of all that was allocated in it.
     *
     * @return this stack
     * @throws IllegalStateException if there is no frame
     */
    public MemoryStack pop() {
        memory.pop();
        return this;
    }

    /** Calls {@link #pop()}. */
    @Override
    public void close() {
        memory.pop();
    }

    /**
     * {@return the address that {@link #getPointer()} is an offset from} For a stack of a fixed size, that is where
     * its memory starts; for one that grows, there need be no memory there.
     */
    public long getAddress() {
        return getPointerAddress() - getPointer();
    }

    /** {@return the most bytes that the stack can hold} */
    public int getSize() {
        return memory.ceiling;
    }

    /** {@return how many frames are open} */
    public int getFrameIndex() {
        return memory.depth();
    }

    /** {@return the address of the latest allocation} */
    public long getPointerAddress() {
        return memory.top;
    }

    /** {@return how many bytes are free} It falls with each allocation, across all of the stack's chunks. */
    public int getPointer() {
        return (int) (memory.ceiling - memory.used());
    }

    /**
     * Gives back what was allocated since {@link #getPointer()} had a value. Views of that memory do not notice.
     *
     * @param pointer that value
     */
    public void setPointer(int pointer) {
        memory.setUsed(memory.ceiling - Objects.checkIndex(pointer, memory.ceiling + 1L));
    }

    /**
     * {@return the address of bytes that are aligned for a pointer, and not zeroed}
     *
     * @param size how many bytes
     */
    public long nmalloc(int size) {
        return nmalloc(POINTER_SIZE, size);
    }

    /**
     * {@return the address of bytes that are not zeroed}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public long nmalloc(int alignment, int size) {
        return memory.allocate(Checks.size(size), (int) Checks.alignment(alignment));
    }

    /**
     * {@return the address of zeroed elements}
     *
     * @param alignment the alignment, a power of two
     * @param num how many elements
     * @param size the size of one
     */
    public long ncalloc(int alignment, int num, int size) {
        long bytes = Checks.size(num, size);
        long start = memory.allocate(bytes, (int) Checks.alignment(alignment));
        Raw.zero(start, bytes);
        return start;
    }

    /**
     * {@return bytes that are not zeroed}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public ByteBuffer malloc(int alignment, int size) {
        long start = nmalloc(alignment, size);
        return memory.views().bytes(start, size);
    }

    /**
     * {@return zeroed bytes}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public ByteBuffer calloc(int alignment, int size) {
        long start = ncalloc(alignment, size, 1);
        return memory.views().bytes(start, size);
    }

    /**
     * {@return bytes that are aligned for a pointer, and not zeroed}
     *
     * @param size how many bytes
     */
    public ByteBuffer malloc(int size) {
        return malloc(POINTER_SIZE, size);
    }

    /**
     * {@return zeroed bytes that are aligned for a pointer}
     *
     * @param size how many bytes
     */
    public ByteBuffer calloc(int size) {
        return calloc(POINTER_SIZE, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nbyte(byte value) {
        long start = memory.reserve(1, Byte.BYTES);
        Raw.putByte(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public ByteBuffer bytes(byte x) {
        return malloc(1).put(0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public ByteBuffer bytes(byte x, byte y) {
        return malloc(2).put(0, x).put(1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public ByteBuffer bytes(byte x, byte y, byte z) {
        return malloc(3).put(0, x).put(1, y).put(2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public ByteBuffer bytes(byte x, byte y, byte z, byte w) {
        return malloc(4).put(0, x).put(1, y).put(2, z).put(3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public ByteBuffer bytes(byte... values) {
        return malloc(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public ShortBuffer mallocShort(int size) {
        long start = memory.reserve(size, Short.BYTES);
        return memory.views().shorts(start, size);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public ShortBuffer callocShort(int size) {
        long start = ncalloc(Short.BYTES, size, Short.BYTES);
        return memory.views().shorts(start, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nshort(short value) {
        long start = memory.reserve(1, Short.BYTES);
        Raw.putShort(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public ShortBuffer shorts(short x) {
        return mallocShort(1).put(0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public ShortBuffer shorts(short x, short y) {
        return mallocShort(2).put(0, x).put(1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public ShortBuffer shorts(short x, short y, short z) {
        return mallocShort(3).put(0, x).put(1, y).put(2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public ShortBuffer shorts(short x, short y, short z, short w) {
        return mallocShort(4).put(0, x).put(1, y).put(2, z).put(3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public ShortBuffer shorts(short... values) {
        return mallocShort(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public IntBuffer mallocInt(int size) {
        return StackBuffers.ints(memory, size);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public IntBuffer callocInt(int size) {
        long start = ncalloc(Integer.BYTES, size, Integer.BYTES);
        return memory.views().ints(start, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nint(int value) {
        long start = memory.reserve(1, Integer.BYTES);
        Raw.putInt(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public IntBuffer ints(int x) {
        return put(StackBuffers.ints(memory, 1), 0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public IntBuffer ints(int x, int y) {
        return put(put(StackBuffers.ints(memory, 2), 0, x), 1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public IntBuffer ints(int x, int y, int z) {
        return put(put(put(StackBuffers.ints(memory, 3), 0, x), 1, y), 2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public IntBuffer ints(int x, int y, int z, int w) {
        return put(put(put(put(StackBuffers.ints(memory, 4), 0, x), 1, y), 2, z), 3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public IntBuffer ints(int... values) {
        return mallocInt(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public LongBuffer mallocLong(int size) {
        return StackBuffers.longs(memory, size);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public LongBuffer callocLong(int size) {
        long start = ncalloc(Long.BYTES, size, Long.BYTES);
        return memory.views().longs(start, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nlong(long value) {
        long start = memory.reserve(1, Long.BYTES);
        Raw.putLong(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public LongBuffer longs(long x) {
        return put(StackBuffers.longs(memory, 1), 0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public LongBuffer longs(long x, long y) {
        return put(put(StackBuffers.longs(memory, 2), 0, x), 1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public LongBuffer longs(long x, long y, long z) {
        return put(put(put(StackBuffers.longs(memory, 3), 0, x), 1, y), 2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public LongBuffer longs(long x, long y, long z, long w) {
        return put(put(put(put(StackBuffers.longs(memory, 4), 0, x), 1, y), 2, z), 3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public LongBuffer longs(long... values) {
        return mallocLong(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public FloatBuffer mallocFloat(int size) {
        return StackBuffers.floats(memory, size);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public FloatBuffer callocFloat(int size) {
        long start = ncalloc(Float.BYTES, size, Float.BYTES);
        return memory.views().floats(start, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nfloat(float value) {
        long start = memory.reserve(1, Float.BYTES);
        Raw.putFloat(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public FloatBuffer floats(float x) {
        return put(StackBuffers.floats(memory, 1), 0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public FloatBuffer floats(float x, float y) {
        return put(put(StackBuffers.floats(memory, 2), 0, x), 1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public FloatBuffer floats(float x, float y, float z) {
        return put(put(put(StackBuffers.floats(memory, 3), 0, x), 1, y), 2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public FloatBuffer floats(float x, float y, float z, float w) {
        return put(put(put(put(StackBuffers.floats(memory, 4), 0, x), 1, y), 2, z), 3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public FloatBuffer floats(float... values) {
        return mallocFloat(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public DoubleBuffer mallocDouble(int size) {
        long start = memory.reserve(size, Double.BYTES);
        return memory.views().doubles(start, size);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public DoubleBuffer callocDouble(int size) {
        long start = ncalloc(Double.BYTES, size, Double.BYTES);
        return memory.views().doubles(start, size);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long ndouble(double value) {
        long start = memory.reserve(1, Double.BYTES);
        Raw.putDouble(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public DoubleBuffer doubles(double x) {
        return mallocDouble(1).put(0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public DoubleBuffer doubles(double x, double y) {
        return mallocDouble(2).put(0, x).put(1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public DoubleBuffer doubles(double x, double y, double z) {
        return mallocDouble(3).put(0, x).put(1, y).put(2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public DoubleBuffer doubles(double x, double y, double z, double w) {
        return mallocDouble(4).put(0, x).put(1, y).put(2, z).put(3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public DoubleBuffer doubles(double... values) {
        return mallocDouble(values.length).put(0, values);
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public CLongBuffer mallocCLong(int size) {
        return Views.VIEWS.mallocArray(CLongBuffer.create(Views.UNPLACED, size), CLONG_SIZE, CLONG_SIZE, this);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public CLongBuffer callocCLong(int size) {
        return Views.VIEWS.callocArray(CLongBuffer.create(Views.UNPLACED, size), CLONG_SIZE, CLONG_SIZE, this);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long nclong(long value) {
        long start = memory.reserve(1, CLONG_SIZE);
        Raw.putCLong(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public CLongBuffer clongs(long x) {
        return mallocCLong(1).put(0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public CLongBuffer clongs(long x, long y) {
        return mallocCLong(2).put(0, x).put(1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public CLongBuffer clongs(long x, long y, long z) {
        return mallocCLong(3).put(0, x).put(1, y).put(2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public CLongBuffer clongs(long x, long y, long z, long w) {
        return mallocCLong(4).put(0, x).put(1, y).put(2, z).put(3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public CLongBuffer clongs(long... values) {
        return mallocCLong(values.length).put(values).flip();
    }

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public PointerBuffer mallocPointer(int size) {
        return Views.VIEWS.mallocArray(PointerBuffer.create(Views.UNPLACED, size), POINTER_SIZE, POINTER_SIZE, this);
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public PointerBuffer callocPointer(int size) {
        return Views.VIEWS.callocArray(PointerBuffer.create(Views.UNPLACED, size), POINTER_SIZE, POINTER_SIZE, this);
    }

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long npointer(long value) {
        long start = memory.reserve(1, POINTER_SIZE);
        Raw.putLong(start, value);
        return start;
    }

    /**
     * {@return a buffer that holds the value}
     *
     * @param x the first value
     */
    public PointerBuffer pointers(long x) {
        return mallocPointer(1).put(0, x);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public PointerBuffer pointers(long x, long y) {
        return mallocPointer(2).put(0, x).put(1, y);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public PointerBuffer pointers(long x, long y, long z) {
        return mallocPointer(3).put(0, x).put(1, y).put(2, z);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public PointerBuffer pointers(long x, long y, long z, long w) {
        return mallocPointer(4).put(0, x).put(1, y).put(2, z).put(3, w);
    }

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public PointerBuffer pointers(long... values) {
        return mallocPointer(values.length).put(values).flip();
    }

    /**
     * {@return the address of a copy of the value's address}
     *
     * @param value the value
     */
    public long npointer(Pointer value) {
        return npointer(value.address());
    }

    /**
     * {@return a buffer that points to the value}
     *
     * @param x the first value
     */
    public PointerBuffer pointers(Pointer x) {
        return pointers(new Pointer[] {x});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public PointerBuffer pointers(Pointer x, Pointer y) {
        return pointers(new Pointer[] {x, y});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public PointerBuffer pointers(Pointer x, Pointer y, Pointer z) {
        return pointers(new Pointer[] {x, y, z});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public PointerBuffer pointers(Pointer x, Pointer y, Pointer z, Pointer w) {
        return pointers(new Pointer[] {x, y, z, w});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param values the values
     */
    public PointerBuffer pointers(Pointer... values) {
        for (Pointer value : values) {
            if (!(value instanceof CallbackI) || value instanceof Callback) {
                var _ = value.address(); // refused before the stack moves
            }
        }
        PointerBuffer pointers = mallocPointer(values.length);
        for (int i = 0; i < values.length; i++) {
            Views.VIEWS.putElement(pointers, i, values[i]);
        }
        return pointers;
    }

    /**
     * {@return the address of a copy of the value's address}
     *
     * @param value the value
     */
    public long npointer(Buffer value) {
        return npointer(MemoryUtil.memAddress(value));
    }

    /**
     * {@return a buffer that points to the value}
     *
     * @param x the first value
     */
    public PointerBuffer pointers(Buffer x) {
        return pointers(new Buffer[] {x});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     */
    public PointerBuffer pointers(Buffer x, Buffer y) {
        return pointers(new Buffer[] {x, y});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public PointerBuffer pointers(Buffer x, Buffer y, Buffer z) {
        return pointers(new Buffer[] {x, y, z});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public PointerBuffer pointers(Buffer x, Buffer y, Buffer z, Buffer w) {
        return pointers(new Buffer[] {x, y, z, w});
    }

    /**
     * {@return a buffer that points to the values}
     *
     * @param values the values
     */
    public PointerBuffer pointers(Buffer... values) {
        for (Buffer value : values) {
            var _ = MemoryUtil.memAddress(value); // refused before the stack moves
        }
        PointerBuffer pointers = mallocPointer(values.length);
        for (int i = 0; i < values.length; i++) {
            Views.VIEWS.putElement(pointers, i, values[i]);
        }
        return pointers;
    }

    /**
     * {@return a buffer that points to each remaining element}
     *
     * @param buffer the buffer
     */
    public PointerBuffer pointersOfElements(CustomBuffer<?> buffer) {
        buffer.checkAlive();
        PointerBuffer pointers = mallocPointer(buffer.remaining());
        for (int i = 0; i < buffer.remaining(); i++) {
            Pointers.store(
                    memory.frame,
                    pointers.address(i),
                    buffer.address(buffer.position + i),
                    buffer.sizeof(),
                    buffer.owner,
                    buffer.generation);
        }
        return pointers;
    }

    /**
     * {@return the text as ASCII, with a NUL}
     *
     * @param text the text
     */
    public ByteBuffer ASCII(CharSequence text) {
        return ASCII(text, true);
    }

    /**
     * {@return the text as ASCII}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public ByteBuffer ASCII(CharSequence text, boolean nullTerminated) {
        return latest(nASCII(text, nullTerminated));
    }

    /**
     * Writes text as ASCII, at the new {@link #getPointerAddress()}.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nASCII(CharSequence text, boolean nullTerminated) {
        return write(Text.ASCII, text, nullTerminated);
    }

    /**
     * {@return the text as ASCII, with a NUL, or null for null}
     *
     * @param text the text
     */
    public @Nullable ByteBuffer ASCIISafe(@Nullable CharSequence text) {
        return ASCIISafe(text, true);
    }

    /**
     * {@return the text as ASCII, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public @Nullable ByteBuffer ASCIISafe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : ASCII(text, nullTerminated);
    }

    /**
     * As {@link #nASCII}, but writes nothing for null.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nASCIISafe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? 0 : nASCII(text, nullTerminated);
    }

    /**
     * {@return the text as UTF-8, with a NUL}
     *
     * @param text the text
     */
    public ByteBuffer UTF8(CharSequence text) {
        return UTF8(text, true);
    }

    /**
     * {@return the text as UTF-8}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public ByteBuffer UTF8(CharSequence text, boolean nullTerminated) {
        return latest(nUTF8(text, nullTerminated));
    }

    /**
     * Writes text as UTF-8, at the new {@link #getPointerAddress()}.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nUTF8(CharSequence text, boolean nullTerminated) {
        return write(Text.UTF8, text, nullTerminated);
    }

    /**
     * {@return the text as UTF-8, with a NUL, or null for null}
     *
     * @param text the text
     */
    public @Nullable ByteBuffer UTF8Safe(@Nullable CharSequence text) {
        return UTF8Safe(text, true);
    }

    /**
     * {@return the text as UTF-8, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public @Nullable ByteBuffer UTF8Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : UTF8(text, nullTerminated);
    }

    /**
     * As {@link #nUTF8}, but writes nothing for null.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nUTF8Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? 0 : nUTF8(text, nullTerminated);
    }

    /**
     * {@return the text as UTF-16, with a NUL}
     *
     * @param text the text
     */
    public ByteBuffer UTF16(CharSequence text) {
        return UTF16(text, true);
    }

    /**
     * {@return the text as UTF-16}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public ByteBuffer UTF16(CharSequence text, boolean nullTerminated) {
        return latest(nUTF16(text, nullTerminated));
    }

    /**
     * Writes text as UTF-16, at the new {@link #getPointerAddress()}.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nUTF16(CharSequence text, boolean nullTerminated) {
        return write(Text.UTF16, text, nullTerminated);
    }

    /**
     * {@return the text as UTF-16, with a NUL, or null for null}
     *
     * @param text the text
     */
    public @Nullable ByteBuffer UTF16Safe(@Nullable CharSequence text) {
        return UTF16Safe(text, true);
    }

    /**
     * {@return the text as UTF-16, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public @Nullable ByteBuffer UTF16Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : UTF16(text, nullTerminated);
    }

    /**
     * As {@link #nUTF16}, but writes nothing for null.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int nUTF16Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? 0 : nUTF16(text, nullTerminated);
    }

    private int write(Text encoding, CharSequence text, boolean terminated) {
        byte[] bytes = encoding.encode(text);
        int size = encoding.size(bytes, terminated);
        encoding.write(bytes, terminated, memory.allocate(size, POINTER_SIZE));
        return size;
    }

    private ByteBuffer latest(int size) {
        return memory.views().bytes(memory.top, size);
    }

    // The same, on the current thread's stack

    /**
     * {@return the result of {@link #nmalloc(int)} on this thread's stack}
     *
     * @param size how many bytes
     */
    public static long nstackMalloc(int size) {
        return stackGet().nmalloc(size);
    }

    /**
     * {@return the result of {@link #nmalloc(int, int)} on this thread's stack}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static long nstackMalloc(int alignment, int size) {
        return stackGet().nmalloc(alignment, size);
    }

    /**
     * {@return the result of {@link #ncalloc(int, int, int)} on this thread's stack}
     *
     * @param alignment the alignment, a power of two
     * @param num how many elements
     * @param size the size of one
     */
    public static long nstackCalloc(int alignment, int num, int size) {
        return stackGet().ncalloc(alignment, num, size);
    }

    /**
     * {@return the result of {@link #malloc(int)} on this thread's stack}
     *
     * @param size how many bytes
     */
    public static ByteBuffer stackMalloc(int size) {
        return stackGet().malloc(size);
    }

    /**
     * {@return the result of {@link #calloc(int)} on this thread's stack}
     *
     * @param size how many bytes
     */
    public static ByteBuffer stackCalloc(int size) {
        return stackGet().calloc(size);
    }

    /**
     * {@return the result of {@link #bytes(byte)} on this thread's stack}
     *
     * @param x the first value
     */
    public static ByteBuffer stackBytes(byte x) {
        return stackGet().bytes(x);
    }

    /**
     * {@return the result of {@link #bytes(byte, byte)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static ByteBuffer stackBytes(byte x, byte y) {
        return stackGet().bytes(x, y);
    }

    /**
     * {@return the result of {@link #bytes(byte, byte, byte)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static ByteBuffer stackBytes(byte x, byte y, byte z) {
        return stackGet().bytes(x, y, z);
    }

    /**
     * {@return the result of {@link #bytes(byte, byte, byte, byte)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static ByteBuffer stackBytes(byte x, byte y, byte z, byte w) {
        return stackGet().bytes(x, y, z, w);
    }

    /**
     * {@return the result of {@link #bytes(byte...)} on this thread's stack}
     *
     * @param values the values
     */
    public static ByteBuffer stackBytes(byte... values) {
        return stackGet().bytes(values);
    }

    /**
     * {@return the result of {@link #mallocShort(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static ShortBuffer stackMallocShort(int size) {
        return stackGet().mallocShort(size);
    }

    /**
     * {@return the result of {@link #callocShort(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static ShortBuffer stackCallocShort(int size) {
        return stackGet().callocShort(size);
    }

    /**
     * {@return the result of {@link #shorts(short)} on this thread's stack}
     *
     * @param x the first value
     */
    public static ShortBuffer stackShorts(short x) {
        return stackGet().shorts(x);
    }

    /**
     * {@return the result of {@link #shorts(short, short)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static ShortBuffer stackShorts(short x, short y) {
        return stackGet().shorts(x, y);
    }

    /**
     * {@return the result of {@link #shorts(short, short, short)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static ShortBuffer stackShorts(short x, short y, short z) {
        return stackGet().shorts(x, y, z);
    }

    /**
     * {@return the result of {@link #shorts(short, short, short, short)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static ShortBuffer stackShorts(short x, short y, short z, short w) {
        return stackGet().shorts(x, y, z, w);
    }

    /**
     * {@return the result of {@link #shorts(short...)} on this thread's stack}
     *
     * @param values the values
     */
    public static ShortBuffer stackShorts(short... values) {
        return stackGet().shorts(values);
    }

    /**
     * {@return the result of {@link #mallocInt(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static IntBuffer stackMallocInt(int size) {
        return stackGet().mallocInt(size);
    }

    /**
     * {@return the result of {@link #callocInt(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static IntBuffer stackCallocInt(int size) {
        return stackGet().callocInt(size);
    }

    /**
     * {@return the result of {@link #ints(int)} on this thread's stack}
     *
     * @param x the first value
     */
    public static IntBuffer stackInts(int x) {
        return stackGet().ints(x);
    }

    /**
     * {@return the result of {@link #ints(int, int)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static IntBuffer stackInts(int x, int y) {
        return stackGet().ints(x, y);
    }

    /**
     * {@return the result of {@link #ints(int, int, int)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static IntBuffer stackInts(int x, int y, int z) {
        return stackGet().ints(x, y, z);
    }

    /**
     * {@return the result of {@link #ints(int, int, int, int)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static IntBuffer stackInts(int x, int y, int z, int w) {
        return stackGet().ints(x, y, z, w);
    }

    /**
     * {@return the result of {@link #ints(int...)} on this thread's stack}
     *
     * @param values the values
     */
    public static IntBuffer stackInts(int... values) {
        return stackGet().ints(values);
    }

    /**
     * {@return the result of {@link #mallocLong(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static LongBuffer stackMallocLong(int size) {
        return stackGet().mallocLong(size);
    }

    /**
     * {@return the result of {@link #callocLong(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static LongBuffer stackCallocLong(int size) {
        return stackGet().callocLong(size);
    }

    /**
     * {@return the result of {@link #longs(long)} on this thread's stack}
     *
     * @param x the first value
     */
    public static LongBuffer stackLongs(long x) {
        return stackGet().longs(x);
    }

    /**
     * {@return the result of {@link #longs(long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static LongBuffer stackLongs(long x, long y) {
        return stackGet().longs(x, y);
    }

    /**
     * {@return the result of {@link #longs(long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static LongBuffer stackLongs(long x, long y, long z) {
        return stackGet().longs(x, y, z);
    }

    /**
     * {@return the result of {@link #longs(long, long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static LongBuffer stackLongs(long x, long y, long z, long w) {
        return stackGet().longs(x, y, z, w);
    }

    /**
     * {@return the result of {@link #longs(long...)} on this thread's stack}
     *
     * @param values the values
     */
    public static LongBuffer stackLongs(long... values) {
        return stackGet().longs(values);
    }

    /**
     * {@return the result of {@link #mallocFloat(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static FloatBuffer stackMallocFloat(int size) {
        return stackGet().mallocFloat(size);
    }

    /**
     * {@return the result of {@link #callocFloat(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static FloatBuffer stackCallocFloat(int size) {
        return stackGet().callocFloat(size);
    }

    /**
     * {@return the result of {@link #floats(float)} on this thread's stack}
     *
     * @param x the first value
     */
    public static FloatBuffer stackFloats(float x) {
        return stackGet().floats(x);
    }

    /**
     * {@return the result of {@link #floats(float, float)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static FloatBuffer stackFloats(float x, float y) {
        return stackGet().floats(x, y);
    }

    /**
     * {@return the result of {@link #floats(float, float, float)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static FloatBuffer stackFloats(float x, float y, float z) {
        return stackGet().floats(x, y, z);
    }

    /**
     * {@return the result of {@link #floats(float, float, float, float)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static FloatBuffer stackFloats(float x, float y, float z, float w) {
        return stackGet().floats(x, y, z, w);
    }

    /**
     * {@return the result of {@link #floats(float...)} on this thread's stack}
     *
     * @param values the values
     */
    public static FloatBuffer stackFloats(float... values) {
        return stackGet().floats(values);
    }

    /**
     * {@return the result of {@link #mallocDouble(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static DoubleBuffer stackMallocDouble(int size) {
        return stackGet().mallocDouble(size);
    }

    /**
     * {@return the result of {@link #callocDouble(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static DoubleBuffer stackCallocDouble(int size) {
        return stackGet().callocDouble(size);
    }

    /**
     * {@return the result of {@link #doubles(double)} on this thread's stack}
     *
     * @param x the first value
     */
    public static DoubleBuffer stackDoubles(double x) {
        return stackGet().doubles(x);
    }

    /**
     * {@return the result of {@link #doubles(double, double)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static DoubleBuffer stackDoubles(double x, double y) {
        return stackGet().doubles(x, y);
    }

    /**
     * {@return the result of {@link #doubles(double, double, double)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static DoubleBuffer stackDoubles(double x, double y, double z) {
        return stackGet().doubles(x, y, z);
    }

    /**
     * {@return the result of {@link #doubles(double, double, double, double)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static DoubleBuffer stackDoubles(double x, double y, double z, double w) {
        return stackGet().doubles(x, y, z, w);
    }

    /**
     * {@return the result of {@link #doubles(double...)} on this thread's stack}
     *
     * @param values the values
     */
    public static DoubleBuffer stackDoubles(double... values) {
        return stackGet().doubles(values);
    }

    /**
     * {@return the result of {@link #mallocCLong(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static CLongBuffer stackMallocCLong(int size) {
        return stackGet().mallocCLong(size);
    }

    /**
     * {@return the result of {@link #callocCLong(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static CLongBuffer stackCallocCLong(int size) {
        return stackGet().callocCLong(size);
    }

    /**
     * {@return the result of {@link #clongs(long)} on this thread's stack}
     *
     * @param x the first value
     */
    public static CLongBuffer stackCLongs(long x) {
        return stackGet().clongs(x);
    }

    /**
     * {@return the result of {@link #clongs(long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static CLongBuffer stackCLongs(long x, long y) {
        return stackGet().clongs(x, y);
    }

    /**
     * {@return the result of {@link #clongs(long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static CLongBuffer stackCLongs(long x, long y, long z) {
        return stackGet().clongs(x, y, z);
    }

    /**
     * {@return the result of {@link #clongs(long, long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static CLongBuffer stackCLongs(long x, long y, long z, long w) {
        return stackGet().clongs(x, y, z, w);
    }

    /**
     * {@return the result of {@link #clongs(long...)} on this thread's stack}
     *
     * @param values the values
     */
    public static CLongBuffer stackCLongs(long... values) {
        return stackGet().clongs(values);
    }

    /**
     * {@return the result of {@link #mallocPointer(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static PointerBuffer stackMallocPointer(int size) {
        return stackGet().mallocPointer(size);
    }

    /**
     * {@return the result of {@link #callocPointer(int)} on this thread's stack}
     *
     * @param size how many elements
     */
    public static PointerBuffer stackCallocPointer(int size) {
        return stackGet().callocPointer(size);
    }

    /**
     * {@return the result of {@link #pointers(long)} on this thread's stack}
     *
     * @param x the first value
     */
    public static PointerBuffer stackPointers(long x) {
        return stackGet().pointers(x);
    }

    /**
     * {@return the result of {@link #pointers(long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static PointerBuffer stackPointers(long x, long y) {
        return stackGet().pointers(x, y);
    }

    /**
     * {@return the result of {@link #pointers(long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static PointerBuffer stackPointers(long x, long y, long z) {
        return stackGet().pointers(x, y, z);
    }

    /**
     * {@return the result of {@link #pointers(long, long, long, long)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static PointerBuffer stackPointers(long x, long y, long z, long w) {
        return stackGet().pointers(x, y, z, w);
    }

    /**
     * {@return the result of {@link #pointers(long...)} on this thread's stack}
     *
     * @param values the values
     */
    public static PointerBuffer stackPointers(long... values) {
        return stackGet().pointers(values);
    }

    /**
     * {@return the result of {@link #pointers(Pointer)} on this thread's stack}
     *
     * @param x the first value
     */
    public static PointerBuffer stackPointers(Pointer x) {
        return stackGet().pointers(x);
    }

    /**
     * {@return the result of {@link #pointers(Pointer, Pointer)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     */
    public static PointerBuffer stackPointers(Pointer x, Pointer y) {
        return stackGet().pointers(x, y);
    }

    /**
     * {@return the result of {@link #pointers(Pointer, Pointer, Pointer)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     */
    public static PointerBuffer stackPointers(Pointer x, Pointer y, Pointer z) {
        return stackGet().pointers(x, y, z);
    }

    /**
     * {@return the result of {@link #pointers(Pointer, Pointer, Pointer, Pointer)} on this thread's stack}
     *
     * @param x the first value
     * @param y the second value
     * @param z the third value
     * @param w the fourth value
     */
    public static PointerBuffer stackPointers(Pointer x, Pointer y, Pointer z, Pointer w) {
        return stackGet().pointers(x, y, z, w);
    }

    /**
     * {@return the result of {@link #pointers(Pointer...)} on this thread's stack}
     *
     * @param values the values
     */
    public static PointerBuffer stackPointers(Pointer... values) {
        return stackGet().pointers(values);
    }

    /**
     * {@return the result of {@link #ASCII(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static ByteBuffer stackASCII(CharSequence text) {
        return stackGet().ASCII(text);
    }

    /**
     * {@return the result of {@link #ASCII(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer stackASCII(CharSequence text, boolean nullTerminated) {
        return stackGet().ASCII(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #ASCIISafe(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer stackASCIISafe(@Nullable CharSequence text) {
        return stackGet().ASCIISafe(text);
    }

    /**
     * {@return the result of {@link #ASCIISafe(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer stackASCIISafe(@Nullable CharSequence text, boolean nullTerminated) {
        return stackGet().ASCIISafe(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #UTF8(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static ByteBuffer stackUTF8(CharSequence text) {
        return stackGet().UTF8(text);
    }

    /**
     * {@return the result of {@link #UTF8(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer stackUTF8(CharSequence text, boolean nullTerminated) {
        return stackGet().UTF8(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #UTF8Safe(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer stackUTF8Safe(@Nullable CharSequence text) {
        return stackGet().UTF8Safe(text);
    }

    /**
     * {@return the result of {@link #UTF8Safe(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer stackUTF8Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return stackGet().UTF8Safe(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #UTF16(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static ByteBuffer stackUTF16(CharSequence text) {
        return stackGet().UTF16(text);
    }

    /**
     * {@return the result of {@link #UTF16(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer stackUTF16(CharSequence text, boolean nullTerminated) {
        return stackGet().UTF16(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #UTF16Safe(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer stackUTF16Safe(@Nullable CharSequence text) {
        return stackGet().UTF16Safe(text);
    }

    /**
     * {@return the result of {@link #UTF16Safe(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer stackUTF16Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return stackGet().UTF16Safe(text, nullTerminated);
    }

    private IntBuffer put(IntBuffer latest, int index, int value) {
        StackBuffers.Ints.LATE.run(memory, memory, index, value);
        return latest;
    }

    private LongBuffer put(LongBuffer latest, int index, long value) {
        StackBuffers.Longs.LATE.run(memory, memory, index, value);
        return latest;
    }

    private FloatBuffer put(FloatBuffer latest, int index, float value) {
        StackBuffers.Ints.LATE.run(memory, memory, index, Float.floatToRawIntBits(value));
        return latest;
    }
}
