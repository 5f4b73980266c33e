package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_WHOLE_SIZE;
import static dev.ferrule.vulkan.VK10.vkFlushMappedMemoryRanges;
import static dev.ferrule.vulkan.VK10.vkFreeMemory;
import static dev.ferrule.vulkan.VK10.vkInvalidateMappedMemoryRanges;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkMappedMemoryRange;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One {@code VkDeviceMemory}. Vulkan maps it only once, so it is mapped whole when first needed, and stays so. */
final class MemoryBlock {
    final long handle;
    final long size;
    final MemoryType type;

    /** Null if the block is one resource's own. */
    final @Nullable MemoryPool pool;

    final MemoryRange first;

    private final VkDevice device;
    private final Map<MemorySegment.Scope, Arena> lent = new HashMap<>();
    private @Nullable MappedMemory mapping;

    MemoryBlock(VkDevice device, long handle, long size, MemoryType type, @Nullable MemoryPool pool) {
        this.device = device;
        this.handle = handle;
        this.size = size;
        this.type = type;
        this.pool = pool;
        this.first = new MemoryRange(this, 0, size);
    }

    boolean isEmpty() {
        return first.owner == null && first.above == null;
    }

    /** Gives bytes a scope of their own, which ends when they are taken back, or with the mapping. */
    @SuppressWarnings("MustBeClosedChecker") // takeBack closes the arena
    synchronized MemorySegment lend(long offset, long bytes) {
        long address = mapped().address() + offset;
        Arena lifetime = Arena.ofShared();
        lent.put(lifetime.scope(), lifetime);
        return Raw.segment(address, bytes, lifetime.scope());
    }

    synchronized void takeBack(MemorySegment segment) {
        Arena lifetime = lent.get(segment.scope());
        if (lifetime != null) {
            lifetime.close();
            lent.remove(segment.scope());
        }
    }

    private synchronized void takeBackAll() {
        lent.values().forEach(Arena::close);
        lent.clear();
    }

    private synchronized MemorySegment mapped() {
        if (mapping == null) {
            mapping = MappedMemory.map(device, handle, 0, size);
            // The program may destroy the device first, or unmap or free the memory itself.
            Raw.whenClosed(mapping.segment().scope(), _ -> takeBackAll());
        }
        if (!mapping.segment().scope().isAlive()) {
            throw new IllegalStateException("This allocation's memory was unmapped or freed, or its device destroyed."
                    + " Leave the memory to the allocator, and close that before the device.");
        }
        return mapping.segment();
    }

    /** Makes one side's writes to a range visible to the other. */
    void publish(MemoryRange range, boolean toDevice) {
        if (!MemoryType.needsFlush(type.flags())) {
            return;
        }
        var _ = mapped();
        try (MemoryStack stack = stackPush()) {
            // A resource's own block has the resource's exact size, which need not be whole atoms.
            VkMappedMemoryRange mapped = VkMappedMemoryRange.calloc(stack)
                    .sType$Default()
                    .memory(handle)
                    .offset(range.offset)
                    .size(pool == null ? VK_WHOLE_SIZE : range.size);
            if (toDevice) {
                check(vkFlushMappedMemoryRanges(device, mapped), "vkFlushMappedMemoryRanges");
            } else {
                check(vkInvalidateMappedMemoryRanges(device, mapped), "vkInvalidateMappedMemoryRanges");
            }
        }
    }

    synchronized void free() {
        if (mapping != null) {
            mapping.close();
        }
        vkFreeMemory(device, handle, null);
    }
}
