package dev.ferrule.benchmarks.gpumemory;

import static dev.ferrule.vulkan.VK11.VK_API_VERSION_1_1;
import static dev.ferrule.vulkan.VK11.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.util.Allocation;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.MemoryAllocator;
import dev.ferrule.vulkan.util.MemoryUse;
import java.util.List;

/** The sequence on a {@link MemoryAllocator}. */
public class InFerrule extends BufferChurn {
    private final MemoryAllocator allocator = MemoryAllocator.create(openDevice());
    private Allocation[] buffers = {};

    /** {@return the first device, with Vulkan 1.1, from which both allocators ask about dedicated memory} */
    public static VkDevice openDevice() {
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_1, List.of(), List.of());
        return Handles.createDevice(
                Enumerations.enumeratePhysicalDevices(instance).getFirst(), 0, List.of());
    }

    @Override
    protected void open(int slots) {
        buffers = new Allocation[slots];
    }

    @Override
    protected void create(int slot, long size, boolean upload) {
        buffers[slot] = allocator.createBuffer(
                size, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, upload ? MemoryUse.UPLOAD : MemoryUse.DEVICE_ONLY);
    }

    @Override
    protected void destroy(int slot) {
        buffers[slot].close();
    }

    @Override
    protected long reservedBytes() {
        return allocator.usage().stream()
                .mapToLong(MemoryAllocator.HeapUsage::reservedBytes)
                .sum();
    }
}
