package dev.ferrule.benchmarks.work;

import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Struct buffers. An operation is one element. */
@State(Scope.Thread)
@OperationsPerInvocation(Structs.COUNT)
public class Structs {
    public static final int COUNT = 1024;

    private final VkGpaPerfCounterAMD.Buffer counters = VkGpaPerfCounterAMD.calloc(COUNT);
    private final VkGpaPerfCounterAMD.Buffer copy = VkGpaPerfCounterAMD.calloc(COUNT);

    static long fillAndRead(VkGpaPerfCounterAMD.Buffer buffer) {
        for (int i = 0; i < buffer.limit(); i++) {
            buffer.get(i).blockType(7).blockInstance(i).eventID(i + 7);
        }
        long sum = 0;
        for (VkGpaPerfCounterAMD counter : buffer) {
            sum += counter.blockType() + (long) counter.eventID();
        }
        return sum;
    }

    @Benchmark
    public long structArray() {
        return fillAndRead(counters);
    }

    @Benchmark
    public long structStream() {
        return counters.stream().mapToLong(VkGpaPerfCounterAMD::eventID).sum();
    }

    @Benchmark
    public int bulkCopy() {
        return copy.clear().put(counters.clear()).position();
    }
}
