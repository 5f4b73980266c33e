package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK14.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VKCapabilitiesDevice;
import dev.ferrule.vulkan.VkBufferMemoryRequirementsInfo2;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkImageMemoryRequirementsInfo2;
import dev.ferrule.vulkan.VkMemoryDedicatedRequirements;
import dev.ferrule.vulkan.VkMemoryRequirements;
import dev.ferrule.vulkan.VkMemoryRequirements2;
import dev.ferrule.vulkan.util.MemoryNeeds.Kind;
import dev.ferrule.vulkan.util.MemoryNeeds.Sharing;

/** Asks the driver what a new buffer or image needs. Vulkan 1.0 cannot tell whether that is memory of its own. */
final class ResourceNeeds {
    private ResourceNeeds() {}

    static MemoryNeeds ofBuffer(VkDevice device, long buffer, int flags, int usage) {
        try (MemoryStack stack = stackPush()) {
            var dedicated = VkMemoryDedicatedRequirements.calloc(stack).sType$Default();
            var answer = VkMemoryRequirements2.calloc(stack).sType$Default().pNext(dedicated);
            VKCapabilitiesDevice capabilities = device.getCapabilities();
            if (capabilities.Vulkan11) {
                var query = VkBufferMemoryRequirementsInfo2.calloc(stack).sType$Default();
                vkGetBufferMemoryRequirements2(device, query.buffer(buffer), answer);
            } else {
                vkGetBufferMemoryRequirements(device, buffer, answer.memoryRequirements());
            }
            // The older extension gives addresses to any memory, and does not allow the flag.
            boolean addressable = (usage & VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT) != 0
                    && !capabilities.VK_EXT_buffer_device_address;
            return needs(
                    answer.memoryRequirements(),
                    addressable ? Kind.ADDRESSABLE : Kind.LINEAR,
                    sharing(dedicated),
                    (flags & VK_BUFFER_CREATE_PROTECTED_BIT) != 0);
        }
    }

    static MemoryNeeds ofImage(VkDevice device, long image, int flags, int tiling) {
        try (MemoryStack stack = stackPush()) {
            var dedicated = VkMemoryDedicatedRequirements.calloc(stack).sType$Default();
            var answer = VkMemoryRequirements2.calloc(stack).sType$Default().pNext(dedicated);
            if (device.getCapabilities().Vulkan11) {
                var query = VkImageMemoryRequirementsInfo2.calloc(stack).sType$Default();
                vkGetImageMemoryRequirements2(device, query.image(image), answer);
            } else {
                vkGetImageMemoryRequirements(device, image, answer.memoryRequirements());
            }
            // With a DRM format modifier, an image may be either linear or tiled.
            boolean knownTiling = tiling == VK_IMAGE_TILING_LINEAR || tiling == VK_IMAGE_TILING_OPTIMAL;
            return needs(
                    answer.memoryRequirements(),
                    tiling == VK_IMAGE_TILING_LINEAR ? Kind.LINEAR : Kind.TILED,
                    knownTiling ? sharing(dedicated) : Sharing.REQUIRES_OWN,
                    (flags & VK_IMAGE_CREATE_PROTECTED_BIT) != 0);
        }
    }

    private static Sharing sharing(VkMemoryDedicatedRequirements dedicated) {
        if (dedicated.requiresDedicatedAllocation()) {
            return Sharing.REQUIRES_OWN;
        }
        return dedicated.prefersDedicatedAllocation() ? Sharing.PREFERS_OWN : Sharing.SHARED;
    }

    private static MemoryNeeds needs(VkMemoryRequirements memory, Kind kind, Sharing sharing, boolean isProtected) {
        return new MemoryNeeds(memory.size(), memory.alignment(), memory.memoryTypeBits(), kind, sharing, isProtected);
    }
}
