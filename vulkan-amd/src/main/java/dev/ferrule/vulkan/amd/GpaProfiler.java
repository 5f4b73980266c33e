package dev.ferrule.vulkan.amd;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Measures recorded commands with the numbered counters and the timers of {@code VK_AMD_gpa_interface}.
 * {@link CounterProfiler} has counters by name.
 *
 * {@snippet :
 * GpaProfiler.enable(gpu, deviceInfo, stack); // before vkCreateDevice
 *
 * try (GpaProfiler profiler = new GpaProfiler(queue, queueFamily)) {
 *   Profile profile = profiler.profile(counters, pass -> {
 *     VkCommandBuffer commands = pass.commandBuffer();
 *     vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
 *     pass.sample("blur", () -> vkCmdDispatch(commands, 64, 64, 1));
 *   });
 *   System.out.print(profile.toTable());
 * }
 * }
 *
 * <p>The instance needs Vulkan 1.1 or {@code VK_KHR_get_physical_device_properties2}. A profiler is
 * for one thread at a time, which must have the queue to itself. Clocks and counters belong to the
 * whole GPU, so run one profile at a time on it. Close the profiler before destroying its device.
 */
public final class GpaProfiler implements AutoCloseable {
    /** One run of the work. It is valid only inside the callback that receives it. */
    public sealed interface Pass permits PassRecorder {
        /** {@return the primary command buffer to record in, which the profiler begins and submits} */
        VkCommandBuffer commandBuffer();

        /** {@return how many passes have run: 0 for the first, which takes the timings} */
        int index();

        /**
         * Measures some commands. Commands recorded outside any sample run, but are not measured.
         *
         * @param name labels the figures
         * @param commands records into {@link #commandBuffer()}
         * @throws IllegalStateException if another sample is open, or the pass is over
         */
        void sample(String name, Runnable commands);
    }

    /** Every {@code VK_GPA_SQ_SHADER_STAGE_…_BIT_AMD}. */
    static final int ALL_STAGES = 0x7F;

    private final ProfiledQueue target;
    private final ProfilingClocks clocks;
    private final List<PerfBlock> blocks;
    private final double nanosPerTick;

    /**
     * Makes a profiler that waits up to 30 seconds for each pass.
     *
     * @param queue runs the work; its device was created with {@link #enable}
     * @param queueFamily the queue's family
     * @throws UnsupportedOperationException if the device lacks the extension, or has not enabled it
     */
    public GpaProfiler(VkQueue queue, int queueFamily) {
        this(queue, queueFamily, ProfiledQueue.DEFAULT_TIMEOUT);
    }

    /**
     * Makes a profiler.
     *
     * @param queue runs the work; its device was created with {@link #enable}
     * @param queueFamily the queue's family
     * @param timeout how long to wait for each pass
     * @throws UnsupportedOperationException if the device lacks the extension, or has not enabled it
     * @throws IllegalArgumentException if there is no such family, or the time-out is not positive
     */
    public GpaProfiler(VkQueue queue, int queueFamily, Duration timeout) {
        VkPhysicalDevice gpu = queue.getDevice().getPhysicalDevice();
        boolean clockModes = GpaSupport.require(gpu).clockModes();
        if (!queue.getCapabilities().VK_AMD_gpa_interface) {
            throw new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(gpu) + ": "
                    + GpaSupport.EXTENSION + " is not enabled. Call GpaProfiler.enable before vkCreateDevice.");
        }
        target = new ProfiledQueue(queue, queueFamily, timeout);
        clocks = new ProfilingClocks(queue.getDevice(), clockModes);
        blocks = GpaSupport.blocks(gpu);
        nanosPerTick = DeviceQueries.properties(gpu).limits().timestampPeriod();
    }

    /**
     * {@return whether a device has {@code VK_AMD_gpa_interface} and its {@code perfCounters} feature}
     *
     * @param gpu a device of any vendor
     */
    public static boolean isSupported(VkPhysicalDevice gpu) {
        return GpaSupport.hasExtension(gpu) && GpaSupport.features(gpu).perfCounters();
    }

    /**
     * Adds the extension and the features that a profiler uses to a device's create info, and keeps
     * what it already enables. Call this last, before {@code vkCreateDevice}.
     *
     * @param gpu the device to be opened
     * @param info gets a new list of extensions, and a new struct in its {@code pNext} chain
     * @param stack holds those two; its frame must last until the {@code VkDevice} is constructed
     * @throws UnsupportedOperationException if the device is not {@linkplain #isSupported supported}
     */
    public static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        GpaSupport.enable(gpu, info, stack);
    }

    /**
     * {@return the blocks that a device lists, with their limits}
     *
     * @param gpu the device
     * @throws UnsupportedOperationException if it is not {@linkplain #isSupported supported}
     */
    public static List<PerfBlock> blocks(VkPhysicalDevice gpu) {
        GpaSupport.require(gpu);
        return GpaSupport.blocks(gpu);
    }

    /**
     * Runs and measures some work, and waits for the figures.
     *
     * <p>The work runs once for timings, and once more for each set of counters that the device can
     * count together, so it must do the same every time. The first call puts the device in its
     * profiling clock mode until {@link #close}, if the driver allows it. Caches are flushed around
     * each sample that counts.
     *
     * @param counters what to count, or none for timings alone; a repeated counter is counted once
     * @param work records one pass, with the same samples in the same order each time
     * @return the figures
     * @throws IllegalArgumentException if a counter is past the device's limits; nothing has run
     * @throws ProfilerTimeoutException if a pass does not finish in time
     * @throws IllegalStateException if the passes differ, the driver drops a counter, or the profiler
     *     is closed or in use
     * @throws dev.ferrule.vulkan.util.VulkanException if a Vulkan call fails
     */
    public Profile profile(Collection<PerfCounter> counters, Consumer<Pass> work) {
        return profile(counters, ALL_STAGES, work);
    }

    /**
     * Like {@link #profile(Collection, Consumer)}, but the {@code SQ} and {@code SQ_WGP} blocks count only some shader
     * stages.
     *
     * @param counters what to count
     * @param stages {@code VK_GPA_SQ_SHADER_STAGE_…_BIT_AMD}s, which differ from the {@code VK_SHADER_STAGE_…} bits
     * @param work records one pass
     * @return the figures
     * @throws IllegalArgumentException if there is no stage, or an unknown one
     */
    public Profile profile(Collection<PerfCounter> counters, int stages, Consumer<Pass> work) {
        if (stages == 0 || (stages & ~ALL_STAGES) != 0) {
            throw new IllegalArgumentException("The stages must be one or more VK_GPA_SQ_SHADER_STAGE_*_BIT_AMD, not 0x"
                    + Integer.toHexString(stages) + ".");
        }
        List<PerfCounter> distinct = counters.stream().distinct().toList();
        List<List<PerfCounter>> counterPasses = CounterPasses.split(distinct, blocks);
        return target.profile(submissions -> {
            boolean steadyClocks = clocks.hold();
            List<Profile.Sample> samples = measure(submissions, counterPasses, stages, work);
            return new Profile(distinct, samples, submissions.passCount(), steadyClocks);
        });
    }

    /**
     * Puts the clocks back, and destroys what a pass that timed out has left, waiting up to the time-out. If the driver
     * refuses to put the clocks back, that is logged.
     *
     * @throws ProfilerTimeoutException if the GPU is still running the pass; call this again later
     */
    @Override
    public void close() {
        target.checkIdle();
        clocks.release();
        target.close();
    }

    private List<Profile.Sample> measure(
            Submissions submissions, List<List<PerfCounter>> counterPasses, int stages, Consumer<Pass> work) {
        GpaPass timings = new GpaPass(submissions, List.of(), stages, work);
        List<String> names = timings.names();
        List<Map<PerfCounter, Long>> values =
                names.stream().<Map<PerfCounter, Long>>map(_ -> new HashMap<>()).toList();
        for (List<PerfCounter> counters : counterPasses) {
            int index = submissions.passCount();
            GpaPass pass = new GpaPass(submissions, counters, stages, work);
            PassRecorder.checkSameSamples(index, pass.names(), names);
            for (int sample = 0; sample < names.size(); sample++) {
                long[] counted = pass.results(sample);
                for (int i = 0; i < counted.length; i++) {
                    values.get(sample).put(counters.get(i), counted[i]);
                }
            }
        }

        long tickMask = -1L >>> (Long.SIZE - target.timestampBits);
        List<Profile.Sample> samples = new ArrayList<>();
        for (int sample = 0; sample < names.size(); sample++) {
            long[] ticks = timings.results(sample);
            long nanoseconds = Math.round(((ticks[1] - ticks[0]) & tickMask) * nanosPerTick);
            samples.add(new Profile.Sample(names.get(sample), nanoseconds, values.get(sample)));
        }
        return samples;
    }
}
