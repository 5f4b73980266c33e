package dev.ferrule.internal.memory;

import dev.ferrule.internal.Nio;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** One block of a stack's memory. The common kinds of NIO buffer are sliced from its views, which beats making them. */
public final class Chunk {
    final long base;
    final long end;
    final @Nullable Chunk previous;

    @Nullable
    Chunk next;

    /** How many bytes of the stack were in use when it last moved into this chunk. */
    long usedBefore;

    /** Where the typed views start: the first address of the chunk that suits every type. */
    private final long aligned;

    private final ByteBuffer bytes;

    private final IntBuffer ints;
    private final LongBuffer longs;
    private final FloatBuffer floats;

    Chunk(long base, long size, MemorySegment.Scope scope, @Nullable Chunk previous) {
        this.base = base;
        this.end = base + size;
        this.previous = previous;
        aligned = base & -Long.BYTES;
        bytes = Nio.bytes(aligned, end - aligned, scope);

        ints = bytes.asIntBuffer();
        longs = bytes.asLongBuffer();
        floats = bytes.asFloatBuffer();
    }

    public ByteBuffer bytes(long address, int count) {
        return bytes.slice((int) (address - aligned), count).order(ByteOrder.nativeOrder());
    }

    public ShortBuffer shorts(long address, int count) {
        return bytes(address, count * Short.BYTES).asShortBuffer();
    }

    public IntBuffer ints(long address, int count) {
        return ints.slice((int) (address - aligned) >> 2, count);
    }

    public LongBuffer longs(long address, int count) {
        return longs.slice((int) (address - aligned) >> 3, count);
    }

    public FloatBuffer floats(long address, int count) {
        return floats.slice((int) (address - aligned) >> 2, count);
    }

    public DoubleBuffer doubles(long address, int count) {
        return bytes(address, count * Double.BYTES).asDoubleBuffer();
    }
}
