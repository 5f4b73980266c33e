package triangle;

import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;
import static triangle.Results.check;

import java.nio.*;
import org.lwjgl.*;
import org.lwjgl.system.*;
import org.lwjgl.util.vma.*;
import org.lwjgl.vulkan.*;

/** Gives one stack and one PointerBuffer to both Vulkan and VMA, as programs on LWJGL do. */
public class VmaOnLwjgl {
    public static void main(String[] args) {
        try (Instance instance = new Instance(BufferUtils.createPointerBuffer(0));
                Gpu gpu = Gpu.open(instance.handle(), VK_NULL_HANDLE);
                MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(3);
            VmaAllocatorCreateInfo settings = VmaAllocatorCreateInfo.calloc(stack)
                    .vulkanApiVersion(VK_API_VERSION_1_3)
                    .instance(instance.handle())
                    .physicalDevice(gpu.device().getPhysicalDevice())
                    .device(gpu.device())
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance.handle(), gpu.device()));
            check(vmaCreateAllocator(settings, out));
            long allocator = out.get();

            VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(16)
                    .usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            VmaAllocationCreateInfo placement = VmaAllocationCreateInfo.calloc(stack)
                    .requiredFlags(VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            LongBuffer buffer = stack.mallocLong(1);
            check(vmaCreateBuffer(allocator, info, placement, buffer, out, null));
            long allocation = out.get();

            gpu.run(commands -> vkCmdFillBuffer(commands, buffer.get(0), 0, VK_WHOLE_SIZE, 7), submission -> {});
            check(vmaMapMemory(allocator, allocation, out));
            IntBuffer words = out.getIntBuffer(4);
            while (words.hasRemaining()) {
                System.out.print(words.get() + " ");
            }
            VmaBudget.Buffer budgets = VmaBudget.calloc(VK_MAX_MEMORY_HEAPS, stack);
            vmaGetHeapBudgets(allocator, budgets);
            int allocations = budgets.stream().mapToInt(heap -> heap.statistics().allocationCount()).sum();
            System.out.println("in " + allocations + " allocation");

            vmaUnmapMemory(allocator, allocation);
            vmaDestroyBuffer(allocator, buffer.get(0), allocation);
            vmaDestroyAllocator(allocator);
        }
    }
}
