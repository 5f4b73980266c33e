package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.KHRPerformanceQuery.*;
import static dev.ferrule.vulkan.VK10.VK_TIMEOUT;
import static dev.ferrule.vulkan.VK10.vkEndCommandBuffer;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkAcquireProfilingLockInfoKHR;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDevicePerformanceQueryFeaturesKHR;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import dev.ferrule.vulkan.internal.profiling.DeviceRequests;
import dev.ferrule.vulkan.profiler.FrameProfiler;
import dev.ferrule.vulkan.profiler.FrameReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Named counters on {@code VK_KHR_performance_query}, where the driver has the names and does the arithmetic. */
final class QueryCounters implements CounterSource {
    private static final String EXTENSION = VK_KHR_PERFORMANCE_QUERY_EXTENSION_NAME;

    private final ProfiledQueue target;
    private final List<QueryCounter> offered;

    QueryCounters(ProfiledQueue target) {
        this.target = target;
        offered = QueryCounter.of(target.device.getPhysicalDevice(), target.family);
        if (offered.isEmpty()) {
            throw new UnsupportedOperationException("Queue family " + target.family
                    + " has no counters. Profile on a queue of the graphics family, which runs compute work too.");
        }
    }

    static boolean isSupported(VkPhysicalDevice gpu) {
        var features = VkPhysicalDevicePerformanceQueryFeaturesKHR.create().sType$Default();
        return DeviceQueries.extensions(gpu).contains(EXTENSION)
                && DeviceQueries.fillFeatures(gpu, features).performanceCounterQueryPools();
    }

    static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        FrameProfiler.enable(gpu, info, stack);
        DeviceRequests.addExtension(info, EXTENSION, stack);
        int sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR;
        DeviceRequests.chained(info, sType, VkPhysicalDevicePerformanceQueryFeaturesKHR::create)
                .ifPresentOrElse(
                        features -> features.performanceCounterQueryPools(true),
                        () -> info.pNext(VkPhysicalDevicePerformanceQueryFeaturesKHR.calloc(stack)
                                .sType$Default()
                                .performanceCounterQueryPools(true)));
    }

    @Override
    public List<Counter> counters() {
        return offered.stream().map(QueryCounter::counter).toList();
    }

    @Override
    public CounterProfile profile(List<Counter> counters, int stages, Consumer<GpaProfiler.Pass> work) {
        if (stages != GpaProfiler.ALL_STAGES) {
            throw new UnsupportedOperationException(
                    EXTENSION + " counts all shader stages together. Call profile() without the stages.");
        }
        return target.profile(submissions -> {
            // RADV raises its clocks while the lock is held, so the timings are taken under it too.
            if (!counters.isEmpty()) {
                holdLock(submissions);
            }
            List<FrameReport.Span> timings = time(submissions, work);
            List<String> names = timings.stream().map(FrameReport.Span::name).toList();
            List<Map<String, Double>> values = names.stream()
                    .<Map<String, Double>>map(_ -> new HashMap<>())
                    .toList();
            for (boolean wholeCommandBuffer : List.of(true, false)) {
                List<QueryCounter> group = offered.stream()
                        .filter(one -> counters.contains(one.counter()))
                        .filter(one -> one.needsWholeCommandBuffer() == wholeCommandBuffer)
                        .toList();
                if (!group.isEmpty() && !names.isEmpty()) {
                    new PerformanceQueryPool(target, submissions, group, names).count(work, values);
                }
            }
            List<CounterProfile.Sample> samples = new ArrayList<>();
            for (int i = 0; i < names.size(); i++) {
                samples.add(
                        new CounterProfile.Sample(names.get(i), timings.get(i).durationNanos(), values.get(i)));
            }
            return new CounterProfile(counters, samples, submissions.passCount(), false);
        });
    }

    @Override
    public void close() {
        target.close();
    }

    /** The lock must be held from before a command buffer is begun until it is destroyed. */
    private void holdLock(Submissions submissions) {
        var info = VkAcquireProfilingLockInfoKHR.create()
                .sType$Default()
                .timeout(TimeUnit.NANOSECONDS.convert(target.timeout));
        int result = vkAcquireProfilingLockKHR(target.device, info);
        if (check(result, "vkAcquireProfilingLockKHR, which another profiler may hold,") == VK_TIMEOUT) {
            throw new ProfilerTimeoutException("The GPU's profiling lock was not free within "
                    + target.timeout.toMillis() + " ms. Stop the other profiler that is using this GPU.");
        }
        submissions.onDestroy(() -> vkReleaseProfilingLockKHR(target.device));
    }

    private List<FrameReport.Span> time(Submissions submissions, Consumer<GpaProfiler.Pass> work) {
        FrameProfiler timer = new FrameProfiler(target.queue, target.family, 1);
        submissions.onDestroy(timer::close);
        VkCommandBuffer commands = submissions.begin();
        List<String> names = PassRecorder.record(work, commands, 0, (_, name) -> timer.scope(commands, name)::close);
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        submissions.runPass(commands, _ -> {}, () -> true);
        timer.close();
        List<FrameReport.Span> spans = timer.report().frames().stream()
                .flatMap(frame -> frame.spans().stream())
                .toList();
        if (spans.size() != names.size()) {
            throw new IllegalStateException("The driver timed " + spans.size() + " of the samples " + names + ".");
        }
        return spans;
    }
}
