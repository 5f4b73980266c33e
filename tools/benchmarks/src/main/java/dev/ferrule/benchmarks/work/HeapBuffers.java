package dev.ferrule.benchmarks.work;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memAllocInt;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memIntBuffer;
import static dev.ferrule.system.MemoryUtil.memRealloc;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** NIO buffers on the C heap. */
@State(Scope.Thread)
public class HeapBuffers extends Crowded {
    private static final int VERTICES = 256;
    private static final int STRIDE = 20;

    private final ByteBuffer mapped = memAlloc(VERTICES * STRIDE);
    private int round;

    /** Allocates 32 to 95 indices, fills them, copies them to a raw address and frees them. */
    @Benchmark
    public int staging() {
        IntBuffer indices = memAllocInt(32 + (round++ & 63));
        for (int i = 0; i < indices.capacity(); i++) {
            indices.put(i, i ^ 1);
        }
        memCopy(indices, memIntBuffer(memAddress(mapped), indices.capacity()));
        memFree(indices);
        return mapped.getInt(0);
    }

    /** An operation is one vertex. */
    @Benchmark
    @OperationsPerInvocation(VERTICES)
    public int vertexWrites() {
        ByteBuffer vertices = memByteBuffer(memAddress(mapped), VERTICES * STRIDE);
        for (int i = 0; i < VERTICES; i++) {
            vertices.putFloat(i)
                    .putFloat(-i)
                    .putFloat(1)
                    .putShort((short) i)
                    .putShort((short) 0)
                    .putInt(-1);
        }
        return vertices.position();
    }

    /** Appending to a buffer that grows by 8 KiB each time. The report divides by the number of steps. */
    @State(Scope.Thread)
    public static class Growing extends Crowded {
        @Param({"64", "2048"})
        public int elements;

        private final byte[] block = new byte[8192];

        @Benchmark
        public int growBuffer() {
            ByteBuffer file = memAlloc(0);
            for (int step = 1; step <= elements; step++) {
                file = memRealloc(file, step * block.length).put(block);
            }
            int size = file.position();
            memFree(file);
            return size;
        }
    }
}
