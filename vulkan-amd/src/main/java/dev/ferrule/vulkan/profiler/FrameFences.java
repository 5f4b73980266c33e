package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkFenceCreateInfo;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkSubmitInfo;
import dev.ferrule.vulkan.util.Handles;
import java.util.ArrayDeque;
import java.util.Deque;

/** Tells how far a queue has come. A query cannot: one that was never submitted looks like one that is running. */
final class FrameFences implements AutoCloseable {
    private record Mark(long frame, long fence) {}

    private final VkQueue queue;
    private final VkDevice device;
    private final Deque<Mark> submitted = new ArrayDeque<>();
    private final Deque<Long> free = new ArrayDeque<>();
    private long lastFinished = -1;

    FrameFences(VkQueue queue) {
        this.queue = queue;
        this.device = queue.getDevice();
    }

    /** An empty submission's fence signals once all earlier work on the queue is done. */
    void markEnd(long frame) {
        if (free.isEmpty()) {
            var info = VkFenceCreateInfo.create().sType$Default();
            free.add(Handles.create(out -> vkCreateFence(device, info, null, out)));
        }
        check(vkQueueSubmit(queue, (VkSubmitInfo.Buffer) null, free.getFirst()), "vkQueueSubmit");
        submitted.add(new Mark(frame, free.removeFirst()));
    }

    /** Returns the latest frame that the GPU has finished, or -1. */
    long lastFinished() {
        while (!submitted.isEmpty()
                && check(vkGetFenceStatus(device, submitted.getFirst().fence), "vkGetFenceStatus") == VK_SUCCESS) {
            check(vkResetFences(device, submitted.getFirst().fence), "vkResetFences");
            Mark mark = submitted.removeFirst();
            free.add(mark.fence);
            lastFinished = mark.frame;
        }
        return lastFinished;
    }

    @Override
    public void close() {
        submitted.forEach(mark -> free.add(mark.fence));
        free.forEach(fence -> vkDestroyFence(device, fence, null));
    }
}
