package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.EXTExternalMemoryHost.VK_STRUCTURE_TYPE_IMPORT_MEMORY_HOST_POINTER_INFO_EXT;
import static dev.ferrule.vulkan.EXTExternalMemoryMetal.VK_STRUCTURE_TYPE_IMPORT_MEMORY_METAL_HANDLE_INFO_EXT;
import static dev.ferrule.vulkan.EXTMapMemoryPlaced.VK_MEMORY_MAP_PLACED_BIT_EXT;
import static dev.ferrule.vulkan.EXTMetalObjects.VK_STRUCTURE_TYPE_IMPORT_METAL_BUFFER_INFO_EXT;
import static dev.ferrule.vulkan.KHRExternalMemoryWin32.VK_STRUCTURE_TYPE_IMPORT_MEMORY_WIN32_HANDLE_INFO_KHR;
import static dev.ferrule.vulkan.NVExternalMemoryWin32.VK_STRUCTURE_TYPE_IMPORT_MEMORY_WIN32_HANDLE_INFO_NV;
import static dev.ferrule.vulkan.VK10.VK_WHOLE_SIZE;

import dev.ferrule.internal.binding.Chain;
import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Raw;
import org.jspecify.annotations.Nullable;

/**
 * Keeps mappings within their memory, and lends their addresses, so that views of those die at the unmap. Memory that
 * another library allocated is left alone, since its free goes unseen.
 */
final class Mappings {
    private static final String KIND = "VkDeviceMemory";

    /** With these, Vulkan may ignore the size, or map memory that the program reaches in other ways too. */
    private static final int[] IMPORTS = {
        VK_STRUCTURE_TYPE_IMPORT_MEMORY_HOST_POINTER_INFO_EXT,
        VK_STRUCTURE_TYPE_IMPORT_MEMORY_WIN32_HANDLE_INFO_KHR,
        VK_STRUCTURE_TYPE_IMPORT_MEMORY_WIN32_HANDLE_INFO_NV,
        VK_STRUCTURE_TYPE_IMPORT_MEMORY_METAL_HANDLE_INFO_EXT,
        VK_STRUCTURE_TYPE_IMPORT_METAL_BUFFER_INFO_EXT
    };

    private Mappings() {}

    static void allocated(VkDevice device, int result, long info, long handle) {
        Resource memory = result < 0 ? null : HandleTable.find(KIND, device.domain, Raw.getLong(handle));
        if (memory != null) {
            long size = VkMemoryAllocateInfo.nallocationSize(info);
            memory.detail = size > 0 && memory.isUnique() && !isImported(info) ? size : null;
        }
    }

    private static boolean isImported(long info) {
        for (int tag : IMPORTS) {
            if (Chain.find(Unowned.INSTANCE, info, tag) != 0) {
                return true;
            }
        }
        return false;
    }

    static void checkRange(@Nullable VkDevice device, long handle, long offset, long size) {
        Resource memory = HandleTable.find(KIND, Dispatchable.domainOf(device), handle);
        if (memory != null
                && memory.detail instanceof Long whole
                && (Long.compareUnsigned(offset, whole) >= 0
                        || (size != VK_WHOLE_SIZE && Long.compareUnsigned(size, whole - offset) > 0))) {
            throw new IllegalArgumentException("Cannot map "
                    + (size == VK_WHOLE_SIZE ? "the" : Long.toUnsignedString(size)) + " bytes at offset "
                    + Long.toUnsignedString(offset) + ": memory has only " + whole
                    + ". Give a smaller offset or size, or allocate more.");
        }
    }

    static void checkRange(@Nullable VkDevice device, long info) {
        checkRange(device, VkMemoryMapInfo.nmemory(info), VkMemoryMapInfo.noffset(info), VkMemoryMapInfo.nsize(info));
    }

    static void mapped(VkDevice device, int result, long handle, long offset, long size, long data) {
        if (result >= 0) {
            lend(device, handle, offset, size, data, "vkMapMemory");
        }
    }

    static void mapped(VkDevice device, int result, long info, long data) {
        // A placed mapping lies in a range that the program has reserved, and may view whole.
        if (result >= 0 && (VkMemoryMapInfo.nflags(info) & VK_MEMORY_MAP_PLACED_BIT_EXT) == 0) {
            long handle = VkMemoryMapInfo.nmemory(info);
            lend(device, handle, VkMemoryMapInfo.noffset(info), VkMemoryMapInfo.nsize(info), data, "vkMapMemory2");
        }
    }

    private static void lend(VkDevice device, long handle, long offset, long size, long data, String function) {
        Resource memory = HandleTable.find(KIND, device.domain, handle);
        if (memory != null && memory.detail instanceof Long whole) {
            var _ = memory.loan(function).map(Raw.getLong(data), size == VK_WHOLE_SIZE ? whole - offset : size);
        }
    }

    static void unmap(@Nullable VkDevice device, long info) {
        Resource memory = HandleTable.find(KIND, Dispatchable.domainOf(device), VkMemoryUnmapInfo.nmemory(info));
        Ownership.recall(memory, "vkUnmapMemory2");
    }
}
