package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static dev.ferrule.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static dev.ferrule.vulkan.VK10.VK_QUEUE_TRANSFER_BIT;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceMemoryProperties;
import dev.ferrule.vulkan.VkQueueFamilyProperties;
import java.util.NoSuchElementException;

/** Chooses among what a physical device offers. */
public final class PhysicalDevices {
    private PhysicalDevices() {}

    /**
     * Finds the first queue family with all the given abilities. Graphics and compute families count as able to
     * transfer, as the specification says, even where they don't report it.
     *
     * @param gpu the device
     * @param queueFlags the {@code VK_QUEUE_…_BIT}s needed
     * @return the family's index
     * @throws NoSuchElementException if there is none
     */
    public static int queueFamily(VkPhysicalDevice gpu, int queueFlags) {
        VkQueueFamilyProperties.Buffer families = Enumerations.getPhysicalDeviceQueueFamilyProperties(gpu);
        for (int i = 0; i < families.limit(); i++) {
            int offered = families.get(i).queueFlags();
            if ((offered & (VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT)) != 0) {
                offered |= VK_QUEUE_TRANSFER_BIT;
            }
            if ((offered & queueFlags) == queueFlags) {
                return i;
            }
        }
        throw new NoSuchElementException("This device has no queue family with " + VulkanNames.queueFlags(queueFlags)
                + ". Ask for less, or use another device.");
    }

    /**
     * Finds the first allowed memory type with all the given properties. Drivers list the faster types first.
     *
     * @param gpu the device
     * @param memoryTypeBits the allowed types, from {@code VkMemoryRequirements}
     * @param propertyFlags the {@code VK_MEMORY_PROPERTY_…_BIT}s needed
     * @return the type's index
     * @throws NoSuchElementException if there is none
     */
    public static int memoryType(VkPhysicalDevice gpu, int memoryTypeBits, int propertyFlags) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
            vkGetPhysicalDeviceMemoryProperties(gpu, memory);
            for (int i = 0; i < memory.memoryTypeCount(); i++) {
                boolean allowed = (memoryTypeBits & (1 << i)) != 0;
                if (allowed && (memory.memoryTypes(i).propertyFlags() & propertyFlags) == propertyFlags) {
                    return i;
                }
            }
        }
        throw new NoSuchElementException("None of the memory types 0b" + Integer.toBinaryString(memoryTypeBits)
                + " has " + VulkanNames.memoryPropertyFlags(propertyFlags) + ". Ask for fewer properties.");
    }

    /**
     * Tells whether a device offers an extension.
     *
     * @param gpu the device
     * @param name the extension's name, such as {@code VK_AMD_gpa_interface}
     * @return whether the extension can be enabled
     */
    public static boolean hasExtension(VkPhysicalDevice gpu, String name) {
        return Enumerations.enumerateDeviceExtensionProperties(gpu, null).stream()
                .anyMatch(extension -> extension.extensionNameString().equals(name));
    }
}
