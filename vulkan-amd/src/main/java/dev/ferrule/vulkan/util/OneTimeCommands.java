package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.VK_TIMEOUT;
import static dev.ferrule.vulkan.VK10.vkAllocateCommandBuffers;
import static dev.ferrule.vulkan.VK10.vkBeginCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkCreateCommandPool;
import static dev.ferrule.vulkan.VK10.vkCreateFence;
import static dev.ferrule.vulkan.VK10.vkDestroyCommandPool;
import static dev.ferrule.vulkan.VK10.vkDestroyFence;
import static dev.ferrule.vulkan.VK10.vkEndCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkQueueSubmit;
import static dev.ferrule.vulkan.VK10.vkWaitForFences;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Loan;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkCommandBufferAllocateInfo;
import dev.ferrule.vulkan.VkCommandBufferBeginInfo;
import dev.ferrule.vulkan.VkCommandPoolCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkFenceCreateInfo;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkSubmitInfo;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs commands once and waits for them: an upload, a compute job or a test. */
public final class OneTimeCommands {
    private OneTimeCommands() {}

    /**
     * Records a command buffer, submits it and waits until it has run. No other thread may use the queue meanwhile.
     *
     * @param queue where to submit
     * @param queueFamily that queue's family
     * @param timeout the longest wait
     * @param recorder records into a command buffer that is begun and ended for it, and is dead once this returns
     * @throws VulkanException if a step fails, or with {@code VK_TIMEOUT}. After a time-out the device may still be
     *     running the commands, so their pool and fence are not destroyed
     */
    public static void run(VkQueue queue, int queueFamily, Duration timeout, Consumer<VkCommandBuffer> recorder) {
        VkDevice device = queue.getDevice();
        long nanos = Math.max(0, TimeUnit.NANOSECONDS.convert(timeout));
        long pool = VK_NULL_HANDLE;
        long fence = VK_NULL_HANDLE;
        boolean running = false;
        try (MemoryStack stack = stackPush()) {
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(queueFamily);
            pool = Handles.create(out -> vkCreateCommandPool(device, poolInfo, null, out));
            VkFenceCreateInfo fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            fence = Handles.create(out -> vkCreateFence(device, fenceInfo, null, out));

            VkCommandBuffer commands = recordCommands(device, pool, stack, recorder);
            VkSubmitInfo submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            check(vkQueueSubmit(queue, submit, fence), "vkQueueSubmit");
            running = check(vkWaitForFences(device, fence, true, nanos), "vkWaitForFences") == VK_TIMEOUT;
            if (running) {
                takeBack(commands);
                throw new VulkanException(VK_TIMEOUT, "Waiting " + timeout.toMillis() + " ms for the commands");
            }
        } finally {
            if (!running) {
                vkDestroyFence(device, fence, null);
                vkDestroyCommandPool(device, pool, null);
            }
        }
    }

    /** The pool lives on, so its command buffer would too. */
    private static void takeBack(VkCommandBuffer commands) {
        Loan loan = new Loan("OneTimeCommands.run");
        var _ = Views.ownedBy(commands, commands.address(), loan);
        loan.end("its time-out");
    }

    private static VkCommandBuffer recordCommands(
            VkDevice device, long pool, MemoryStack stack, Consumer<VkCommandBuffer> recorder) {
        VkCommandBufferAllocateInfo allocation = VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(pool)
                .commandBufferCount(1);
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkAllocateCommandBuffers(device, allocation, handle), "vkAllocateCommandBuffers");
        VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
        VkCommandBufferBeginInfo begin = VkCommandBufferBeginInfo.calloc(stack)
                .sType$Default()
                .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
        check(vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
        recorder.accept(commands);
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        return commands;
    }
}
