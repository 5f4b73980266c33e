package dev.ferrule.examples.window;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAddressSafe;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.SharedLibrary;
import dev.ferrule.vulkan.VK;
import dev.ferrule.vulkan.VkAllocationCallbacks;
import dev.ferrule.vulkan.VkInstance;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** GLFW's Vulkan calls on Ferrule's types. {@code ./dev migrate} writes a class like this with all of them. */
final class GLFWVulkan {
    static {
        // GLFW must use the Vulkan loader that made the instance.
        if (VK.getFunctionProvider() instanceof SharedLibrary loader) {
            org.lwjgl.glfw.GLFWVulkan.setPath(loader.getPath());
        }
    }

    private GLFWVulkan() {}

    static @Nullable PointerBuffer glfwGetRequiredInstanceExtensions() {
        org.lwjgl.PointerBuffer names = org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions();
        return names == null ? null : PointerBuffer.create(names.address(), names.remaining());
    }

    static int glfwCreateWindowSurface(
            VkInstance instance, long window, @Nullable VkAllocationCallbacks allocator, LongBuffer surface) {
        return org.lwjgl.glfw.GLFWVulkan.nglfwCreateWindowSurface(
                instance.address(), window, memAddressSafe(allocator), memAddress(surface));
    }
}
