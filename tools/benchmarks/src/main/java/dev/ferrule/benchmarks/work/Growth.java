package dev.ferrule.benchmarks.work;

import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The struct array at several sizes. An operation is one pass, which the report divides by the size. */
@State(Scope.Thread)
public class Growth {
    @Param({"1000", "10000", "10000000"})
    public int elements;

    private VkGpaPerfCounterAMD.Buffer counters = VkGpaPerfCounterAMD.create(0);

    @Setup
    public void allocate() {
        counters = VkGpaPerfCounterAMD.calloc(elements);
    }

    @Benchmark
    public long growth() {
        return Structs.fillAndRead(counters);
    }
}
