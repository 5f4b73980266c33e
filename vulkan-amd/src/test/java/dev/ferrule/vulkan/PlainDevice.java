package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static dev.ferrule.vulkan.VK10.vkAllocateCommandBuffers;
import static dev.ferrule.vulkan.VK10.vkCreateCommandPool;
import static dev.ferrule.vulkan.VK10.vkCreateFence;
import static dev.ferrule.vulkan.VK10.vkDestroyDevice;
import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static dev.ferrule.vulkan.VK14.VK_API_VERSION_1_4;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.VulkanException;
import java.util.List;

/** A device with no layer, for tests that destroy things in the wrong order. */
final class PlainDevice implements AutoCloseable {
    final VkInstance instance;
    final VkPhysicalDevice gpu;
    final VkDevice device;

    PlainDevice(String... instanceExtensions) {
        instance = Handles.createInstance(VK_API_VERSION_1_4, List.of(), List.of(instanceExtensions));
        gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        device = Handles.createDevice(gpu, 0, List.of());
    }

    long pool() {
        return Handles.create(out ->
                vkCreateCommandPool(device, VkCommandPoolCreateInfo.create().sType$Default(), null, out));
    }

    long fence() {
        return Handles.create(
                out -> vkCreateFence(device, VkFenceCreateInfo.create().sType$Default(), null, out));
    }

    VkCommandBuffer commands(long pool) {
        return allocate(device, pool, VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    }

    static VkCommandBuffer allocate(VkDevice device, long pool, int level) {
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .level(level)
                    .commandBufferCount(1);
            PointerBuffer handle = stack.mallocPointer(1);
            VulkanException.check(vkAllocateCommandBuffers(device, info, handle));
            return new VkCommandBuffer(handle.get(0), device);
        }
    }

    @Override
    public void close() {
        if (!device.resource.isReleased()) {
            vkDestroyDevice(device, null);
        }
        if (!instance.resource.isReleased()) {
            vkDestroyInstance(instance, null);
        }
    }
}
