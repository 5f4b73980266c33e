package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.vkSetGpaDeviceClockModeAMD;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkGpaDeviceClockModeInfoAMD;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.util.Enumerations;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Measures recorded commands with the hardware counters and timers of {@code VK_AMD_gpa_interface}.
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

        /** {@return 0 for the first pass, which takes the timings, then 1, 2… for those that count} */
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

    private final VkQueue queue;
    private final int queueFamily;
    private final Duration timeout;
    private final boolean clockModes;
    private final List<PerfBlock> blocks;
    private final double nanosPerTick;
    private final long tickMask;

    /** Sessions that timed out, and may not be destroyed until the GPU has finished with them. */
    private final List<GpaSession> running = new ArrayList<>();

    private boolean profiling;
    private boolean closed;

    /**
     * Makes a profiler that waits up to 30 seconds for each pass.
     *
     * @param queue runs the work; its device was created with {@link #enable}
     * @param queueFamily the queue's family
     * @throws UnsupportedOperationException if the device lacks the extension, or has not enabled it
     */
    public GpaProfiler(VkQueue queue, int queueFamily) {
        this(queue, queueFamily, Duration.ofSeconds(30));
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
        if (!timeout.isPositive()) {
            throw new IllegalArgumentException("The time-out must be positive, not " + timeout + ".");
        }
        VkPhysicalDevice gpu = queue.getDevice().getPhysicalDevice();
        clockModes = GpaSupport.require(gpu).clockModes();
        if (!queue.getCapabilities().VK_AMD_gpa_interface) {
            throw new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(gpu) + ": "
                    + GpaSupport.EXTENSION + " is not enabled. Call GpaProfiler.enable before vkCreateDevice.");
        }
        this.queue = queue;
        this.queueFamily = queueFamily;
        this.timeout = timeout;
        blocks = GpaSupport.blocks(gpu);
        nanosPerTick = DeviceQueries.properties(gpu).limits().timestampPeriod();
        tickMask = tickMask(gpu, queueFamily);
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
     * count together, so it must do the same every time. The device is in its profiling clock mode
     * meanwhile, and is back in the default mode however this call ends.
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
        checkIdle();
        if (closed) {
            throw new IllegalStateException("This GpaProfiler is closed. Make a new one.");
        }
        List<PerfCounter> distinct = counters.stream().distinct().toList();
        List<List<PerfCounter>> counterPasses = CounterPasses.split(distinct, blocks);
        profiling = true;
        try (Restore _ = () -> profiling = false;
                Restore _ = holdClocks()) {
            return new Profile(distinct, measure(counterPasses, work), counterPasses.size() + 1, clockModes);
        }
    }

    /**
     * Destroys what passes that timed out have left, waiting up to the time-out for each.
     *
     * @throws ProfilerTimeoutException if the GPU is still running one; call this again later
     */
    @Override
    public void close() {
        checkIdle();
        closed = true;
        running.removeIf(session -> session.destroy(timeout));
        if (!running.isEmpty()) {
            throw new ProfilerTimeoutException(
                    "Cannot close this GpaProfiler: the GPU is still running a pass. Close it again once the queue is idle.");
        }
    }

    private interface Restore extends AutoCloseable {
        @Override
        void close();
    }

    private record PassResults(List<String> names, List<long[]> values) {}

    private Restore holdClocks() {
        setClockMode(VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD);
        return () -> setClockMode(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD);
    }

    private void setClockMode(int mode) {
        if (clockModes) {
            try (MemoryStack stack = stackPush()) {
                var info = VkGpaDeviceClockModeInfoAMD.calloc(stack)
                        .sType$Default()
                        .clockMode(mode);
                check(vkSetGpaDeviceClockModeAMD(queue.getDevice(), info), "vkSetGpaDeviceClockModeAMD");
            }
        }
    }

    private List<Profile.Sample> measure(List<List<PerfCounter>> counterPasses, Consumer<Pass> work) {
        PassResults timings = runPass(0, List.of(), work);
        List<PassResults> counts = new ArrayList<>();
        for (List<PerfCounter> counters : counterPasses) {
            PassResults pass = runPass(counts.size() + 1, counters, work);
            counts.add(pass);
            if (!pass.names().equals(timings.names())) {
                throw new IllegalStateException("Pass " + counts.size() + " recorded the samples " + pass.names()
                        + ", but pass 0 recorded " + timings.names() + ". Record the same samples in every pass.");
            }
        }

        List<Profile.Sample> samples = new ArrayList<>();
        for (int sample = 0; sample < timings.names().size(); sample++) {
            Map<PerfCounter, Long> values = new HashMap<>();
            for (int pass = 0; pass < counts.size(); pass++) {
                long[] counted = counts.get(pass).values().get(sample);
                for (int i = 0; i < counted.length; i++) {
                    values.put(counterPasses.get(pass).get(i), counted[i]);
                }
            }
            long[] ticks = timings.values().get(sample);
            long nanoseconds = Math.round(((ticks[1] - ticks[0]) & tickMask) * nanosPerTick);
            samples.add(new Profile.Sample(timings.names().get(sample), nanoseconds, values));
        }
        return samples;
    }

    private PassResults runPass(int index, List<PerfCounter> counters, Consumer<Pass> work) {
        GpaSession session = new GpaSession(queue);
        running.add(session);
        try {
            PassRecorder pass = new PassRecorder(session, queueFamily, index, counters);
            List<String> names = pass.record(work);
            pass.submit();
            if (!session.awaitResults(timeout)) {
                throw new ProfilerTimeoutException("Pass " + index + " gave no results within " + timeout.toMillis()
                        + " ms. Give the GpaProfiler a longer time-out, or check that the work waits for nothing.");
            }
            return new PassResults(
                    names,
                    IntStream.range(0, names.size()).mapToObj(pass::results).toList());
        } finally {
            running.removeIf(finished -> finished.destroy(Duration.ZERO));
        }
    }

    private void checkIdle() {
        if (profiling) {
            throw new IllegalStateException(
                    "This GpaProfiler is in the middle of a profile. Let profile() return first.");
        }
    }

    private static long tickMask(VkPhysicalDevice gpu, int queueFamily) {
        var families = Enumerations.getPhysicalDeviceQueueFamilyProperties(gpu);
        if (queueFamily < 0 || queueFamily >= families.remaining()) {
            throw new IllegalArgumentException(
                    "The queue family must be from 0 to " + (families.remaining() - 1) + ", not " + queueFamily + ".");
        }
        int bits = families.get(queueFamily).timestampValidBits();
        if (bits == 0) {
            throw new UnsupportedOperationException(
                    "Queue family " + queueFamily + " has no timestamps. Profile on a graphics or compute queue.");
        }
        return -1L >>> (Long.SIZE - bits);
    }
}
