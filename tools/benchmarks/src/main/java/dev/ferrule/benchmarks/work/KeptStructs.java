package dev.ferrule.benchmarks.work;

import static dev.ferrule.system.MemoryUtil.memAllocLong;
import static dev.ferrule.system.MemoryUtil.memCallocLong;
import static dev.ferrule.vulkan.VK10.VK_WHOLE_SIZE;
import static dev.ferrule.vulkan.VK10.vkCreateSemaphore;
import static dev.ferrule.vulkan.VK13.vkCmdPipelineBarrier2;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VK12;
import dev.ferrule.vulkan.VkBufferMemoryBarrier2;
import dev.ferrule.vulkan.VkDependencyInfo;
import dev.ferrule.vulkan.VkSemaphoreCreateInfo;
import dev.ferrule.vulkan.VkSemaphoreTypeCreateInfo;
import dev.ferrule.vulkan.VkSemaphoreWaitInfo;
import java.nio.LongBuffer;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Calls with structs that live on the heap, or point there. An operation is one call. */
@State(Scope.Thread)
public class KeptStructs extends Crowded {
    private static final int CALLS = 200;

    private final Recorder recorder = new Recorder();
    private final VkBufferMemoryBarrier2.Buffer barrier = VkBufferMemoryBarrier2.calloc(1)
            .sType$Default()
            .buffer(recorder.createBuffer(256))
            .size(VK_WHOLE_SIZE);
    private final VkDependencyInfo dependency =
            VkDependencyInfo.calloc().sType$Default().pBufferMemoryBarriers(barrier);
    private final VkSemaphoreWaitInfo wait =
            VkSemaphoreWaitInfo.calloc().sType$Default().semaphoreCount(1);
    private final List<LongBuffer> semaphores = List.of(timeline(), timeline());
    private final List<LongBuffer> values = List.of(memCallocLong(1), memCallocLong(1));

    private LongBuffer timeline() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkSemaphoreCreateInfo info = VkSemaphoreCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkSemaphoreTypeCreateInfo.calloc(stack)
                            .sType$Default()
                            .semaphoreType(VK12.VK_SEMAPHORE_TYPE_TIMELINE));
            LongBuffer handle = memAllocLong(1);
            FirstDevice.check(vkCreateSemaphore(recorder.device, info, null, handle));
            return handle;
        }
    }

    @Benchmark
    @OperationsPerInvocation(CALLS)
    public int keptStructs() {
        recorder.begin();
        for (int i = 0; i < CALLS; i += 2) {
            vkCmdPipelineBarrier2(recorder.commands, dependency);
            try (MemoryStack stack = MemoryStack.stackPush()) {
                vkCmdPipelineBarrier2(
                        recorder.commands,
                        VkDependencyInfo.calloc(stack).sType$Default().pBufferMemoryBarriers(barrier));
            }
        }
        return recorder.end();
    }

    /** One struct is pointed at two other {@code memAlloc} buffers before each call. */
    @Benchmark
    @OperationsPerInvocation(CALLS)
    public int repointedStruct() {
        int results = 0;
        for (int i = 0; i < CALLS; i++) {
            wait.pSemaphores(semaphores.get(i & 1)).pValues(values.get(i & 1));
            results |= VK12.vkWaitSemaphores(recorder.device, wait, 0);
        }
        return results;
    }
}
