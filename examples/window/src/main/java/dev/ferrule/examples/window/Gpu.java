package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.examples.window.Results.newHandle;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRSurface.*;
import static dev.ferrule.vulkan.KHRSwapchain.*;
import static dev.ferrule.vulkan.VK13.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.nio.IntBuffer;
import java.util.function.Consumer;

/** A device with one graphics queue. */
record Gpu(VkDevice device, VkQueue queue, int queueFamily, long commandPool) implements AutoCloseable {
    /** Opens the first device that can draw into the surface, or just draw if that is {@code VK_NULL_HANDLE}. */
    static Gpu open(VkInstance instance, long surface) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.mallocInt(1);
            check(vkEnumeratePhysicalDevices(instance, count, null));
            PointerBuffer handles = stack.mallocPointer(count.get(0));
            check(vkEnumeratePhysicalDevices(instance, count, handles));
            while (handles.hasRemaining()) {
                var candidate = new VkPhysicalDevice(handles.get(), instance);
                int family = queueFamily(candidate, surface, stack);
                if (family >= 0) {
                    return open(candidate, family, surface != VK_NULL_HANDLE, stack);
                }
            }
            throw new IllegalStateException("No Vulkan 1.3 device can draw here.");
        }
    }

    private static int queueFamily(VkPhysicalDevice candidate, long surface, MemoryStack stack) {
        var properties = VkPhysicalDeviceProperties.malloc(stack);
        vkGetPhysicalDeviceProperties(candidate, properties);
        if (properties.apiVersion() < VK_API_VERSION_1_3) {
            return -1;
        }
        IntBuffer count = stack.mallocInt(1);
        vkGetPhysicalDeviceQueueFamilyProperties(candidate, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
        vkGetPhysicalDeviceQueueFamilyProperties(candidate, count, families);
        IntBuffer presents = stack.ints(VK_TRUE);
        for (int family = 0; family < families.capacity(); family++) {
            if (surface != VK_NULL_HANDLE) {
                check(vkGetPhysicalDeviceSurfaceSupportKHR(candidate, family, surface, presents));
            }
            if (presents.get(0) == VK_TRUE && (families.get(family).queueFlags() & VK_QUEUE_GRAPHICS_BIT) != 0) {
                return family;
            }
        }
        return -1;
    }

    private static Gpu open(VkPhysicalDevice chosen, int family, boolean presents, MemoryStack stack) {
        var info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack)
                        .sType$Default()
                        .dynamicRendering(true))
                // For the profiler. Every Vulkan 1.2 device has it.
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack)
                        .sType$Default()
                        .hostQueryReset(true))
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(family)
                        .pQueuePriorities(stack.floats(1)));
        if (presents) {
            info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(VK_KHR_SWAPCHAIN_EXTENSION_NAME)));
        }
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateDevice(chosen, info, null, handle));
        var device = new VkDevice(handle.get(0), chosen, info);
        vkGetDeviceQueue(device, family, 0, handle);
        var pool = VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(family);
        return new Gpu(
                device,
                new VkQueue(handle.get(0), device),
                family,
                newHandle(out -> vkCreateCommandPool(device, pool, null, out)));
    }

    /** Records commands, runs them and waits. {@code semaphores} adds any to the submission. */
    void run(Consumer<VkCommandBuffer> recorder, Consumer<VkSubmitInfo> semaphores) {
        try (MemoryStack stack = stackPush()) {
            var allocation = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(commandPool)
                    .commandBufferCount(1);
            PointerBuffer handle = stack.mallocPointer(1);
            check(vkAllocateCommandBuffers(device, allocation, handle));
            var commands = new VkCommandBuffer(handle.get(0), device);
            check(vkBeginCommandBuffer(
                    commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
            recorder.accept(commands);
            check(vkEndCommandBuffer(commands));

            var submission = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(handle);
            semaphores.accept(submission);
            check(vkQueueSubmit(queue, submission, VK_NULL_HANDLE));
            check(vkQueueWaitIdle(queue));
            vkFreeCommandBuffers(device, commandPool, commands);
        }
    }

    @Override
    public void close() {
        vkDestroyCommandPool(device, commandPool, null);
        vkDestroyDevice(device, null);
    }
}
