package dev.ferrule.benchmarks.work;

import static dev.ferrule.vulkan.VK10.VK_STENCIL_FACE_BACK_BIT;
import static dev.ferrule.vulkan.VK10.vkAllocateCommandBuffers;
import static dev.ferrule.vulkan.VK10.vkBeginCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkCmdSetBlendConstants;
import static dev.ferrule.vulkan.VK10.vkCmdSetDepthBias;
import static dev.ferrule.vulkan.VK10.vkCmdSetStencilWriteMask;
import static dev.ferrule.vulkan.VK10.vkCmdSetViewport;
import static dev.ferrule.vulkan.VK10.vkCreateCommandPool;
import static dev.ferrule.vulkan.VK10.vkEndCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkResetCommandPool;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkCommandBufferAllocateInfo;
import dev.ferrule.vulkan.VkCommandBufferBeginInfo;
import dev.ferrule.vulkan.VkCommandPoolCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkViewport;
import java.nio.LongBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Recording Vulkan commands. An operation is one command. */
@State(Scope.Thread)
public class Commands {
    private static final int DRAWS = 250;

    private final VkDevice device = FirstDevice.open();
    private final VkCommandBufferBeginInfo begin =
            VkCommandBufferBeginInfo.calloc().sType$Default();
    private final long pool;
    private final VkCommandBuffer commands;

    public Commands() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            FirstDevice.check(vkCreateCommandPool(
                    device, VkCommandPoolCreateInfo.calloc(stack).sType$Default(), null, handle));
            pool = handle.get(0);
            PointerBuffer buffer = stack.mallocPointer(1);
            VkCommandBufferAllocateInfo one = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            FirstDevice.check(vkAllocateCommandBuffers(device, one, buffer));
            commands = new VkCommandBuffer(buffer.get(0), device);
        }
    }

    @Benchmark
    @OperationsPerInvocation(4 * DRAWS)
    public int recordCommands() {
        FirstDevice.check(vkResetCommandPool(device, pool, 0));
        FirstDevice.check(vkBeginCommandBuffer(commands, begin));
        for (int i = 0; i < DRAWS; i++) {
            setState(i);
        }
        return vkEndCommandBuffer(commands);
    }

    @Benchmark
    @Fork(jvmArgsPrepend = "-Dferrule.vulkan.criticalCommands=true")
    @OperationsPerInvocation(4 * DRAWS)
    public int recordCriticalCommands() {
        return recordCommands();
    }

    private void setState(int draw) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdSetViewport(
                    commands, 0, VkViewport.calloc(1, stack).x(draw).width(640).height(480));
            vkCmdSetBlendConstants(commands, stack.floats(0, 0, 0, draw));
            vkCmdSetDepthBias(commands, draw, 0, 1);
            vkCmdSetStencilWriteMask(commands, VK_STENCIL_FACE_BACK_BIT, draw);
        }
    }
}
