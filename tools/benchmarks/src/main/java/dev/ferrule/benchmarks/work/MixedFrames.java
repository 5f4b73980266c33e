package dev.ferrule.benchmarks.work;

import dev.ferrule.BufferUtils;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.vulkan.VkDependencyInfo;
import dev.ferrule.vulkan.VkImageMemoryBarrier2;
import dev.ferrule.vulkan.VkPresentInfoKHR;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Frames in a program whose structs also point off the stack. Ferrule records such pointers, which is its slow path. */
@State(Scope.Thread)
public class MixedFrames {
    private static final int MIXED_ROUNDS = 50_000;

    private final Frames frames = new Frames();
    private final VkImageMemoryBarrier2.Buffer barriers = VkImageMemoryBarrier2.calloc(2);
    private final LongBuffer semaphores = MemoryUtil.memAllocLong(1);
    private final IntBuffer indices = BufferUtils.createIntBuffer(1);

    /** The JIT sees as many slow frames as quick ones. */
    @Setup
    public void mixTheProfiles() {
        for (int i = 0; i < MIXED_ROUNDS; i++) {
            frames.stackFrame();
            frameWithHeapTargets();
        }
    }

    @Benchmark
    public long stackFrameAfterSlowPaths() {
        return frames.stackFrame();
    }

    @Benchmark
    public long frameWithHeapTargets() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkDependencyInfo dependency = VkDependencyInfo.calloc(stack).pImageMemoryBarriers(barriers);
            VkPresentInfoKHR present =
                    VkPresentInfoKHR.calloc(stack).pWaitSemaphores(semaphores).pImageIndices(indices);
            return (long) dependency.imageMemoryBarrierCount() + present.waitSemaphoreCount();
        }
    }

    @TearDown
    public void free() {
        barriers.free();
        MemoryUtil.memFree(semaphores);
    }
}
