package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK14.VK_BUFFER_CREATE_SPARSE_BINDING_BIT;
import static dev.ferrule.vulkan.VK14.VK_IMAGE_CREATE_DISJOINT_BIT;
import static dev.ferrule.vulkan.VK14.VK_IMAGE_CREATE_SPARSE_BINDING_BIT;
import static dev.ferrule.vulkan.VK14.VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO;
import static dev.ferrule.vulkan.VK14.vkCreateBuffer;
import static dev.ferrule.vulkan.VK14.vkCreateImage;
import static dev.ferrule.vulkan.util.VulkanException.check;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBufferCreateInfo;
import dev.ferrule.vulkan.VkBufferUsageFlags2CreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkImageCreateInfo;
import dev.ferrule.vulkan.internal.Chains;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Creates buffers and images with memory from large blocks, so that a program may have more of them than a device
 * allows allocations. Any number of threads may use it. Close it after its allocations, and before the device.
 *
 * {@snippet :
 * try (var allocator = MemoryAllocator.create(device);
 *         var vertices = allocator.createBuffer(24, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, MemoryUse.UPLOAD)) {
 *     vertices.segment().copyFrom(MemorySegment.ofArray(new float[] {0, -1, 1, 1, -1, 1}));
 *     vertices.flush();
 * }
 * }
 *
 * <p>If the best type of memory for a use has no room, a resource gets the next best. One that is large, or that the
 * driver wants so, gets a dedicated allocation.
 */
public final class MemoryAllocator implements AutoCloseable {
    private static final int MOST_LEAKS_NAMED = 20;

    /**
     * What an allocator holds of one heap.
     *
     * @param heap the heap's index
     * @param heapSize its size in bytes, which other programs share
     * @param blocks how many {@code VkDeviceMemory} objects there are, dedicated ones included
     * @param reservedBytes their total size
     * @param allocations how many buffers and images are in them
     * @param usedBytes the part of the blocks that those take up
     */
    public record HeapUsage(int heap, long heapSize, int blocks, long reservedBytes, int allocations, long usedBytes) {}

    final VkDevice device;
    final MemoryBlocks blocks;

    private volatile boolean closed;

    private MemoryAllocator(VkDevice device) {
        this.device = device;
        this.blocks = new MemoryBlocks(device);
    }

    /**
     * Makes an allocator, which takes no memory until it is used.
     *
     * @param device the device
     * @return the allocator
     */
    public static MemoryAllocator create(VkDevice device) {
        return new MemoryAllocator(device);
    }

    /**
     * Creates a buffer that one queue family uses at a time.
     *
     * @param size its size in bytes
     * @param usage its {@code VK_BUFFER_USAGE_…_BIT}s
     * @param use who reads and writes it
     * @return the buffer, bound to memory
     * @throws IllegalArgumentException if the size is not positive
     * @throws VulkanException if there is no room, or Vulkan refuses
     */
    public Allocation createBuffer(long size, int usage, MemoryUse use) {
        try (MemoryStack stack = stackPush()) {
            return createBuffer(
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage), use);
        }
    }

    /**
     * Creates a buffer.
     *
     * @param info its description
     * @param use who reads and writes it
     * @return the buffer, bound to memory
     * @throws IllegalArgumentException if the size is not positive, or the buffer is sparse
     * @throws NoSuchElementException if no type of memory suits both the buffer and the use
     * @throws VulkanException if there is no room, or Vulkan refuses
     */
    public Allocation createBuffer(VkBufferCreateInfo info, MemoryUse use) {
        requireOpen(use);
        if (info.size() <= 0) {
            throw new IllegalArgumentException(
                    "Cannot create a buffer of " + info.size() + " bytes. Give it a size of at least 1.");
        }
        if ((info.flags() & VK_BUFFER_CREATE_SPARSE_BINDING_BIT) != 0) {
            throw boundInParts("A sparse buffer");
        }
        long[] handle = new long[1];
        check(vkCreateBuffer(device, info, null, handle), "vkCreateBuffer");
        long buffer = handle[0];
        long wide = Chains.find(info.pNext(), VK_STRUCTURE_TYPE_BUFFER_USAGE_FLAGS_2_CREATE_INFO);
        int usage = wide == 0
                ? info.usage()
                : (int) VkBufferUsageFlags2CreateInfo.create(wide).usage();
        MemoryNeeds needs = ResourceNeeds.ofBuffer(device, buffer, info.flags(), usage);
        return new Allocation(this, buffer, false, info.size(), usage, use).bind(needs);
    }

    /**
     * Creates an image.
     *
     * @param info its description
     * @param use who reads and writes it. Java can make sense only of an image with {@code VK_IMAGE_TILING_LINEAR}
     * @return the image, bound to memory
     * @throws IllegalArgumentException if the image is empty, sparse or disjoint
     * @throws NoSuchElementException if no type of memory suits both the image and the use
     * @throws VulkanException if there is no room, or Vulkan refuses
     */
    public Allocation createImage(VkImageCreateInfo info, MemoryUse use) {
        requireOpen(use);
        var extent = info.extent();
        if (extent.width() <= 0
                || extent.height() <= 0
                || extent.depth() <= 0
                || info.mipLevels() <= 0
                || info.arrayLayers() <= 0
                || info.samples() == 0) {
            throw new IllegalArgumentException("Cannot create an empty image. Its width, height, depth, mipLevels,"
                    + " arrayLayers and samples must each be at least 1: " + info);
        }
        if ((info.flags() & (VK_IMAGE_CREATE_SPARSE_BINDING_BIT | VK_IMAGE_CREATE_DISJOINT_BIT)) != 0) {
            throw boundInParts("A sparse or disjoint image");
        }
        long image = Handles.create(out -> vkCreateImage(device, info, null, out));
        MemoryNeeds needs = ResourceNeeds.ofImage(device, image, info.flags(), info.tiling());
        return new Allocation(this, image, true, needs.size(), info.usage(), use).bind(needs);
    }

    /** {@return what is held of each of the device's heaps, in their order} */
    public List<HeapUsage> usage() {
        return blocks.usage();
    }

    /**
     * Frees all the memory. No other thread may be creating or closing an allocation.
     *
     * @throws IllegalStateException if it is closed already; or with a list of the allocations that were still open,
     *     after closing them too
     */
    @Override
    public void close() {
        if (closed) {
            throw new IllegalStateException("This allocator is closed already. Close it once.");
        }
        List<Allocation> leaked = blocks.allocations();
        leaked.forEach(Allocation::close);
        closed = true;
        blocks.freeEmptyBlocks();
        if (!leaked.isEmpty()) {
            throw new IllegalStateException(leakReport(leaked));
        }
    }

    private void requireOpen(MemoryUse use) {
        requireNonNull(use, "use");
        if (closed) {
            throw new IllegalStateException("This allocator is closed. Close it after its last use.");
        }
    }

    private static IllegalArgumentException boundInParts(String resource) {
        return new IllegalArgumentException(
                resource + " is bound in parts, which the allocator doesn't do. Create and bind it yourself.");
    }

    private static String leakReport(List<Allocation> leaked) {
        int unnamed = leaked.size() - MOST_LEAKS_NAMED;
        return "Close each allocation before its allocator. " + leaked.size() + " never freed, until now:"
                + leaked.stream()
                        .limit(MOST_LEAKS_NAMED)
                        .map(allocation -> "\n  " + allocation)
                        .collect(joining())
                + (unnamed > 0 ? "\n  and " + unnamed + " more" : "");
    }
}
