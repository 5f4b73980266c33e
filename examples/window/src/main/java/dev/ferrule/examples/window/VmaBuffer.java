package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memIntBuffer;
import static dev.ferrule.vulkan.VK13.*;
import static org.lwjgl.util.vma.Vma.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.SharedLibrary;
import dev.ferrule.vulkan.*;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import org.lwjgl.system.Configuration;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;

/**
 * Allocates a buffer through LWJGL's VMA, and has the GPU fill it through Ferrule. VMA takes LWJGL's
 * Vulkan types, so each object gets a twin over the same address.
 */
public final class VmaBuffer {
    private static final int WORDS = 1024;
    private static final int PATTERN = 0xFE44_0001;

    private VmaBuffer() {}

    /** Runs the example, which needs no display. */
    public static void main(String[] args) {
        try (var instance = new Instance(PointerBuffer.allocateDirect(0));
                Gpu gpu = Gpu.open(instance.handle(), VK_NULL_HANDLE)) {
            long allocator = createAllocator(gpu.device());
            fillAndCount(gpu, allocator);
            vmaDestroyAllocator(allocator);
        }
    }

    private static long createAllocator(VkDevice device) {
        // LWJGL must use the Vulkan loader that made the instance.
        if (VK.getFunctionProvider() instanceof SharedLibrary loader) {
            Configuration.VULKAN_LIBRARY_NAME.set(loader.getPath());
        }
        try (var lwjglStack = org.lwjgl.system.MemoryStack.stackPush()) {
            // LWJGL reads the create infos only to choose the functions to load. Blank ones give it Vulkan 1.0's.
            VkPhysicalDevice gpu = device.getPhysicalDevice();
            var instanceTwin = new org.lwjgl.vulkan.VkInstance(
                    gpu.getInstance().address(), org.lwjgl.vulkan.VkInstanceCreateInfo.calloc(lwjglStack));
            var gpuTwin = new org.lwjgl.vulkan.VkPhysicalDevice(gpu.address(), instanceTwin);
            var deviceTwin = new org.lwjgl.vulkan.VkDevice(
                    device.address(), gpuTwin, org.lwjgl.vulkan.VkDeviceCreateInfo.calloc(lwjglStack));

            var info = VmaAllocatorCreateInfo.calloc(lwjglStack)
                    .instance(instanceTwin)
                    .physicalDevice(gpuTwin)
                    .device(deviceTwin)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(lwjglStack).set(instanceTwin, deviceTwin));
            var allocator = lwjglStack.mallocPointer(1);
            check(vmaCreateAllocator(info, allocator));
            return allocator.get(0);
        }
    }

    private static void fillAndCount(Gpu gpu, long allocator) {
        try (MemoryStack stack = stackPush();
                var lwjglStack = org.lwjgl.system.MemoryStack.stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size((long) WORDS * Integer.BYTES)
                    .usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            var placement = VmaAllocationCreateInfo.calloc(lwjglStack)
                    .usage(VMA_MEMORY_USAGE_AUTO)
                    .flags(VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT | VMA_ALLOCATION_CREATE_MAPPED_BIT);
            LongBuffer buffer = stack.mallocLong(1);
            var allocation = lwjglStack.mallocPointer(1);
            var placed = VmaAllocationInfo.malloc(lwjglStack);
            var infoTwin = org.lwjgl.vulkan.VkBufferCreateInfo.create(info.address());
            check(vmaCreateBuffer(allocator, infoTwin, placement, buffer, allocation, placed));

            gpu.run(commands -> fill(commands, buffer.get(0), stack), _ -> {});
            vmaInvalidateAllocation(allocator, allocation.get(0), 0, VK_WHOLE_SIZE);
            IntBuffer words = memIntBuffer(placed.pMappedData(), WORDS);
            long filled = IntStream.range(0, WORDS)
                    .filter(i -> words.get(i) == PATTERN)
                    .count();
            System.out.println("The GPU filled " + filled + " of " + WORDS + " words.");

            vmaDestroyBuffer(allocator, buffer.get(0), allocation.get(0));
        }
    }

    private static void fill(VkCommandBuffer commands, long buffer, MemoryStack stack) {
        vkCmdFillBuffer(commands, buffer, 0, VK_WHOLE_SIZE, PATTERN);
        var toHost = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        vkCmdPipelineBarrier(
                commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, toHost, null, null);
    }
}
