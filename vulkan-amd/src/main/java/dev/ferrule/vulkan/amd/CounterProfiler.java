package dev.ferrule.vulkan.amd;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/**
 * Measures recorded commands with hardware counters that are chosen by name, through whichever interface the driver
 * has: {@code VK_KHR_performance_query} on Mesa's RADV and other vendors' drivers, or {@code VK_AMD_gpa_interface} on
 * AMD's own. On an AMD GPU, a counter that both offer has the same name in both.
 *
 * {@snippet :
 * CounterProfiler.enable(gpu, deviceInfo, stack); // before vkCreateDevice
 *
 * try (CounterProfiler profiler = new CounterProfiler(queue, queueFamily)) {
 *   CounterProfile profile = profiler.profile(List.of("Waves", "VALU Busy"), pass -> {
 *     VkCommandBuffer commands = pass.commandBuffer();
 *     vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
 *     pass.sample("blur", () -> vkCmdDispatch(commands, 64, 64, 1));
 *   });
 *   System.out.print(profile.toTable());
 * }
 * }
 *
 * <p>The rules of {@link GpaProfiler} for the instance, threads and closing hold here too.
 */
public final class CounterProfiler implements AutoCloseable {
    private final CounterSource source;

    /**
     * Makes a profiler that waits up to 30 seconds for each pass.
     *
     * @param queue runs the work; its device was created with {@link #enable}
     * @param queueFamily the queue's family; RADV counts only on its graphics family
     * @throws UnsupportedOperationException if the device or the family has no named counters, or they are not enabled
     */
    public CounterProfiler(VkQueue queue, int queueFamily) {
        this(queue, queueFamily, ProfiledQueue.DEFAULT_TIMEOUT);
    }

    /**
     * Makes a profiler.
     *
     * @param queue runs the work; its device was created with {@link #enable}
     * @param queueFamily the queue's family; RADV counts only on its graphics family
     * @param timeout how long to wait for each pass, and for the profiling lock
     * @throws UnsupportedOperationException if the device or the family has no named counters, or they are not enabled
     * @throws IllegalArgumentException if there is no such family, or the time-out is not positive
     */
    public CounterProfiler(VkQueue queue, int queueFamily, Duration timeout) {
        VkPhysicalDevice gpu = queue.getDevice().getPhysicalDevice();
        requireSupport(gpu);
        if (queue.getCapabilities().VK_AMD_gpa_interface && GpaCounters.isSupported(gpu)) {
            source = new GpaCounters(gpu, new GpaProfiler(queue, queueFamily, timeout));
        } else if (queue.getCapabilities().VK_KHR_performance_query) {
            source = new QueryCounters(new ProfiledQueue(queue, queueFamily, timeout));
        } else {
            throw new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(gpu)
                    + ": its counters are not enabled. Call CounterProfiler.enable before vkCreateDevice.");
        }
    }

    /**
     * {@return whether a device has counters with names}
     *
     * @param gpu a device of any vendor
     */
    public static boolean isSupported(VkPhysicalDevice gpu) {
        return GpaCounters.isSupported(gpu) || QueryCounters.isSupported(gpu);
    }

    /**
     * Adds the extension and the features that a profiler uses to a device's create info, and keeps what it already
     * enables. Call this last, before {@code vkCreateDevice}.
     *
     * @param gpu the device to be opened
     * @param info gets a new list of extensions, and the features
     * @param stack holds what is added; its frame must last until the {@code VkDevice} is constructed
     * @throws UnsupportedOperationException if the device is not {@linkplain #isSupported supported}
     */
    public static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        requireSupport(gpu);
        if (GpaCounters.isSupported(gpu)) {
            GpaProfiler.enable(gpu, info, stack);
        } else {
            QueryCounters.enable(gpu, info, stack);
        }
    }

    /** {@return the counters that this queue offers} */
    public List<Counter> counters() {
        return source.counters();
    }

    /**
     * Runs and measures some work, and waits for the figures. The work runs once for timings, and once more for each
     * set of counters that the device can count together, so it must do the same every time.
     *
     * @param names of {@link #counters}, in any case; a repeated one is counted once
     * @param work records one pass, with the same samples in the same order each time; what it records may be
     *     submitted for several passes
     * @return the figures
     * @throws IllegalArgumentException if a name is not offered, or a counter's scope does not fit the samples
     * @throws ProfilerTimeoutException if a pass does not finish in time, or the profiling lock is not free
     * @throws IllegalStateException if the passes differ, the driver drops a counter, or the profiler is closed or in
     *     use
     * @throws dev.ferrule.vulkan.util.VulkanException if a Vulkan call fails
     */
    public CounterProfile profile(Collection<String> names, Consumer<GpaProfiler.Pass> work) {
        return profile(names, GpaProfiler.ALL_STAGES, work);
    }

    /**
     * Like {@link #profile(Collection, Consumer)}, but waves, instructions and ALU use count only some shader stages.
     *
     * @param names of {@link #counters}
     * @param stages {@code VK_GPA_SQ_SHADER_STAGE_…_BIT_AMD}s
     * @param work records one pass
     * @return the figures
     * @throws UnsupportedOperationException if the driver counts through {@code VK_KHR_performance_query}
     */
    public CounterProfile profile(Collection<String> names, int stages, Consumer<GpaProfiler.Pass> work) {
        return source.profile(names.stream().map(this::find).distinct().toList(), stages, work);
    }

    /**
     * Does what {@link GpaProfiler#close} does.
     *
     * @throws ProfilerTimeoutException if the GPU is still running a pass; call this again later
     */
    @Override
    public void close() {
        source.close();
    }

    private Counter find(String name) {
        return counters().stream()
                .filter(counter -> name.equalsIgnoreCase(counter.name()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This queue has no counter \"" + name
                        + "\". Choose from "
                        + counters().stream().map(Counter::name).toList() + "."));
    }

    private static void requireSupport(VkPhysicalDevice gpu) {
        if (isSupported(gpu)) {
            return;
        }
        String reason = GpaProfiler.isSupported(gpu)
                ? "Ferrule does not know the generation of PCI device 0x"
                        + Integer.toHexString(DeviceQueries.properties(gpu).deviceID())
                        + ", and events differ between generations. GpaProfiler has its counters by number."
                : "it has neither VK_KHR_performance_query nor VK_AMD_gpa_interface. Test with"
                        + " CounterProfiler.isSupported first; FrameProfiler takes timings on any device.";
        throw new UnsupportedOperationException(
                "Cannot name the counters of " + DeviceQueries.name(gpu) + ": " + reason);
    }
}
