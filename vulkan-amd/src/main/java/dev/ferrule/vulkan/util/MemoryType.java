package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static dev.ferrule.vulkan.VK11.VK_MEMORY_PROPERTY_PROTECTED_BIT;

/**
 * A type of memory that the allocator may use.
 *
 * @param atom what ranges must be rounded to, so that flushing one leaves its neighbours alone
 */
record MemoryType(int index, int flags, MemoryHeap heap, long atom) {
    static boolean needsFlush(int flags) {
        return (flags & (VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
                == VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    boolean suits(MemoryNeeds needs) {
        return (needs.typeBits() & (1 << index)) != 0 && has(VK_MEMORY_PROPERTY_PROTECTED_BIT) == needs.isProtected();
    }
}
