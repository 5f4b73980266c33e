package dev.ferrule.examples.window;

import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Resizes the window and photographs the screen. It names no Vulkan, so it runs on either library. */
final class ResizeTour {
    static final int[][] SIZES = {{320, 240}, {560, 400}, {200, 300}};

    private ResizeTour() {}

    /** Takes the file in which Xvfb keeps its screen, and a folder for the copies. */
    public static void main(String[] args) throws IOException {
        try (var triangle = new TriangleWindow(SIZES[0][0], SIZES[0][1])) {
            glfwSetWindowPos(triangle.handle(), 0, 0);
            for (int shot = 0; shot < SIZES.length; shot++) {
                glfwSetWindowSize(triangle.handle(), SIZES[shot][0], SIZES[shot][1]);
                // More frames than the swapchain has images, so the first has reached the screen.
                for (int frame = 0; frame < 10; frame++) {
                    glfwPollEvents();
                    triangle.draw();
                }
                Files.copy(Path.of(args[0]), Path.of(args[1], shot + ".xwd"));
            }
        }
    }
}
