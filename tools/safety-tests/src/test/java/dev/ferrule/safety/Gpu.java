package dev.ferrule.safety;

import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static dev.ferrule.vulkan.VK10.vkEnumeratePhysicalDevices;
import static dev.ferrule.vulkan.VK11.VK_API_VERSION_1_1;

import dev.ferrule.PointerBuffer;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.util.Handles;
import java.util.List;

/** A real Vulkan device, with no extension, that lasts as long as the JVM. */
final class Gpu {
    static final VkInstance INSTANCE = Handles.createInstance(VK_API_VERSION_1_1, List.of(), List.of());
    static final VkPhysicalDevice PHYSICAL = first();
    static final VkDevice DEVICE = Handles.createDevice(PHYSICAL, 0, List.of());

    private Gpu() {}

    private static VkPhysicalDevice first() {
        PointerBuffer handle = PointerBuffer.allocateDirect(1);
        vkEnumeratePhysicalDevices(INSTANCE, new int[] {1}, handle);
        return new VkPhysicalDevice(handle.get(0), INSTANCE);
    }

    /** Passes a struct, and all that it points to, to the loader. */
    static void createAndDestroy(VkInstanceCreateInfo info) {
        vkDestroyInstance(Handles.createInstance(info), null);
    }
}
