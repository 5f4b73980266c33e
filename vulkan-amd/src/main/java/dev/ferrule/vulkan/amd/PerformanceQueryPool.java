package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.KHRPerformanceQuery.*;
import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.BufferUtils;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkPerformanceCounterResultKHR;
import dev.ferrule.vulkan.VkPerformanceQuerySubmitInfoKHR;
import dev.ferrule.vulkan.VkQueryPoolCreateInfo;
import dev.ferrule.vulkan.VkQueryPoolPerformanceCreateInfoKHR;
import dev.ferrule.vulkan.internal.profiling.HostReset;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A pool of performance queries, one for each sample, and the passes that fill it. */
final class PerformanceQueryPool {
    private final VkDevice device;
    private final Submissions submissions;
    private final List<QueryCounter> counters;
    private final List<String> samples;
    private final boolean wholeCommandBuffer;
    private final int[] passes = new int[1];
    private final long pool;
    private final ByteBuffer results;

    /** Either all of the counters need a whole command buffer, or none does. */
    PerformanceQueryPool(
            ProfiledQueue target, Submissions submissions, List<QueryCounter> counters, List<String> samples) {
        wholeCommandBuffer = counters.getFirst().needsWholeCommandBuffer();
        if (wholeCommandBuffer && samples.size() > 1) {
            throw new IllegalArgumentException(
                    "Cannot count \"" + counters.getFirst().counter().name() + "\" in " + samples.size()
                            + " samples: it covers a whole command buffer. Profile one sample at a time.");
        }
        this.device = target.device;
        this.submissions = submissions;
        this.counters = counters;
        this.samples = samples;
        results = BufferUtils.createByteBuffer(samples.size() * counters.size() * VkPerformanceCounterResultKHR.SIZEOF);

        IntBuffer indexes = BufferUtils.createIntBuffer(counters.size());
        counters.forEach(counter -> indexes.put(counter.index()));
        var chosen = VkQueryPoolPerformanceCreateInfoKHR.create()
                .sType$Default()
                .queueFamilyIndex(target.family)
                .pCounterIndices(indexes.flip());
        vkGetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR(device.getPhysicalDevice(), chosen, passes);
        var info = VkQueryPoolCreateInfo.create()
                .sType$Default()
                .pNext(chosen)
                .queryType(VK_QUERY_TYPE_PERFORMANCE_QUERY_KHR)
                .queryCount(samples.size());
        pool = Handles.create(out -> vkCreateQueryPool(device, info, null, out));
        submissions.onDestroy(() -> vkDestroyQueryPool(device, pool, null));
        HostReset.reset(device, pool, 0, samples.size());
    }

    /** Runs the passes, and adds each sample's values to its map. */
    void count(Consumer<GpaProfiler.Pass> work, List<Map<String, Double>> values) {
        VkCommandBuffer commands = record(work);
        for (int pass = 0; pass < passes[0]; pass++) {
            var index = VkPerformanceQuerySubmitInfoKHR.create().sType$Default().counterPassIndex(pass);
            boolean last = pass == passes[0] - 1;
            submissions.runPass(commands, submit -> submit.pNext(index), () -> !last || readResults());
        }
        var all = new VkPerformanceCounterResultKHR.Buffer(results);
        for (Map<String, Double> ofSample : values) {
            counters.forEach(counter -> ofSample.put(counter.counter().name(), counter.valueOf(all.get())));
        }
    }

    private VkCommandBuffer record(Consumer<GpaProfiler.Pass> work) {
        VkCommandBuffer commands = submissions.begin();
        Runnable nothing = () -> {};
        Runnable endWhole = wholeCommandBuffer ? beginQuery(commands, 0) : nothing;
        List<String> names = PassRecorder.record(
                work,
                commands,
                submissions.passCount(),
                (sample, _) -> wholeCommandBuffer || sample >= samples.size() ? nothing : beginQuery(commands, sample));
        endWhole.run();
        PassRecorder.checkSameSamples(submissions.passCount(), names, samples);
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        return commands;
    }

    private Runnable beginQuery(VkCommandBuffer commands, int query) {
        vkCmdBeginQuery(commands, pool, query, 0);
        return () -> vkCmdEndQuery(commands, pool, query);
    }

    private boolean readResults() {
        long stride = (long) counters.size() * VkPerformanceCounterResultKHR.SIZEOF;
        int result = vkGetQueryPoolResults(device, pool, 0, samples.size(), results, stride, 0);
        return check(result, "vkGetQueryPoolResults") == VK_SUCCESS;
    }
}
