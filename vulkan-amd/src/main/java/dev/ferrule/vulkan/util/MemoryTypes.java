package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDDeviceCoherentMemory.VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD;
import static dev.ferrule.vulkan.QCOMTileMemoryHeap.VK_MEMORY_HEAP_TILE_MEMORY_BIT_QCOM;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceMemoryProperties;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceProperties;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceMemoryProperties;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A device's heaps and memory types, and the order in which each use tries the types. */
final class MemoryTypes {
    final List<MemoryHeap> heaps = new ArrayList<>();
    final long maxAllocationCount;

    private final List<List<MemoryType>> bestFirstByUse = new ArrayList<>();

    MemoryTypes(VkPhysicalDevice gpu) {
        List<MemoryType> types = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc(stack);
            vkGetPhysicalDeviceProperties(gpu, properties);
            maxAllocationCount = Integer.toUnsignedLong(properties.limits().maxMemoryAllocationCount());
            VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(gpu, memory);
            for (int i = 0; i < memory.memoryHeapCount(); i++) {
                heaps.add(new MemoryHeap(i, memory.memoryHeaps(i).size()));
            }
            for (int i = 0; i < memory.memoryTypeCount(); i++) {
                int flags = memory.memoryTypes(i).propertyFlags();
                int heap = memory.memoryTypes(i).heapIndex();
                boolean needsAFeature = (flags & VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD) != 0
                        || (memory.memoryHeaps(heap).flags() & VK_MEMORY_HEAP_TILE_MEMORY_BIT_QCOM) != 0;
                if (!needsAFeature) {
                    long atom =
                            MemoryType.needsFlush(flags) ? properties.limits().nonCoherentAtomSize() : 1;
                    types.add(new MemoryType(i, flags, heaps.get(heap), atom));
                }
            }
        }
        for (MemoryUse use : MemoryUse.values()) {
            // The sort is stable, and drivers list the faster of two like types first.
            bestFirstByUse.add(types.stream()
                    .filter(type -> use == MemoryUse.DEVICE_ONLY || type.has(VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT))
                    .sorted(Comparator.comparingInt(type -> penalty(type, use)))
                    .toList());
        }
    }

    @SuppressWarnings("EnumOrdinal") // the list was filled in that order
    List<MemoryType> bestFirst(MemoryUse use) {
        return bestFirstByUse.get(use.ordinal());
    }

    /** Memory that is both local and visible comes second for every use, since there is often only 256 MiB of it. */
    private static int penalty(MemoryType type, MemoryUse use) {
        boolean local = type.has(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        boolean coherent = type.has(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        boolean cached = type.has(VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
        return switch (use) {
            // Only a transient attachment may have lazy memory, and that is what it asks for.
            case DEVICE_ONLY ->
                weigh(
                        !local,
                        type.has(VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT),
                        !type.has(VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT));
            case UPLOAD -> weigh(!coherent, local, cached);
            case READ_BACK -> weigh(!cached, !coherent, local);
        };
    }

    private static int weigh(boolean worst, boolean bad, boolean least) {
        return (worst ? 4 : 0) + (bad ? 2 : 0) + (least ? 1 : 0);
    }
}
