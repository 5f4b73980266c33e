package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.vulkan.KHRSurface.*;
import static org.lwjgl.glfw.GLFW.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.glfw.GLFWErrorCallback;

/** A resizable window from LWJGL's GLFW, with a triangle that Ferrule's Vulkan draws. */
public final class TriangleWindow implements AutoCloseable {
    private final GLFWErrorCallback errors =
            GLFWErrorCallback.createPrint(System.err).set();
    private final long window;
    private final Instance instance;
    private final long surface;
    private final Gpu gpu;
    private final FrameTimer timer;
    private final Renderer renderer;

    TriangleWindow(int width, int height) {
        if (!glfwInit()) {
            throw new IllegalStateException("GLFW cannot start. Is there a display?");
        }
        PointerBuffer extensions = GLFWVulkan.glfwGetRequiredInstanceExtensions();
        if (extensions == null) {
            throw new IllegalStateException("No Vulkan driver here can draw into a window.");
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        window = glfwCreateWindow(width, height, "Ferrule", NULL, NULL);
        instance = new Instance(extensions);
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            check(GLFWVulkan.glfwCreateWindowSurface(instance.handle(), window, null, created));
            surface = created.get(0);
        }
        gpu = Gpu.open(instance.handle(), surface);
        timer = new FrameTimer(gpu);
        renderer = new Renderer(gpu, surface, timer);
    }

    /** Shows the window until it is closed, and then its GPU timings. An argument names a page for their timeline. */
    public static void main(String[] args) throws IOException {
        var triangle = new TriangleWindow(640, 480);
        try (triangle) {
            while (!glfwWindowShouldClose(triangle.handle())) {
                triangle.draw();
                glfwWaitEvents();
            }
        }
        triangle.timer().report(args);
    }

    FrameTimer timer() {
        return timer;
    }

    long handle() {
        return window;
    }

    void draw() {
        // NIO buffers from either library's stack can go to both.
        try (MemoryStack stack = stackPush()) {
            IntBuffer width = stack.mallocInt(1);
            IntBuffer height = stack.mallocInt(1);
            do {
                glfwGetFramebufferSize(window, width, height);
            } while (width.get(0) > 0 && height.get(0) > 0 && !renderer.draw(width.get(0), height.get(0)));
        }
    }

    @Override
    public void close() {
        renderer.close();
        timer.close();
        gpu.close();
        vkDestroySurfaceKHR(instance.handle(), surface, null);
        instance.close();
        glfwDestroyWindow(window);
        glfwTerminate();
        glfwSetErrorCallback(null);
        errors.free();
    }
}
