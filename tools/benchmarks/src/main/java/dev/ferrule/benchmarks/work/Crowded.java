package dev.ferrule.benchmarks.work;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import dev.ferrule.vulkan.VkBufferCopy;
import dev.ferrule.vulkan.VkClearRect;
import dev.ferrule.vulkan.VkDescriptorPoolSize;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkGraphicsPipelineCreateInfo;
import dev.ferrule.vulkan.VkImageBlit;
import dev.ferrule.vulkan.VkPipelineRenderingCreateInfo;
import dev.ferrule.vulkan.VkPipelineShaderStageCreateInfo;
import dev.ferrule.vulkan.VkPresentInfoKHR;
import dev.ferrule.vulkan.VkPushConstantRange;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Runs a crowd of other work before a workload. Alone, a workload would give the library's shared code a profile of one
 * type and one branch, which no real program does.
 */
@State(Scope.Thread)
public abstract class Crowded {
    private static final int ROUNDS = 3000;

    private final IntBuffer collected = BufferUtils.createIntBuffer(2);
    long crowdSum;

    @Setup
    public void runCrowd() {
        for (int round = 0; round < ROUNDS; round++) {
            crowdSum += arraysOfManyTypes() + pointersBetweenKinds() + viewsOfBlocks(round);
        }
    }

    private static long arraysOfManyTypes() {
        try (MemoryStack stack = MemoryStack.stackPush();
                VkBufferCopy.Buffer copies = VkBufferCopy.calloc(4);
                VkImageBlit.Buffer blits = VkImageBlit.calloc(4)) {
            return walk(copies, copy -> copy.size(8).size())
                    + walk(blits, blit -> blit.srcSubresource().layerCount(1).layerCount())
                    + walk(
                            VkPushConstantRange.calloc(4, stack),
                            range -> range.size(4).size())
                    + walk(
                            VkDescriptorPoolSize.calloc(4, stack),
                            size -> size.type(6).type())
                    + walk(
                            VkClearRect.calloc(4, stack),
                            clear -> clear.rect().offset().x(1).x());
        }
    }

    private static <T extends Struct<T>, B extends StructBuffer<T, B>> long walk(B array, ToLongFunction<T> visit) {
        array.put(3, array.get(1)).forEach(Struct::address);
        long sum = array.slice(2, 2).stream().mapToLong(visit).sum();
        for (T element : array) {
            sum += visit.applyAsLong(element);
        }
        return sum;
    }

    private long pointersBetweenKinds() {
        ByteBuffer entry = memUTF8("main");
        PointerBuffer extensions = memAllocPointer(1).put(0, entry);
        try (MemoryStack stack = MemoryStack.stackPush();
                VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(1)) {
            VkGraphicsPipelineCreateInfo pipeline = VkGraphicsPipelineCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                            .sType$Default()
                            .pColorAttachmentFormats(collected))
                    .pStages(stages.pName(entry));
            VkDeviceCreateInfo device = VkDeviceCreateInfo.calloc(stack).ppEnabledExtensionNames(extensions);
            VkPresentInfoKHR present = VkPresentInfoKHR.calloc(stack)
                    .pWaitSemaphores(stack.longs(1))
                    .pImageIndices(stack.ints(0));
            return (long) Objects.requireNonNull(pipeline.pStages())
                            .pNameString()
                            .length()
                    + device.enabledExtensionCount()
                    + present.waitSemaphoreCount();
        } finally {
            memFree(extensions);
            memFree(entry);
        }
    }

    private static long viewsOfBlocks(int round) {
        ByteBuffer block = memAlloc(32 + round % 200);
        long distance = memAddress(block.slice(16, 16).asLongBuffer())
                - memAddress(block.asShortBuffer())
                + memAddress(block.asDoubleBuffer())
                - memAddress(block);
        memFree(block);
        return distance;
    }
}
