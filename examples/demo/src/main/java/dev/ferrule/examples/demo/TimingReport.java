package dev.ferrule.examples.demo;

import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.profiler.FrameProfiler;
import dev.ferrule.vulkan.profiler.FrameReport;
import dev.ferrule.vulkan.util.OneTimeCommands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Times frames of the sample shader in nested scopes, as any device can. */
final class TimingReport {
    private static final int FRAMES = 60;

    private TimingReport() {}

    static void print(VkQueue queue, int family, ComputeJob job, String mark, @Nullable Path trace) {
        FrameProfiler profiler = new FrameProfiler(queue, family);
        try (profiler) {
            for (int frame = 0; frame < FRAMES; frame++) {
                OneTimeCommands.run(queue, family, Duration.ofSeconds(30), commands -> record(commands, profiler, job));
                profiler.endFrame();
            }
        }
        FrameReport report = profiler.report();
        Terminal.heading("GPU timings" + mark);
        report.toTable().lines().forEach(line -> Terminal.line("  " + line));
        if (trace == null) {
            Terminal.line("Add --trace FILE.json for their timeline.");
        } else {
            Path page = Path.of(trace.toString().replaceFirst("(?i)\\.json$", ".html"));
            write(trace, report.toChromeTrace());
            write(page, report.toHtml());
            Terminal.line("Wrote " + trace + " for Perfetto, and " + page + " for a browser.");
        }
    }

    private static void record(VkCommandBuffer commands, FrameProfiler profiler, ComputeJob job) {
        try (var _ = profiler.scope(commands, "frame")) {
            try (var _ = profiler.scope(commands, "small batches")) {
                for (int groups = 4; groups <= 16; groups *= 2) {
                    try (var _ = profiler.scopeWithStatistics(commands, groups + " groups")) {
                        job.dispatch(commands, groups);
                    }
                }
            }
            try (var _ = profiler.scopeWithStatistics(commands, "all numbers")) {
                job.dispatch(commands);
            }
        }
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new DemoFailure(
                    "Cannot write " + file + ". Name a file in a folder that exists, and that you may write.", failure);
        }
    }
}
