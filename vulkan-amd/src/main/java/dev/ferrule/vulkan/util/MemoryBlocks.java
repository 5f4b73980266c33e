package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static dev.ferrule.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static dev.ferrule.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;
import static dev.ferrule.vulkan.VK10.VK_MAX_MEMORY_TYPES;
import static dev.ferrule.vulkan.VK10.vkAllocateMemory;
import static dev.ferrule.vulkan.VK12.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkMemoryAllocateFlagsInfo;
import dev.ferrule.vulkan.VkMemoryAllocateInfo;
import dev.ferrule.vulkan.VkMemoryDedicatedAllocateInfo;
import dev.ferrule.vulkan.util.MemoryNeeds.Kind;
import dev.ferrule.vulkan.util.MemoryNeeds.Sharing;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An allocator's blocks. It decides where each resource goes, and when a block is allocated or freed. */
final class MemoryBlocks {
    private static final int KINDS = Kind.values().length;

    private final VkDevice device;
    private final MemoryTypes types;
    private final @Nullable MemoryPool[] pools = new MemoryPool[VK_MAX_MEMORY_TYPES * KINDS];
    private final Set<MemoryBlock> blocks = new LinkedHashSet<>();

    /** Why the last block could not be had. */
    private int refusal;

    MemoryBlocks(VkDevice device) {
        this.device = device;
        this.types = new MemoryTypes(device.getPhysicalDevice());
    }

    synchronized MemoryRange place(Allocation owner, MemoryNeeds needs, MemoryUse use) {
        boolean anySuits = false;
        for (MemoryType type : types.bestFirst(use)) {
            if (type.suits(needs)) {
                anySuits = true;
                MemoryRange range = placeIn(type, owner, needs);
                if (range == null && freeEmptyBlocks(type.heap())) {
                    range = placeIn(type, owner, needs);
                }
                if (range != null) {
                    range.owner = owner;
                    type.heap().allocations++;
                    type.heap().usedBytes += range.size;
                    return range;
                }
            }
        }
        throw anySuits ? exhausted(needs, use) : unsuitable(owner, use);
    }

    synchronized void release(MemoryRange range) {
        MemoryBlock block = range.block;
        block.type.heap().allocations--;
        block.type.heap().usedBytes -= range.size;
        range.owner = null;
        MemoryPool pool = block.pool;
        if (pool == null) {
            free(block);
        } else if (pool.free.giveBack(range).size == block.size) {
            keepOneEmpty(pool, block);
        }
    }

    synchronized List<Allocation> allocations() {
        List<Allocation> owners = new ArrayList<>();
        for (MemoryBlock block : blocks) {
            for (MemoryRange range = block.first; range != null; range = range.above) {
                if (range.owner != null) {
                    owners.add(range.owner);
                }
            }
        }
        return owners;
    }

    synchronized List<MemoryAllocator.HeapUsage> usage() {
        return types.heaps.stream().map(MemoryHeap::usage).toList();
    }

    synchronized void freeEmptyBlocks() {
        types.heaps.forEach(this::freeEmptyBlocks);
    }

    /** Tells whether there were any. */
    private boolean freeEmptyBlocks(MemoryHeap heap) {
        int before = blocks.size();
        for (MemoryPool pool : pools) {
            if (pool != null && pool.spare != null && pool.spare.type.heap() == heap && pool.spare.isEmpty()) {
                free(pool.spare);
            }
        }
        return blocks.size() < before;
    }

    private @Nullable MemoryRange placeIn(MemoryType type, Allocation owner, MemoryNeeds needs) {
        if (Long.compareUnsigned(needs.size(), type.heap().size) > 0) {
            refusal = VK_ERROR_OUT_OF_DEVICE_MEMORY;
            return null;
        }
        boolean required = needs.sharing() == Sharing.REQUIRES_OWN;
        // A mere preference must not use up the device's count of allocations.
        boolean preferred = needs.sharing() == Sharing.PREFERS_OWN && blocks.size() < types.maxAllocationCount / 2;
        if (required || preferred || needs.size() > MemoryPool.largestBlock(type.heap()) / 2) {
            MemoryBlock own = allocate(type, needs.size(), needs.kind(), null, owner);
            if (own != null || required) {
                return own == null ? null : own.first;
            }
        }
        long alignment = Math.max(needs.alignment(), type.atom());
        long size = (needs.size() + alignment - 1) & -alignment;
        MemoryPool pool = pool(type, needs.kind());
        MemoryRange free = pool.free.find(size, alignment);
        if (free == null) {
            free = grow(pool, type, needs.kind(), size, owner);
        }
        return free == null ? null : pool.free.take(free, size, alignment);
    }

    @SuppressWarnings("EnumOrdinal") // an index, which is never stored
    private MemoryPool pool(MemoryType type, Kind kind) {
        int index = type.index() * KINDS + kind.ordinal();
        MemoryPool pool = pools[index];
        if (pool == null) {
            pool = new MemoryPool();
            pools[index] = pool;
        }
        return pool;
    }

    /** A heap that is nearly full may still have room for a smaller block. */
    private @Nullable MemoryRange grow(MemoryPool pool, MemoryType type, Kind kind, long needed, Allocation owner) {
        for (long size = pool.nextBlockSize(type.heap(), needed); ; size = MemoryPool.blockSize(size / 2, needed)) {
            MemoryBlock block = allocate(type, size, kind, pool, owner);
            if (block != null) {
                pool.reservedBytes += size;
                pool.free.add(block.first);
                return block.first;
            }
            if (size == needed) {
                return null;
            }
        }
    }

    /** Gives null if there is no room. Some drivers would go past the limits, and page or misbehave. */
    private @Nullable MemoryBlock allocate(
            MemoryType type, long size, Kind kind, @Nullable MemoryPool pool, Allocation owner) {
        MemoryHeap heap = type.heap();
        boolean tooMany = blocks.size() >= types.maxAllocationCount;
        if (tooMany || size > heap.size - heap.reservedBytes) {
            refusal = tooMany ? VK_ERROR_TOO_MANY_OBJECTS : VK_ERROR_OUT_OF_DEVICE_MEMORY;
            return null;
        }
        try (MemoryStack stack = stackPush()) {
            VkMemoryAllocateInfo info = VkMemoryAllocateInfo.calloc(stack)
                    .sType$Default()
                    .allocationSize(size)
                    .memoryTypeIndex(type.index());
            if (kind == Kind.ADDRESSABLE) {
                info.pNext(VkMemoryAllocateFlagsInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT));
            }
            if (pool == null && device.getCapabilities().Vulkan11) {
                var dedicated = VkMemoryDedicatedAllocateInfo.calloc(stack).sType$Default();
                info.pNext(owner.isImage ? dedicated.image(owner.handle) : dedicated.buffer(owner.handle));
            }
            LongBuffer handle = stack.callocLong(1);
            int result = vkAllocateMemory(device, info, null, handle);
            if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY
                    || result == VK_ERROR_OUT_OF_HOST_MEMORY
                    || result == VK_ERROR_TOO_MANY_OBJECTS) {
                refusal = result;
                return null;
            }
            check(result, "vkAllocateMemory");
            MemoryBlock block = new MemoryBlock(device, handle.get(0), size, type, pool);
            blocks.add(block);
            heap.blocks++;
            heap.reservedBytes += size;
            return block;
        }
    }

    /** Keeps the larger, which can serve whatever the smaller could. */
    private void keepOneEmpty(MemoryPool pool, MemoryBlock emptied) {
        MemoryBlock spare = pool.spare;
        if (spare == null || spare == emptied || !spare.isEmpty()) {
            pool.spare = emptied;
        } else if (spare.size < emptied.size) {
            free(spare);
            pool.spare = emptied;
        } else {
            free(emptied);
        }
    }

    private void free(MemoryBlock block) {
        MemoryPool pool = block.pool;
        if (pool != null) {
            pool.free.remove(block.first);
            pool.reservedBytes -= block.size;
            if (pool.spare == block) {
                pool.spare = null;
            }
        }
        blocks.remove(block);
        block.type.heap().blocks--;
        block.type.heap().reservedBytes -= block.size;
        block.free();
    }

    private VulkanException exhausted(MemoryNeeds needs, MemoryUse use) {
        return new VulkanException(
                refusal,
                "Allocating " + Long.toUnsignedString(needs.size()) + " bytes for " + use,
                "No memory type that suits it has room. Close other allocations, or ask for less. In use: " + usage());
    }

    private static NoSuchElementException unsuitable(Allocation owner, MemoryUse use) {
        return new NoSuchElementException("The device has no memory for " + use + " that can hold this " + owner
                + (use == MemoryUse.DEVICE_ONLY
                        ? ". Allocate its memory yourself."
                        : ". Use DEVICE_ONLY, and copy through a buffer."));
    }
}
