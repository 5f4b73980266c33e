package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDGpaInterface.*;
import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkCommandBufferAllocateInfo;
import dev.ferrule.vulkan.VkCommandBufferBeginInfo;
import dev.ferrule.vulkan.VkCommandPoolCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkFenceCreateInfo;
import dev.ferrule.vulkan.VkGpaSampleBeginInfoAMD;
import dev.ferrule.vulkan.VkGpaSessionCreateInfoAMD;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkSubmitInfo;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The Vulkan objects of one pass: a GPA session, its command buffer, and a fence. Used once. */
final class GpaSession {
    private static final long POLL_NANOS = 100_000;

    private final VkQueue queue;
    private final VkDevice device;
    private long session;
    private long pool;
    private long fence;
    private boolean submitted;

    GpaSession(VkQueue queue) {
        this.queue = queue;
        this.device = queue.getDevice();
    }

    /** Creates the objects, and returns a command buffer in which the session is open. */
    VkCommandBuffer begin(int queueFamily) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            var sessionInfo = VkGpaSessionCreateInfoAMD.calloc(stack).sType$Default();
            check(vkCreateGpaSessionAMD(device, sessionInfo, null, handle), "vkCreateGpaSessionAMD");
            session = handle.get(0);
            var fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            check(vkCreateFence(device, fenceInfo, null, handle), "vkCreateFence");
            fence = handle.get(0);
            var poolInfo = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(queueFamily);
            check(vkCreateCommandPool(device, poolInfo, null, handle), "vkCreateCommandPool");
            pool = handle.get(0);

            PointerBuffer allocated = stack.mallocPointer(1);
            var allocation = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            check(vkAllocateCommandBuffers(device, allocation, allocated), "vkAllocateCommandBuffers");
            VkCommandBuffer commands = new VkCommandBuffer(allocated.get(0), device);
            var once = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            check(vkBeginCommandBuffer(commands, once), "vkBeginCommandBuffer");
            check(vkCmdBeginGpaSessionAMD(commands, session), "vkCmdBeginGpaSessionAMD");
            return commands;
        }
    }

    /** Returns the new sample's ID. The action describes the sample, for the error. */
    int beginSample(VkCommandBuffer commands, VkGpaSampleBeginInfoAMD info, String action) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer id = stack.mallocInt(1);
            check(vkCmdBeginGpaSampleAMD(commands, session, info, id), action);
            return id.get(0);
        }
    }

    void endSample(VkCommandBuffer commands, int id) {
        vkCmdEndGpaSampleAMD(commands, session, id);
    }

    void submit(VkCommandBuffer commands) {
        try (MemoryStack stack = stackPush()) {
            check(vkCmdEndGpaSessionAMD(commands, session), "vkCmdEndGpaSessionAMD");
            check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
            var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            check(vkQueueSubmit(queue, submit, fence), "vkQueueSubmit");
            submitted = true;
        }
    }

    /** Returns whether the results became ready in time. */
    boolean awaitResults(Duration timeout) {
        long start = System.nanoTime();
        long limit = TimeUnit.NANOSECONDS.convert(timeout);
        if (check(vkWaitForFences(device, fence, true, limit), "vkWaitForFences") == VK_TIMEOUT) {
            return false;
        }
        while (check(vkGetGpaSessionStatusAMD(device, session), "vkGetGpaSessionStatusAMD") != VK_SUCCESS) {
            if (System.nanoTime() - start >= limit) {
                return false;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return true;
    }

    /** Returns all the 64-bit values that the driver has for a sample, however many those are. */
    long[] results(int id) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            check(vkGetGpaSessionResultsAMD(device, session, id, size, null), "vkGetGpaSessionResultsAMD");
            long[] values = new long[Math.toIntExact(size.get(0) / Long.BYTES)];
            // A timing sample writes two values without looking at the size.
            ByteBuffer data = BufferUtils.createByteBuffer(Math.toIntExact(Math.max(size.get(0), 2 * Long.BYTES)));
            int result = vkGetGpaSessionResultsAMD(device, session, id, size, data);
            if (check(result, "vkGetGpaSessionResultsAMD") == VK_INCOMPLETE) {
                return new long[0];
            }
            data.asLongBuffer().get(values);
            return values;
        }
    }

    /** Destroys the objects, unless the GPU still uses them after the wait. Returns whether it did. */
    boolean destroy(Duration wait) {
        if (submitted && vkWaitForFences(device, fence, true, TimeUnit.NANOSECONDS.convert(wait)) == VK_TIMEOUT) {
            return false;
        }
        vkDestroyCommandPool(device, pool, null);
        vkDestroyFence(device, fence, null);
        // Unlike other destroy calls, this one does not accept a null handle.
        if (session != VK_NULL_HANDLE) {
            vkDestroyGpaSessionAMD(device, session, null);
        }
        return true;
    }
}
