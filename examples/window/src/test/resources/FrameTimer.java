package triangle;

import java.io.IOException;
import org.lwjgl.vulkan.VkCommandBuffer;

/** LWJGL has no profiler, so the window that is built on it only records. */
final class FrameTimer {
    FrameTimer(Gpu gpu) {}

    void scope(VkCommandBuffer commands, String name, Runnable recorder) {
        recorder.run();
    }

    void endFrame() {}

    void report(String... pages) throws IOException {}

    void close() {}
}
