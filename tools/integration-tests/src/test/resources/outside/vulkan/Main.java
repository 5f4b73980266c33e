package outside;

import static dev.ferrule.vulkan.VK10.vkCreateInstance;
import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static dev.ferrule.vulkan.VK10.vkEnumeratePhysicalDevices;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import java.nio.IntBuffer;

class Main {
    public static void main(String[] arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack).sType$Default();
            PointerBuffer handle = stack.callocPointer(1);
            vkCreateInstance(info, null, handle);
            VkInstance instance = new VkInstance(handle.get(0), info);

            IntBuffer count = stack.callocInt(1);
            vkEnumeratePhysicalDevices(instance, count, null);
            System.out.println("has a device: " + (count.get(0) > 0));
            vkDestroyInstance(instance, null);
        }
    }
}
