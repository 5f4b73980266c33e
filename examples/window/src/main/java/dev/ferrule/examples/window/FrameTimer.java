package dev.ferrule.examples.window;

import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.profiler.FrameProfiler;
import dev.ferrule.vulkan.profiler.FrameReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Profiles the window's frames. It is the one class here that LWJGL has no counterpart for. */
final class FrameTimer implements AutoCloseable {
    private final FrameProfiler profiler;

    FrameTimer(Gpu gpu) {
        profiler = new FrameProfiler(gpu.queue(), gpu.queueFamily());
    }

    void scope(VkCommandBuffer commands, String name, Runnable recorder) {
        try (var _ = profiler.scope(commands, name)) {
            recorder.run();
        }
    }

    /** Follows the frame's submission. */
    void endFrame() {
        profiler.endFrame();
    }

    /** Prints the statistics, and writes the timeline to each page. */
    void report(String... pages) throws IOException {
        FrameReport report = profiler.report();
        System.out.print(report.toTable());
        for (String page : pages) {
            Files.writeString(Path.of(page), report.toHtml());
        }
    }

    @Override
    public void close() {
        profiler.close();
    }
}
