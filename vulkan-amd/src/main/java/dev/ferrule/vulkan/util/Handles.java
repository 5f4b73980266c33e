package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_ERROR_FEATURE_NOT_PRESENT;
import static dev.ferrule.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static dev.ferrule.vulkan.VK10.vkCreateDevice;
import static dev.ferrule.vulkan.VK10.vkCreateInstance;
import static dev.ferrule.vulkan.VK10.vkGetDeviceQueue;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkQueue;
import java.nio.LongBuffer;
import java.util.ArrayList;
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
     * Creates an instance. If the description finds no driver, it is tried again with what a portability driver such as
     * MoltenVK needs.
     *
     * @param info its description, which is not changed
     * @return the instance
     * @throws VulkanException if Vulkan refuses, with the driver, layer or extension that is missing
     */
    public static VkInstance createInstance(VkInstanceCreateInfo info) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.callocPointer(1);
            int result = vkCreateInstance(info, null, handle);
            return result == VK_ERROR_INCOMPATIBLE_DRIVER
                    ? createPortableInstance(info, stack)
                    : wrap(result, handle, info);
        }
    }

    /**
     * Creates an instance that needs nothing but a version, layers and extensions. It also lists the devices of
     * portability drivers such as MoltenVK.
     *
     * @param apiVersion the highest version that the program uses, such as {@code VK_API_VERSION_1_3}
     * @param layers the layers to enable
     * @param extensions the instance extensions to enable
     * @return the instance
     * @throws VulkanException if Vulkan refuses, with the driver, layer or extension that is missing
     */
    public static VkInstance createInstance(int apiVersion, List<String> layers, List<String> extensions) {
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(
                            VkApplicationInfo.calloc(stack).sType$Default().apiVersion(apiVersion))
                    .ppEnabledLayerNames(NameLists.encode(layers, stack))
                    .ppEnabledExtensionNames(NameLists.encode(extensions, stack));
            return createPortableInstance(info, stack);
        }
    }

    private static VkInstance createPortableInstance(VkInstanceCreateInfo info, MemoryStack stack) {
        VkInstanceCreateInfo portable = Portability.enumerating(info, stack);
        PointerBuffer handle = stack.callocPointer(1);
        return wrap(vkCreateInstance(portable, null, handle), handle, portable);
    }

    private static VkInstance wrap(int result, PointerBuffer handle, VkInstanceCreateInfo info) {
        if (result < 0) {
            throw CreationFailures.ofInstance(result, info);
        }
        return new VkInstance(handle.get(0), info);
    }

    /**
     * Creates a device. One that offers {@code VK_KHR_portability_subset} gets that extension too, as Vulkan requires.
     *
     * @param gpu the physical device
     * @param info the device's description, which is not changed
     * @return the device
     * @throws VulkanException if Vulkan refuses, with the features or extensions that the device lacks
     */
    public static VkDevice createDevice(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo portable = Portability.withSubset(gpu, info, stack);
            PointerBuffer handle = stack.callocPointer(1);
            int result = vkCreateDevice(gpu, portable, null, handle);
            if (result < 0) {
                throw CreationFailures.ofDevice(result, gpu, portable);
            }
            return new VkDevice(handle.get(0), gpu, portable);
        }
    }

    /**
     * Creates a device with one queue and no optional features.
     *
     * @param gpu the physical device
     * @param queueFamily the queue's family, such as one from {@link PhysicalDevices#queueFamily}
     * @param extensions the device extensions to enable
     * @return the device
     * @throws VulkanException if Vulkan refuses, with the extensions that the device lacks
     */
    public static VkDevice createDevice(VkPhysicalDevice gpu, int queueFamily, List<String> extensions) {
        return createDevice(gpu, queueFamily, extensions, new Struct<?>[0]);
    }

    /**
     * Creates a device with one queue and the given features:
     *
     * {@snippet :
     * var features = VkPhysicalDeviceVulkan13Features.calloc(stack).sType$Default().dynamicRendering(true);
     * VkDevice device = Handles.createDevice(gpu, family, List.of(), features);
     * }
     *
     * @param gpu the physical device
     * @param queueFamily the queue's family, such as one from {@link PhysicalDevices#queueFamily}
     * @param extensions the device extensions to enable
     * @param features a {@code VkPhysicalDeviceFeatures} and any other {@code VkPhysicalDevice…Features} structs, which
     *     are chained through their {@code pNext}
     * @return the device
     * @throws IllegalArgumentException if a struct is not one of features
     * @throws VulkanException if Vulkan refuses, with the features or extensions that the device lacks
     */
    public static VkDevice createDevice(
            VkPhysicalDevice gpu, int queueFamily, List<String> extensions, Struct<?>... features) {
        // A driver refuses a feature that it knows, but skips a whole struct that it doesn't.
        List<String> lacking = new ArrayList<>();
        for (Struct<?> struct : features) {
            lacking.addAll(Features.lacking(gpu, struct));
        }
        if (!lacking.isEmpty()) {
            throw CreationFailures.lacks(VK_ERROR_FEATURE_NOT_PRESENT, gpu, lacking);
        }
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(queueFamily)
                            .pQueuePriorities(stack.floats(1)))
                    .ppEnabledExtensionNames(NameLists.encode(extensions, stack));
            for (Struct<?> struct : features) {
                Features.enable(info, struct);
            }
            return createDevice(gpu, info);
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
}
