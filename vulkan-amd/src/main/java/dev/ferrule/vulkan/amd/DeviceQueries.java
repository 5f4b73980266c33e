package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.vulkan.KHRGetPhysicalDeviceProperties2.vkGetPhysicalDeviceFeatures2KHR;
import static dev.ferrule.vulkan.KHRGetPhysicalDeviceProperties2.vkGetPhysicalDeviceProperties2KHR;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceProperties2;
import static java.util.stream.Collectors.toSet;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.vulkan.VkExtensionProperties;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties2;
import dev.ferrule.vulkan.util.Enumerations;
import java.util.Set;

/** The questions that the profiler and the report both ask of a physical device. */
final class DeviceQueries {
    private DeviceQueries() {}

    static Set<String> extensions(VkPhysicalDevice gpu) {
        return Enumerations.enumerateDeviceExtensionProperties(gpu, (CharSequence) null).stream()
                .map(VkExtensionProperties::extensionNameString)
                .collect(toSet());
    }

    static String name(VkPhysicalDevice gpu) {
        return properties(gpu).deviceNameString();
    }

    static VkPhysicalDeviceProperties properties(VkPhysicalDevice gpu) {
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
        vkGetPhysicalDeviceProperties(gpu, properties);
        return properties;
    }

    /** Has the device fill in a struct that extends {@code VkPhysicalDeviceProperties2}. */
    static <T extends Struct<T>> T fillProperties(VkPhysicalDevice gpu, T extension) {
        try (MemoryStack stack = stackPush()) {
            var all = VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(extension.address());
            if (hasKhrQueries(gpu)) {
                vkGetPhysicalDeviceProperties2KHR(gpu, all);
            } else {
                vkGetPhysicalDeviceProperties2(gpu, all);
            }
            return extension;
        }
    }

    /** Has the device fill in a struct that extends {@code VkPhysicalDeviceFeatures2}. */
    static <T extends Struct<T>> T fillFeatures(VkPhysicalDevice gpu, T extension) {
        try (MemoryStack stack = stackPush()) {
            var all = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(extension.address());
            if (hasKhrQueries(gpu)) {
                vkGetPhysicalDeviceFeatures2KHR(gpu, all);
            } else {
                vkGetPhysicalDeviceFeatures2(gpu, all);
            }
            return extension;
        }
    }

    private static boolean hasKhrQueries(VkPhysicalDevice gpu) {
        return gpu.getCapabilities().vkGetPhysicalDeviceProperties2KHR != NULL;
    }
}
