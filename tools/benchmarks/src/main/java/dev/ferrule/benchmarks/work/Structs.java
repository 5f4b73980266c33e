package dev.ferrule.benchmarks.work;

import dev.ferrule.vulkan.VkBufferCopy;
import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import dev.ferrule.vulkan.VkRect2D;
import dev.ferrule.vulkan.VkViewport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Struct buffers. An operation is one element. */
@State(Scope.Thread)
@OperationsPerInvocation(Structs.COUNT)
public class Structs extends Crowded {
    public static final int COUNT = 1024;

    private final VkGpaPerfCounterAMD.Buffer counters = VkGpaPerfCounterAMD.calloc(COUNT);
    private final VkGpaPerfCounterAMD.Buffer copy = VkGpaPerfCounterAMD.calloc(COUNT);
    private final VkRect2D.Buffer scissors = VkRect2D.calloc(COUNT);
    private final VkViewport.Buffer viewports = VkViewport.calloc(COUNT);
    private final VkBufferCopy.Buffer copies = VkBufferCopy.calloc(COUNT);
    private final VkBufferCopy region = VkBufferCopy.calloc();

    private static long fillAndRead(VkGpaPerfCounterAMD.Buffer buffer) {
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

    /** Several types of buffer in one method, each walked in another way. */
    @Benchmark
    public long mixedLoops() {
        for (int i = 0; i < COUNT; i++) {
            scissors.get(i).extent().width(i).height(2);
            copies.put(i, region.size(i));
        }
        for (VkViewport viewport : viewports) {
            viewport.width(viewport.height() + 1);
        }
        copies.forEach(each -> each.dstOffset(each.size()));
        return scissors.get(5).extent().width() + copies.get(7).dstOffset();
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
