package dev.ferrule.benchmarks.work;

import dev.ferrule.util.shaderc.SPVParsedInstructionFn;
import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** Allocating and freeing. An operation is one pair. */
@State(Scope.Thread)
public class Allocations extends Crowded {
    private int round;

    @Benchmark
    public int heapStruct() {
        try (VkGpaPerfCounterAMD counter = VkGpaPerfCounterAMD.calloc()) {
            return counter.eventID(round++).eventID() + counter.blockType();
        }
    }

    @Benchmark
    @Threads(2)
    public int heapStructTwoThreads() {
        return heapStruct();
    }

    @Benchmark
    public long callbackCreation() {
        try (SPVParsedInstructionFn callback = SPVParsedInstructionFn.create((data, instruction) -> 0)) {
            return callback.address();
        }
    }
}
