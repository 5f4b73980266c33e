package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK13.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.util.Handles;

/** Holds back all that is submitted to a queue until it is opened. The device needs timeline semaphores. */
public final class QueueGate {
    private final VkQueue queue;
    private final long semaphore;

    public QueueGate(VkQueue queue) {
        this.queue = queue;
        try (MemoryStack stack = stackPush()) {
            var timeline =
                    VkSemaphoreTypeCreateInfo.calloc(stack).sType$Default().semaphoreType(VK_SEMAPHORE_TYPE_TIMELINE);
            var info = VkSemaphoreCreateInfo.calloc(stack).sType$Default().pNext(timeline);
            semaphore = Handles.create(out -> vkCreateSemaphore(queue.getDevice(), info, null, out));
            VkSubmitInfo wait = VkSubmitInfo.calloc(stack)
                    .sType$Default()
                    .pNext(VkTimelineSemaphoreSubmitInfo.calloc(stack)
                            .sType$Default()
                            .pWaitSemaphoreValues(stack.longs(1)))
                    .waitSemaphoreCount(1)
                    .pWaitSemaphores(stack.longs(semaphore))
                    .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_ALL_COMMANDS_BIT));
            check(vkQueueSubmit(queue, wait, VK_NULL_HANDLE));
        }
    }

    /** Lets the queue run, and waits for it. */
    public void open() {
        var signal = VkSemaphoreSignalInfo.create().sType$Default().semaphore(semaphore);
        check(vkSignalSemaphore(queue.getDevice(), signal.value(1)));
        check(vkQueueWaitIdle(queue));
        vkDestroySemaphore(queue.getDevice(), semaphore, null);
    }
}
