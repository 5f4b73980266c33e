package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_SECONDARY;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.vulkan.internal.EnabledFeatures;

/** Notes what a call has created, where that takes more than a rule. The arguments are the call's, as C got them. */
final class Creations {
    private Creations() {}

    static void instance(int result, long info, long allocator, long instance) {
        if (result >= 0) {
            QuickCommands quick = QuickCommands.ofInstance(VkInstanceCreateInfo.create(info), allocator);
            var _ = Root.created(Root.INSTANCE, Raw.getLong(instance), quick);
        }
    }

    static void device(VkPhysicalDevice gpu, int result, long info, long device) {
        if (result >= 0) {
            QuickCommands quick = QuickCommands.ofDevice(gpu, VkDeviceCreateInfo.create(info));
            EnabledFeatures.note(Root.created(Root.DEVICE, Raw.getLong(device), quick).resource, info);
        }
    }

    static void commandBuffers(VkDevice device, int result, long info, long handles) {
        if (result < 0) {
            return;
        }
        long pool = VkCommandBufferAllocateInfo.ncommandPool(info);
        boolean poolSeen = HandleTable.find("VkCommandPool", device.domain, pool) != null;
        var origin = new VkCommandBuffer.Origin(
                VkCommandBufferAllocateInfo.nlevel(info) == VK_COMMAND_BUFFER_LEVEL_SECONDARY,
                poolSeen ? device.root.quick : QuickCommands.NEVER);
        for (long i = 0; i < VkCommandBufferAllocateInfo.ncommandBufferCount(info); i++) {
            long handle = Raw.getLong(handles + i * Long.BYTES);
            Resource commands = HandleTable.find(VkCommandBuffer.KIND, device.domain, handle);
            if (commands != null) {
                commands.detail = origin;
                if (!poolSeen || !commands.isUnique()) {
                    commands.setParent(device.resource);
                }
            }
        }
    }

    /** Vulkan writes these into a struct, even if it fails for some. */
    static void pipelineBinaries(VkDevice device, int result, long info) {
        long handles = Raw.getLong(info + VkPipelineBinaryHandlesInfoKHR.PPIPELINEBINARIES);
        int count = VkPipelineBinaryHandlesInfoKHR.npipelineBinaryCount(info);
        if (result >= 0) {
            Ownership.createdEach(
                    "VkPipelineBinaryKHR", device.domain, handles, count, null, "vkCreatePipelineBinariesKHR");
        } else {
            Ownership.seenEach("VkPipelineBinaryKHR", device.domain, handles, count);
        }
    }

    /** A swapchain's images die with it, and are not the program's to destroy. */
    static void swapchainImages(VkDevice device, int result, long swapchain, long count, long images) {
        Resource owner = HandleTable.find("VkSwapchainKHR", device.domain, swapchain);
        if (result < 0 || images == 0 || owner == null || !owner.isUnique() || device.domain.isShared()) {
            return;
        }
        for (long i = 0; i < Raw.getInt(count); i++) {
            HandleTable.known("VkImage", device.domain, Raw.getLong(images + i * Long.BYTES))
                    .adopt(owner, "vkCreateSwapchainKHR");
        }
    }
}
