package dev.ferrule.vulkan.internal.profiling;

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
import dev.ferrule.vulkan.VkQueueFamilyProperties;
import dev.ferrule.vulkan.util.Enumerations;
import java.util.Set;

/** The questions that the profilers and the report ask of a physical device. */
public final class DeviceQueries {
    private DeviceQueries() {}

    public static Set<String> extensions(VkPhysicalDevice gpu) {
        return Enumerations.enumerateDeviceExtensionProperties(gpu, (CharSequence) null).stream()
                .map(VkExtensionProperties::extensionNameString)
                .collect(toSet());
    }

    public static String name(VkPhysicalDevice gpu) {
        return properties(gpu).deviceNameString();
    }

    public static VkPhysicalDeviceProperties properties(VkPhysicalDevice gpu) {
        VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
        vkGetPhysicalDeviceProperties(gpu, properties);
        return properties;
    }

    /** Has the device fill in a struct that extends {@code VkPhysicalDeviceProperties2}. */
    public static <T extends Struct<T>> T fillProperties(VkPhysicalDevice gpu, T extension) {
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
    public static <T extends Struct<T>> T fillFeatures(VkPhysicalDevice gpu, T extension) {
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

    /** Returns a queue family that can write timestamps, and refuses any other. */
    public static VkQueueFamilyProperties timedFamily(VkPhysicalDevice gpu, int queueFamily) {
        var families = Enumerations.getPhysicalDeviceQueueFamilyProperties(gpu);
        if (queueFamily < 0 || queueFamily >= families.remaining()) {
            throw new IllegalArgumentException(
                    "The queue family must be from 0 to " + (families.remaining() - 1) + ", not " + queueFamily + ".");
        }
        if (families.get(queueFamily).timestampValidBits() == 0) {
            throw new UnsupportedOperationException("Queue family " + queueFamily + " of " + name(gpu)
                    + " has no timestamps. Profile on a family whose timestampValidBits is above 0.");
        }
        return families.get(queueFamily);
    }

    private static boolean hasKhrQueries(VkPhysicalDevice gpu) {
        return gpu.getCapabilities().vkGetPhysicalDeviceProperties2KHR != NULL;
    }
}
