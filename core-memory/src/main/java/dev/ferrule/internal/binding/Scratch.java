package dev.ferrule.internal.binding;

import dev.ferrule.internal.jdk.PerThread;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.ShortText;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Temporary memory for one call's arguments. It is apart from the user's stack, so that it has no size limit, and so
 * that a callback may allocate from that stack during the call.
 */
public final class Scratch implements AutoCloseable {
    private static final PerThread<Block> BLOCKS = new PerThread<>(new Block());

    /** A thread's memory, shared by its nested calls. What does not fit goes to the heap. */
    private static final class Block implements SegmentAllocator {
        final MemorySegment memory;
        final long floor;
        long top;
        long[] spills = new long[4];
        int spillCount;
        long latestText;

        Block() {
            int size = Thread.currentThread().isVirtual() ? 512 : 8192;
            memory = Arena.ofAuto().allocate(size, Long.BYTES);
            floor = memory.address();
            top = floor + size;
        }

        long reserve(long bytes) {
            long address = (top - bytes) & -Long.BYTES;
            if (address < floor) {
                return spill(bytes);
            }
            top = address;
            return address;
        }

        @Override
        public MemorySegment allocate(long bytes, long alignment) {
            latestText = reserve(bytes);
            return Raw.segment(latestText, bytes);
        }

        private long spill(long bytes) {
            if (spillCount == spills.length) {
                spills = Arrays.copyOf(spills, 2 * spillCount);
            }
            long address = Heap.mallocUnlisted(bytes);
            spills[spillCount++] = address;
            return address;
        }
    }

    private final Block block;
    private final long savedTop;
    private final int savedSpillCount;
    private int length;
    private long lengths;

    private Scratch(Block block) {
        this.block = block;
        savedTop = block.top;
        savedSpillCount = block.spillCount;
    }

    public static Scratch open() {
        Block block = BLOCKS.get();
        return new Scratch(block != null ? block : BLOCKS.set(new Block()));
    }

    @Override
    public void close() {
        block.top = savedTop;
        while (block.spillCount > savedSpillCount) {
            Heap.freeUnlisted(block.spills[--block.spillCount]);
        }
    }

    long allocate(long bytes) {
        return block.reserve(bytes);
    }

    public long zeroed(long bytes) {
        long address = allocate(Checks.size(bytes));
        Raw.zero(address, bytes);
        return address;
    }

    public long utf8(@Nullable CharSequence text, boolean terminated) {
        return text(Text.UTF8, text, terminated);
    }

    public long ascii(@Nullable CharSequence text, boolean terminated) {
        return text(Text.ASCII, text, terminated);
    }

    private long text(Text encoding, @Nullable CharSequence text, boolean terminated) {
        if (text == null) {
            length = 0;
            return 0;
        }
        if (text instanceof String string && string.length() < ShortText.WINDOW) {
            long address = allocate(ShortText.WINDOW);
            if (ShortText.encode(string, address)) {
                length = string.length();
                return address;
            }
        }
        length = encoding.write(text, terminated, block) - (terminated ? encoding.unit : 0);
        return block.latestText;
    }

    /** The bytes of the latest text, less its NUL. */
    public int length() {
        return length;
    }

    /** An array of pointers to the texts, each with a NUL. */
    public long pointers(CharSequence[] texts) {
        long pointers = pointersAndLengths(texts.length);
        for (int i = 0; i < texts.length; i++) {
            long text = utf8(Checks.required(texts[i], "An element of the array"), true);
            putPointerAndLength(pointers, i, text, length);
        }
        return pointers;
    }

    public long pointers(ByteBuffer[] buffers) {
        long pointers = pointersAndLengths(buffers.length);
        for (int i = 0; i < buffers.length; i++) {
            long bytes = Args.address(buffers[i], "An element of the array", Use.IN);
            putPointerAndLength(pointers, i, bytes, buffers[i].remaining());
        }
        return pointers;
    }

    private long pointersAndLengths(int count) {
        lengths = allocate((long) count * Long.BYTES);
        return allocate((long) count * Long.BYTES);
    }

    private void putPointerAndLength(long pointers, long index, long pointer, long bytes) {
        Raw.putLong(pointers + index * Long.BYTES, pointer);
        Raw.putLong(lengths + index * Long.BYTES, bytes);
    }

    /** The {@code size_t} lengths that go with the latest array of pointers. */
    public long lengths() {
        return lengths;
    }

    public long of(byte value) {
        long address = allocate(Long.BYTES);
        Raw.putByte(address, value);
        return address;
    }

    public long of(short value) {
        long address = allocate(Long.BYTES);
        Raw.putShort(address, value);
        return address;
    }

    public long of(int value) {
        long address = allocate(Long.BYTES);
        Raw.putInt(address, value);
        return address;
    }

    public long of(long value) {
        long address = allocate(Long.BYTES);
        Raw.putLong(address, value);
        return address;
    }

    public long of(float value) {
        long address = allocate(Long.BYTES);
        Raw.putFloat(address, value);
        return address;
    }

    public long of(double value) {
        long address = allocate(Long.BYTES);
        Raw.putDouble(address, value);
        return address;
    }

    public long copy(byte @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(byte @Nullable [] array, String name, int use, long minimum) {
        return array == null ? Args.absent(name, use) : copy(array, array.length, ValueLayout.JAVA_BYTE, name, minimum);
    }

    public long copy(short @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(short @Nullable [] array, String name, int use, long minimum) {
        return array == null
                ? Args.absent(name, use)
                : copy(array, array.length, ValueLayout.JAVA_SHORT, name, minimum);
    }

    public long copy(int @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(int @Nullable [] array, String name, int use, long minimum) {
        return array == null ? Args.absent(name, use) : copy(array, array.length, ValueLayout.JAVA_INT, name, minimum);
    }

    public long copy(long @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(long @Nullable [] array, String name, int use, long minimum) {
        return array == null ? Args.absent(name, use) : copy(array, array.length, ValueLayout.JAVA_LONG, name, minimum);
    }

    public long copy(float @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(float @Nullable [] array, String name, int use, long minimum) {
        return array == null
                ? Args.absent(name, use)
                : copy(array, array.length, ValueLayout.JAVA_FLOAT, name, minimum);
    }

    public long copy(double @Nullable [] array, String name, int use) {
        return copy(array, name, use, 0);
    }

    public long copy(double @Nullable [] array, String name, int use, long minimum) {
        return array == null
                ? Args.absent(name, use)
                : copy(array, array.length, ValueLayout.JAVA_DOUBLE, name, minimum);
    }

    private long copy(Object array, int count, ValueLayout element, String name, long minimum) {
        Checks.atLeast(count, minimum, name);
        long address = allocate(count * element.byteSize());
        Raw.write(array, 0, element, address, count);
        return address;
    }

    public static void copyBack(long address, byte @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_BYTE, array, 0, array.length);
        }
    }

    public static void copyBack(long address, short @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_SHORT, array, 0, array.length);
        }
    }

    public static void copyBack(long address, int @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_INT, array, 0, array.length);
        }
    }

    public static void copyBack(long address, long @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_LONG, array, 0, array.length);
        }
    }

    public static void copyBack(long address, float @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_FLOAT, array, 0, array.length);
        }
    }

    public static void copyBack(long address, double @Nullable [] array) {
        if (array != null) {
            Raw.read(address, ValueLayout.JAVA_DOUBLE, array, 0, array.length);
        }
    }
}
