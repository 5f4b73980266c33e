package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTBufferDeviceAddress.vkGetBufferDeviceAddressEXT;
import static dev.ferrule.vulkan.KHRBufferDeviceAddress.vkGetBufferDeviceAddressKHR;
import static dev.ferrule.vulkan.VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
import static dev.ferrule.vulkan.VK12.VK_OBJECT_TYPE_BUFFER;
import static dev.ferrule.vulkan.VK12.VK_OBJECT_TYPE_IMAGE;
import static dev.ferrule.vulkan.VK12.vkBindBufferMemory;
import static dev.ferrule.vulkan.VK12.vkBindImageMemory;
import static dev.ferrule.vulkan.VK12.vkDestroyBuffer;
import static dev.ferrule.vulkan.VK12.vkDestroyImage;
import static dev.ferrule.vulkan.VK12.vkGetBufferDeviceAddress;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBufferDeviceAddressInfo;
import dev.ferrule.vulkan.VkDevice;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * A buffer or an image from a {@link MemoryAllocator}, bound to its memory. Any thread may use it. Close it once the
 * device has finished with it, and leave {@code vkDestroyBuffer}, {@code vkDestroyImage} and {@code vkFreeMemory} to
 * that call. From then on, its methods and its segment throw {@link IllegalStateException}.
 */
public final class Allocation implements AutoCloseable {
    final long handle;
    final boolean isImage;

    private final MemoryAllocator allocator;
    private final long size;
    private final int usage;
    private final MemoryUse use;

    /** Null before it is bound and after it is closed. Whatever reaches memory reads it under the lock. */
    private @Nullable MemoryRange range;

    /** Made on demand, since closing a shared arena stops every thread for a moment. */
    private @Nullable MemorySegment segment;

    private @Nullable String name;

    Allocation(MemoryAllocator allocator, long handle, boolean isImage, long size, int usage, MemoryUse use) {
        this.allocator = allocator;
        this.handle = handle;
        this.isImage = isImage;
        this.size = size;
        this.usage = usage;
        this.use = use;
    }

    /** Gives the resource memory, or destroys it. */
    Allocation bind(MemoryNeeds needs) {
        VkDevice device = allocator.device;
        MemoryRange placed = null;
        try {
            placed = allocator.blocks.place(this, needs, use);
            check(
                    isImage
                            ? vkBindImageMemory(device, handle, placed.block.handle, placed.offset)
                            : vkBindBufferMemory(device, handle, placed.block.handle, placed.offset),
                    "Binding memory");
        } catch (RuntimeException | Error failure) {
            destroy(placed);
            throw failure;
        }
        range = placed;
        return this;
    }

    /** {@return the {@code VkBuffer} or {@code VkImage}} */
    public long handle() {
        var _ = range();
        return handle;
    }

    /** {@return the size that a buffer was created with, or the bytes that an image takes} */
    public long size() {
        var _ = range();
        return size;
    }

    /** {@return the {@code VkDeviceMemory}, which others may share} Neither map nor free it. */
    public long memory() {
        return range().block.handle;
    }

    /** {@return where the resource starts in its {@link #memory()}} */
    public long offset() {
        return range().offset;
    }

    /** {@return the {@code VK_MEMORY_PROPERTY_…_BIT}s of the memory that it got} */
    public int memoryProperties() {
        return range().block.type.flags();
    }

    /**
     * Gives the resource's bytes, which are undefined until they are written. Every call gives the same segment. Closing
     * an allocation that has one takes some tens of microseconds, so reuse those that are written in each frame.
     *
     * @return a segment of {@link #size()} bytes, which dies with this allocation or its device
     * @throws IllegalStateException if the use is {@link MemoryUse#DEVICE_ONLY}, even on a device that could map it
     * @throws VulkanException if mapping fails
     */
    public synchronized MemorySegment segment() {
        MemoryRange visible = hostVisibleRange();
        if (segment == null) {
            segment = visible.block.lend(visible.offset, size);
        }
        return segment;
    }

    /**
     * Hands what Java has written to the device. Call it before submitting the work that reads it. On coherent memory it
     * does nothing.
     *
     * @throws IllegalStateException if the use is {@link MemoryUse#DEVICE_ONLY}
     */
    public synchronized void flush() {
        MemoryRange visible = hostVisibleRange();
        visible.block.publish(visible, true);
    }

    /**
     * Lets Java see what the device has written. Call it after waiting for the work, which must end in a barrier to
     * {@code VK_ACCESS_HOST_READ_BIT}. On coherent memory it does nothing.
     *
     * @throws IllegalStateException if the use is {@link MemoryUse#DEVICE_ONLY}
     */
    public synchronized void invalidate() {
        MemoryRange visible = hostVisibleRange();
        visible.block.publish(visible, false);
    }

    /**
     * {@return the buffer's address, for shaders}
     *
     * @throws IllegalStateException unless it is a buffer with {@code VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT}
     */
    public long deviceAddress() {
        if (isImage || (usage & VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT) == 0) {
            throw new IllegalStateException("This " + this + " has no device address. Create a buffer with"
                    + " VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT, on a device with the bufferDeviceAddress feature.");
        }
        VkDevice device = allocator.device;
        try (MemoryStack stack = stackPush()) {
            var info = VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(handle());
            if (device.getCapabilities().VK_EXT_buffer_device_address) {
                return vkGetBufferDeviceAddressEXT(device, info);
            }
            return device.getCapabilities().VK_KHR_buffer_device_address
                    ? vkGetBufferDeviceAddressKHR(device, info)
                    : vkGetBufferDeviceAddress(device, info);
        }
    }

    /**
     * Names the resource, for this class's messages, the allocator's list of leaks and {@link DebugNames}.
     *
     * @param name the name
     * @return this allocation
     */
    public synchronized Allocation named(String name) {
        DebugNames.set(allocator.device, isImage ? VK_OBJECT_TYPE_IMAGE : VK_OBJECT_TYPE_BUFFER, handle(), name);
        this.name = name;
        return this;
    }

    /**
     * Destroys the resource and gives its memory back.
     *
     * @throws IllegalStateException if it is closed already, or a native call or a channel is using its segment
     */
    @Override
    public synchronized void close() {
        MemoryRange released = range();
        if (segment != null) {
            released.block.takeBack(segment);
            segment = null;
        }
        range = null;
        destroy(released);
    }

    /** Returns the kind, the name if it has one, the size and the usage. */
    @Override
    public String toString() {
        return (isImage ? "image" : "buffer") + (name == null ? "" : " \"" + name + "\"") + " of " + size + " bytes ("
                + (isImage ? VulkanNames.imageUsageFlags(usage) : VulkanNames.bufferUsageFlags(usage)) + ")";
    }

    private void destroy(@Nullable MemoryRange released) {
        try {
            if (isImage) {
                vkDestroyImage(allocator.device, handle, null);
            } else {
                vkDestroyBuffer(allocator.device, handle, null);
            }
        } finally {
            if (released != null) {
                allocator.blocks.release(released);
            }
        }
    }

    private MemoryRange range() {
        MemoryRange current = range;
        if (current == null) {
            throw new IllegalStateException("This " + this
                    + " is closed. Close an allocation once, after its last use and before its allocator.");
        }
        return current;
    }

    private MemoryRange hostVisibleRange() {
        MemoryRange current = range();
        if (use == MemoryUse.DEVICE_ONLY) {
            throw new IllegalStateException("Java cannot reach this " + this
                    + ": it is DEVICE_ONLY. Create it for UPLOAD or READ_BACK, or copy through a buffer that is.");
        }
        return current;
    }
}
