package dev.ferrule.benchmarks.work;

import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static dev.ferrule.vulkan.VK10.vkAllocateCommandBuffers;
import static dev.ferrule.vulkan.VK10.vkAllocateMemory;
import static dev.ferrule.vulkan.VK10.vkBeginCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkBindBufferMemory;
import static dev.ferrule.vulkan.VK10.vkCreateBuffer;
import static dev.ferrule.vulkan.VK10.vkCreateCommandPool;
import static dev.ferrule.vulkan.VK10.vkEndCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkGetBufferMemoryRequirements;
import static dev.ferrule.vulkan.VK10.vkResetCommandPool;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBufferCreateInfo;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkCommandBufferAllocateInfo;
import dev.ferrule.vulkan.VkCommandBufferBeginInfo;
import dev.ferrule.vulkan.VkCommandPoolCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkMemoryAllocateInfo;
import dev.ferrule.vulkan.VkMemoryRequirements;
import java.nio.LongBuffer;

/** A device with one command buffer, which is recorded over and over and never submitted. */
final class Recorder {
    final VkDevice device = FirstDevice.open(true);
    final VkCommandBuffer commands;
    private final long pool;

    Recorder() {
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

    void begin() {
        FirstDevice.check(vkResetCommandPool(device, pool, 0));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FirstDevice.check(vkBeginCommandBuffer(
                    commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
        }
    }

    int end() {
        return vkEndCommandBuffer(commands);
    }

    /** A buffer with memory, fit for vertices, indices and uniforms. */
    long createBuffer(int bytes) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer buffer = stack.mallocLong(1);
            LongBuffer memory = stack.mallocLong(1);
            VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(bytes)
                    .usage(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
                            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
            FirstDevice.check(vkCreateBuffer(device, info, null, buffer));
            VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
            vkGetBufferMemoryRequirements(device, buffer.get(0), needs);
            VkMemoryAllocateInfo allocation = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(Integer.numberOfTrailingZeros(needs.memoryTypeBits()));
            FirstDevice.check(vkAllocateMemory(device, allocation, null, memory));
            FirstDevice.check(vkBindBufferMemory(device, buffer.get(0), memory.get(0), 0));
            return buffer.get(0);
        }
    }
}
