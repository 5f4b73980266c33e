package triangle;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.*;
import static org.lwjgl.system.MemoryStack.*;
import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.*;
import org.lwjgl.vulkan.*;

/** Makes the calls of GLFWVulkan that the window example does not. */
public class GlfwOnLwjgl {
    public static void main(String[] args) {
        glfwInit();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        long window = glfwCreateWindow(64, 64, "", 0, 0);
        boolean supported = glfwVulkanSupported();
        try (Instance instance = new Instance(glfwGetRequiredInstanceExtensions());
                MemoryStack stack = stackPush()) {
            VkInstance handle = instance.handle();
            long[] surface = new long[1];
            Results.check(glfwCreateWindowSurface(handle, window, null, surface));
            try (Gpu gpu = Gpu.open(handle, surface[0])) {
                long expected = vkGetInstanceProcAddr(handle, "vkDestroyInstance");
                System.out.printf(
                        "supported %b, presents %b, finds %b %b, misses %b%n",
                        supported,
                        glfwGetPhysicalDevicePresentationSupport(handle, gpu.device().getPhysicalDevice(), 0),
                        glfwGetInstanceProcAddress(handle, "vkDestroyInstance") == expected,
                        glfwGetInstanceProcAddress(handle, stack.ASCII("vkDestroyInstance")) == expected,
                        glfwGetInstanceProcAddress(handle, "vkNothing") == 0);
            }
            vkDestroySurfaceKHR(handle, surface[0], null);
        }
        glfwTerminate();
    }
}
