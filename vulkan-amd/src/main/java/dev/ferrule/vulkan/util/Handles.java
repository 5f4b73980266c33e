package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.vkCreateDevice;
import static dev.ferrule.vulkan.VK10.vkCreateInstance;
import static dev.ferrule.vulkan.VK10.vkGetDeviceQueue;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkQueue;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/** Creates objects and returns their handles, with no out-parameter. The caller destroys them as usual. */
public final class Handles {
    private Handles() {}

    /**
     * Runs a call that writes one non-dispatchable handle:
     *
     * {@snippet :
     * long fence = Handles.create(out -> vkCreateFence(device, info, null, out));
     * }
     *
     * @param call fills the buffer that it is given, and returns a {@code VkResult}
     * @return the handle
     * @throws VulkanException if the result is an error
     */
    public static long create(ToIntFunction<LongBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.callocLong(1);
            check(call.applyAsInt(handle), "Creating a Vulkan object");
            return handle.get(0);
        }
    }

    /**
     * Creates an instance.
     *
     * @param info its description
     * @return the instance
     * @throws VulkanException if Vulkan refuses
     */
    public static VkInstance createInstance(VkInstanceCreateInfo info) {
        return createInstance(info, "vkCreateInstance");
    }

    /**
     * Creates an instance that needs nothing but a version, layers and extensions.
     *
     * @param apiVersion the highest version that the program uses, such as {@code VK_API_VERSION_1_3}
     * @param layers the layers to enable
     * @param extensions the instance extensions to enable
     * @return the instance
     * @throws VulkanException if Vulkan refuses
     */
    public static VkInstance createInstance(int apiVersion, List<String> layers, List<String> extensions) {
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(
                            VkApplicationInfo.calloc(stack).sType$Default().apiVersion(apiVersion))
                    .ppEnabledLayerNames(strings(stack, layers))
                    .ppEnabledExtensionNames(strings(stack, extensions));
            return createInstance(info, "vkCreateInstance with layers " + layers + " and extensions " + extensions);
        }
    }

    private static VkInstance createInstance(VkInstanceCreateInfo info, String action) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            check(vkCreateInstance(info, null, handle), action);
            return new VkInstance(handle.get(0), info);
        }
    }

    /**
     * Creates a device.
     *
     * @param gpu the physical device
     * @param info the device's description
     * @return the device
     * @throws VulkanException if Vulkan refuses
     */
    public static VkDevice createDevice(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        return createDevice(gpu, info, "vkCreateDevice");
    }

    /**
     * Creates a device with one queue and no optional features.
     *
     * @param gpu the physical device
     * @param queueFamily the queue's family, such as one from {@link PhysicalDevices#queueFamily}
     * @param extensions the device extensions to enable
     * @return the device
     * @throws VulkanException if Vulkan refuses
     */
    public static VkDevice createDevice(VkPhysicalDevice gpu, int queueFamily, List<String> extensions) {
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(queueFamily)
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(strings(stack, extensions));
            return createDevice(gpu, info, "vkCreateDevice with extensions " + extensions);
        }
    }

    private static VkDevice createDevice(VkPhysicalDevice gpu, VkDeviceCreateInfo info, String action) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            check(vkCreateDevice(gpu, info, null, handle), action);
            return new VkDevice(handle.get(0), gpu, info);
        }
    }

    /**
     * Gets a queue that the device was created with.
     *
     * @param device the device
     * @param queueFamily the queue's family
     * @param index the queue's index in that family
     * @return the queue
     */
    public static VkQueue getQueue(VkDevice device, int queueFamily, int index) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.callocPointer(1);
            vkGetDeviceQueue(device, queueFamily, index, handle);
            return new VkQueue(handle.get(0), device);
        }
    }

    private static PointerBuffer strings(MemoryStack stack, List<String> values) {
        PointerBuffer pointers = stack.mallocPointer(values.size());
        for (String value : values) {
            pointers.put(stack.UTF8(value));
        }
        return pointers.flip();
    }
}
