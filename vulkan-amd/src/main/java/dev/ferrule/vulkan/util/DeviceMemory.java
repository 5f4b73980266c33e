package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.vkAllocateMemory;
import static dev.ferrule.vulkan.VK10.vkBindBufferMemory;
import static dev.ferrule.vulkan.VK10.vkBindImageMemory;
import static dev.ferrule.vulkan.VK10.vkFreeMemory;
import static dev.ferrule.vulkan.VK10.vkGetBufferMemoryRequirements;
import static dev.ferrule.vulkan.VK10.vkGetImageMemoryRequirements;
import static dev.ferrule.vulkan.VK12.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkMemoryAllocateFlagsInfo;
import dev.ferrule.vulkan.VkMemoryAllocateInfo;
import dev.ferrule.vulkan.VkMemoryRequirements;
import dev.ferrule.vulkan.internal.EnabledFeatures;
import java.nio.LongBuffer;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.LongToIntFunction;

/**
 * Gives a buffer or an image an allocation of its own. Devices allow as few as 4,096 allocations, so a program with
 * many resources should use a {@link MemoryAllocator}.
 */
public final class DeviceMemory {
    private DeviceMemory() {}

    /**
     * Allocates memory for a buffer and binds it. The buffer may be one with a device address, unless another library
     * created the device.
     *
     * @param device the buffer's device
     * @param buffer the {@code VkBuffer}
     * @param propertyFlags the {@code VK_MEMORY_PROPERTY_…_BIT}s needed
     * @return the {@code VkDeviceMemory}, which the caller frees with {@code vkFreeMemory}
     * @throws NoSuchElementException if no memory type fits
     * @throws VulkanException if allocating or binding fails
     */
    public static long allocateForBuffer(VkDevice device, long buffer, int propertyFlags) {
        return allocate(
                device,
                propertyFlags,
                EnabledFeatures.of(device)
                        .map(EnabledFeatures::bufferDeviceAddress)
                        .orElse(false),
                needs -> vkGetBufferMemoryRequirements(device, buffer, needs),
                memory -> vkBindBufferMemory(device, buffer, memory, 0));
    }

    /**
     * Allocates memory for an image and binds it.
     *
     * @param device the image's device
     * @param image the {@code VkImage}
     * @param propertyFlags the {@code VK_MEMORY_PROPERTY_…_BIT}s needed
     * @return the {@code VkDeviceMemory}, which the caller frees with {@code vkFreeMemory}
     * @throws NoSuchElementException if no memory type fits
     * @throws VulkanException if allocating or binding fails
     */
    public static long allocateForImage(VkDevice device, long image, int propertyFlags) {
        return allocate(
                device,
                propertyFlags,
                false,
                needs -> vkGetImageMemoryRequirements(device, image, needs),
                memory -> vkBindImageMemory(device, image, memory, 0));
    }

    private static long allocate(
            VkDevice device,
            int propertyFlags,
            boolean addressable,
            Consumer<VkMemoryRequirements> query,
            LongToIntFunction bind) {
        try (MemoryStack stack = stackPush()) {
            VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
            query.accept(needs);
            int type = PhysicalDevices.memoryType(device.getPhysicalDevice(), needs.memoryTypeBits(), propertyFlags);
            VkMemoryAllocateInfo info = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(needs.size())
                    .memoryTypeIndex(type);
            if (addressable) {
                info.pNext(VkMemoryAllocateFlagsInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT));
            }
            LongBuffer memory = stack.mallocLong(1);
            check(vkAllocateMemory(device, info, null, memory), "vkAllocateMemory of " + needs.size() + " bytes");
            try {
                check(bind.applyAsInt(memory.get(0)), "Binding memory");
            } catch (RuntimeException failure) {
                vkFreeMemory(device, memory.get(0), null);
                throw failure;
            }
            return memory.get(0);
        }
    }
}
