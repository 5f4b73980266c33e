package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkCommandBufferAllocateInfo;
import dev.ferrule.vulkan.VkCommandBufferBeginInfo;
import dev.ferrule.vulkan.VkCommandPoolCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkFenceCreateInfo;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkSubmitInfo;
import dev.ferrule.vulkan.util.Handles;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The command buffers of one profile, and all else that must live until the GPU has finished with them. */
final class Submissions {
    private static final long POLL_NANOS = 100_000;

    private final VkQueue queue;
    private final VkDevice device;
    private final int queueFamily;
    private final Duration timeout;
    private final Deque<Runnable> destroyers = new ArrayDeque<>();
    private long pool;
    private long fence;
    private boolean running;
    private int passCount;

    Submissions(VkQueue queue, int queueFamily, Duration timeout) {
        this.queue = queue;
        this.device = queue.getDevice();
        this.queueFamily = queueFamily;
        this.timeout = timeout;
    }

    /** Has something destroyed after the command buffers, and before what was added earlier. */
    void onDestroy(Runnable destroyer) {
        destroyers.push(destroyer);
    }

    int passCount() {
        return passCount;
    }

    /** Returns a new command buffer that has been begun. */
    VkCommandBuffer begin() {
        try (MemoryStack stack = stackPush()) {
            if (pool == VK_NULL_HANDLE) {
                var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
                fence = Handles.create(out -> vkCreateFence(device, fenceInfo, null, out));
                var info = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(queueFamily);
                pool = Handles.create(out -> vkCreateCommandPool(device, info, null, out));
            }
            PointerBuffer allocated = stack.mallocPointer(1);
            var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default().commandPool(pool);
            check(vkAllocateCommandBuffers(device, one.commandBufferCount(1), allocated), "vkAllocateCommandBuffers");
            VkCommandBuffer commands = new VkCommandBuffer(allocated.get(0), device);
            var begin = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
            check(vkBeginCommandBuffer(commands, begin), "vkBeginCommandBuffer");
            return commands;
        }
    }

    /** Runs a command buffer that has been ended, and waits until its results are ready. */
    void runPass(VkCommandBuffer commands, Consumer<VkSubmitInfo> extend, BooleanSupplier hasResults) {
        try (MemoryStack stack = stackPush()) {
            var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            extend.accept(submit);
            check(vkResetFences(device, fence), "vkResetFences");
            check(vkQueueSubmit(queue, submit, fence), "vkQueueSubmit");
        }
        running = true;
        long start = System.nanoTime();
        running = check(waitForFence(timeout), "vkWaitForFences") == VK_TIMEOUT;
        while (running || !hasResults.getAsBoolean()) {
            if (running || System.nanoTime() - start >= TimeUnit.NANOSECONDS.convert(timeout)) {
                throw new ProfilerTimeoutException("Pass " + passCount + " gave no results within " + timeout.toMillis()
                        + " ms. Give the profiler a longer time-out, or check that the work waits for nothing.");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        passCount++;
    }

    /** Destroys everything, unless the GPU still uses it after the wait. Returns whether it did. */
    boolean destroy(Duration wait) {
        if (running && waitForFence(wait) == VK_TIMEOUT) {
            return false;
        }
        vkDestroyCommandPool(device, pool, null);
        vkDestroyFence(device, fence, null);
        destroyers.forEach(Runnable::run);
        return true;
    }

    private int waitForFence(Duration wait) {
        return vkWaitForFences(device, fence, true, TimeUnit.NANOSECONDS.convert(wait));
    }
}
