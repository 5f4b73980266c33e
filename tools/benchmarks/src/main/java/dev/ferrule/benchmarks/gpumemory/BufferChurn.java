package dev.ferrule.benchmarks.gpumemory;

import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Keeps a number of buffers alive, and replaces them in a seeded random order. Sizes run from 64 bytes to 64 KiB, with
 * as many in each power of two, and a quarter of the buffers are for upload.
 */
@State(Scope.Thread)
public abstract class BufferChurn {
    @Param({"10000", "100000"})
    public int elements;

    private final SplittableRandom random = new SplittableRandom(1);

    protected abstract void open(int slots);

    protected abstract void create(int slot, long size, boolean upload);

    protected abstract void destroy(int slot);

    /** {@return the total size of the allocator's {@code VkDeviceMemory} objects} */
    protected abstract long reservedBytes();

    @Setup
    public void fill() {
        open(elements);
        for (int slot = 0; slot < elements; slot++) {
            createNext(slot);
        }
    }

    /** An operation is as many replacements as there are buffers, which the report divides by. */
    @Benchmark
    public void gpuMemory() {
        for (int i = 0; i < elements; i++) {
            replaceOne();
        }
    }

    void replaceOne() {
        int slot = random.nextInt(elements);
        destroy(slot);
        createNext(slot);
    }

    private void createNext(int slot) {
        int least = 64 << random.nextInt(10);
        create(slot, least + random.nextInt(least), random.nextInt(4) == 0);
    }
}
