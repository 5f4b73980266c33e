package dev.ferrule.examples.demo;

import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;

import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.amd.AmdDeviceReport;
import dev.ferrule.vulkan.amd.Counter;
import dev.ferrule.vulkan.amd.CounterProfile;
import dev.ferrule.vulkan.amd.CounterProfiler;
import java.util.List;

/** Reads the named hardware counters for the sample shader, and what AMD's extensions say about the device. */
final class CounterReport {
    /** Some vendors list hundreds. */
    private static final int MOST_COUNTERS = 20;

    private CounterReport() {}

    static void print(VkQueue queue, int family, ComputeJob job, String mark) {
        try (CounterProfiler profiler = new CounterProfiler(queue, family)) {
            List<String> names = profiler.counters().stream()
                    .limit(MOST_COUNTERS)
                    .map(Counter::name)
                    .toList();
            CounterProfile profile =
                    profiler.profile(names, pass -> pass.sample("collatz", () -> job.dispatch(pass.commandBuffer())));
            Terminal.heading("Hardware counters" + mark);
            profile.toTable().lines().forEach(line -> Terminal.line("  " + line));
        }
        Terminal.heading("AMD device" + mark);
        AmdDeviceReport.of(queue.getDevice(), job.pipeline(), VK_SHADER_STAGE_COMPUTE_BIT)
                .toString()
                .lines()
                .forEach(Terminal::line);
    }
}
