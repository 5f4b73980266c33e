package org.lwjgl.benchmarks.gpumemory;

import static dev.ferrule.vulkan.util.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK11.*;

import dev.ferrule.benchmarks.gpumemory.BufferChurn;
import dev.ferrule.benchmarks.gpumemory.InFerrule;
import dev.ferrule.system.SharedLibrary;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.*;
import org.lwjgl.vulkan.*;

/** The sequence on VMA at its defaults, through LWJGL. The report takes this package for LWJGL's side. */
public class InVma extends BufferChurn {
    private final long allocator = createAllocator(InFerrule.openDevice());
    private long[] buffers = {};
    private long[] allocations = {};

    private static long createAllocator(dev.ferrule.vulkan.VkDevice opened) {
        Configuration.VULKAN_LIBRARY_NAME.set(((SharedLibrary) dev.ferrule.vulkan.VK.getFunctionProvider()).getPath());
        try (MemoryStack stack = stackPush()) {
            var version = VkApplicationInfo.calloc(stack).apiVersion(VK_API_VERSION_1_1);
            var instance = new VkInstance(
                    opened.getPhysicalDevice().getInstance().address(),
                    VkInstanceCreateInfo.calloc(stack).pApplicationInfo(version));
            var gpu = new VkPhysicalDevice(opened.getPhysicalDevice().address(), instance);
            var device = new VkDevice(opened.address(), gpu, VkDeviceCreateInfo.calloc(stack));
            var functions = VmaVulkanFunctions.calloc(stack).set(instance, device);
            var info = VmaAllocatorCreateInfo.calloc(stack).vulkanApiVersion(VK_API_VERSION_1_1);
            PointerBuffer out = stack.mallocPointer(1);
            info.instance(instance).physicalDevice(gpu).device(device).pVulkanFunctions(functions);
            check(vmaCreateAllocator(info, out));
            return out.get(0);
        }
    }

    @Override
    protected void open(int slots) {
        buffers = new long[slots];
        allocations = new long[slots];
    }

    @Override
    protected void create(int slot, long size, boolean upload) {
        try (MemoryStack stack = stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack).sType$Default();
            info.size(size).usage(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
            var placement = VmaAllocationCreateInfo.calloc(stack)
                    .usage(VMA_MEMORY_USAGE_AUTO)
                    .flags(upload ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT : 0);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocation = stack.mallocPointer(1);
            check(vmaCreateBuffer(allocator, info, placement, buffer, allocation, null));
            buffers[slot] = buffer.get(0);
            allocations[slot] = allocation.get(0);
        }
    }

    @Override
    protected void destroy(int slot) {
        vmaDestroyBuffer(allocator, buffers[slot], allocations[slot]);
    }

    @Override
    protected long reservedBytes() {
        try (MemoryStack stack = stackPush()) {
            VmaBudget.Buffer heaps = VmaBudget.calloc(VK_MAX_MEMORY_HEAPS, stack);
            vmaGetHeapBudgets(allocator, heaps);
            return heaps.stream()
                    .mapToLong(heap -> heap.statistics().blockBytes())
                    .sum();
        }
    }
}
