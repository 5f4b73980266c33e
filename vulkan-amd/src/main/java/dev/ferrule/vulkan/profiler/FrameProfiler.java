package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK10.VK_QUERY_TYPE_PIPELINE_STATISTICS;
import static dev.ferrule.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static dev.ferrule.vulkan.VK10.vkQueueWaitIdle;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkQueueFamilyProperties;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Times named scopes in your own command buffers, frame after frame, on one queue of any device.
 *
 * {@snippet :
 * FrameProfiler.enable(gpu, deviceInfo, stack); // before vkCreateDevice
 * FrameProfiler profiler = new FrameProfiler(queue, queueFamily);
 *
 * // In each frame:
 * try (var _ = profiler.scope(commands, "shadows")) {
 *     vkCmdDraw(commands, 3, 1, 0, 0);
 * }
 * vkEndCommandBuffer(commands);
 * vkQueueSubmit(queue, submission, fence);
 * profiler.endFrame();
 *
 * System.out.print(profiler.report());
 * }
 *
 * <p>Any number of threads may record scopes at once, each in its own command buffer. {@link #endFrame}, {@link
 * #report} and {@link #close} are for the thread that submits to the queue, and the first and last of them for a time
 * when no thread records. Only {@code close} waits for the GPU. Close the profiler before destroying its device.
 */
public final class FrameProfiler implements AutoCloseable {
    /** An open scope. Close it while its command buffer is still recording, and after the scopes inside it. */
    public sealed interface Scope extends AutoCloseable permits Recording.TimedScope, UntimedScope {
        /**
         * Ends the scope. A second call does nothing.
         *
         * @throws IllegalStateException if a scope inside this one is open
         */
        @Override
        void close();
    }

    private static final int DEFAULT_FRAMES_KEPT = 600;

    private final VkQueue queue;
    private final QueryPools timestamps;
    private final QueryPools statistics;
    private final List<PipelineStatistic> counted;
    private final FramesInFlight inFlight;
    private final OpenFrame frame = new OpenFrame();
    private final Queue<Recording.Spare> spares = new ConcurrentLinkedQueue<>();

    private volatile boolean enabled = true;
    private volatile boolean closed;

    /**
     * Makes a profiler that keeps the latest 600 frames.
     *
     * @param queue runs the command buffers; its device was created with {@link #enable}
     * @param queueFamily the queue's family
     * @throws UnsupportedOperationException if the family has no timestamps, or {@code hostQueryReset} is not enabled
     */
    public FrameProfiler(VkQueue queue, int queueFamily) {
        this(queue, queueFamily, DEFAULT_FRAMES_KEPT);
    }

    /**
     * Makes a profiler.
     *
     * @param queue runs the command buffers; its device was created with {@link #enable}
     * @param queueFamily the queue's family
     * @param framesKept how many of the latest frames a report covers
     * @throws UnsupportedOperationException if the family has no timestamps, or {@code hostQueryReset} is not enabled
     * @throws IllegalArgumentException if there is no such family, or {@code framesKept} is below 1
     */
    public FrameProfiler(VkQueue queue, int queueFamily, int framesKept) {
        if (framesKept < 1) {
            throw new IllegalArgumentException("A profiler must keep at least 1 frame, not " + framesKept + ".");
        }
        VkDevice device = queue.getDevice();
        VkQueueFamilyProperties family = DeviceQueries.timedFamily(device.getPhysicalDevice(), queueFamily);
        QueryFeatures.requireHostReset(device);
        VkPhysicalDeviceProperties properties = DeviceQueries.properties(device.getPhysicalDevice());
        this.queue = queue;
        counted = QueryFeatures.hasStatistics(device) ? PipelineStatistic.on(family.queueFlags()) : List.of();
        timestamps = new QueryPools(device, VK_QUERY_TYPE_TIMESTAMP, 0);
        statistics = new QueryPools(device, VK_QUERY_TYPE_PIPELINE_STATISTICS, PipelineStatistic.flags(counted));
        GpuClock clock =
                new GpuClock(family.timestampValidBits(), properties.limits().timestampPeriod());
        inFlight = new FramesInFlight(queue, properties.deviceType(), clock, framesKept);
    }

    /**
     * Adds what a profiler uses to a device's create info, and keeps what it already enables: {@code hostQueryReset},
     * and {@code pipelineStatisticsQuery} where the device has it. Call this last, before {@code vkCreateDevice}.
     *
     * @param gpu the device to be opened; its instance has Vulkan 1.1 or {@code VK_KHR_get_physical_device_properties2}
     * @param info gets the features, in the feature structs of its chain where it has them
     * @param stack holds what is added; its frame must last until the {@code VkDevice} is constructed
     * @throws UnsupportedOperationException if there is neither Vulkan 1.2 nor {@code VK_EXT_host_query_reset}
     */
    public static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        QueryFeatures.enable(gpu, info, stack);
    }

    /**
     * Opens a scope, inside the one that is open in the same command buffer. It also opens a debug label, if the
     * instance has {@code VK_EXT_debug_utils} enabled. Open and close it outside multiview render passes.
     *
     * @param commands is recording, and will be submitted once to this profiler's queue, or executed by one that is
     * @param name labels the figures
     * @return the scope, for a try-with-resources statement
     * @throws IllegalStateException if the profiler is closed
     */
    public Scope scope(VkCommandBuffer commands, String name) {
        return open(commands, name, false);
    }

    /**
     * Like {@link #scope}, and also counts vertices, primitives and shader invocations where that is enabled. Vulkan's
     * rules for a query apply: the scope lies within one subpass or holds whole render passes, it overlaps no other
     * pipeline statistics query, and it executes secondary command buffers only with {@code inheritedQueries}.
     *
     * @param commands as for {@link #scope}
     * @param name labels the figures
     * @return the scope, for a try-with-resources statement
     * @throws IllegalStateException if a scope around this one has statistics, or the profiler is closed
     */
    public Scope scopeWithStatistics(VkCommandBuffer commands, String name) {
        return open(commands, name, true);
    }

    private Scope open(VkCommandBuffer commands, String name, boolean withStatistics) {
        Objects.requireNonNull(name, "name");
        checkOpen();
        if (!enabled) {
            return UntimedScope.INSTANCE;
        }
        Recording recording = frame.findIfNewest(commands.address());
        return (recording != null ? recording : recordingApart(commands)).open(commands, name, withStatistics);
    }

    /** Out of line, so that {@link #open} is inlined and its result is not allocated. */
    private Recording recordingApart(VkCommandBuffer commands) {
        return Slow.recording(this, commands);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static Recording recording(FrameProfiler profiler, VkCommandBuffer commands) {
            Recording recording = profiler.frame.find(commands.address());
            return recording != null ? recording : profiler.startRecording(commands);
        }
    }

    private Recording startRecording(VkCommandBuffer commands) {
        // Not by address(): that gives the device away, and ends the checks on its destroyed handles.
        if (!commands.getDevice().equals(queue.getDevice())) {
            throw new IllegalArgumentException(
                    "This command buffer belongs to another device. Make a FrameProfiler for each queue.");
        }
        boolean labelled = commands.getCapabilitiesInstance().VK_EXT_debug_utils;
        Recording recording = new Recording(commands.address(), timestamps, statistics, counted, labelled, spares);
        frame.add(recording);
        return recording;
    }

    /**
     * Switches recording on or off, from any thread. While it is off, a scope records nothing and makes no garbage.
     *
     * @param enabled whether scopes that open from now on are timed
     */
    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /**
     * Ends the frame, and takes in the results of earlier ones that the GPU has finished. Call it after submitting the
     * frame's command buffers. It submits a fence of its own to the queue.
     *
     * @throws IllegalStateException if a scope is still open, which leaves the frame ended and the profiler usable; or
     *     if the profiler is closed
     * @throws dev.ferrule.vulkan.util.VulkanException if a Vulkan call fails
     */
    public void endFrame() {
        checkOpen();
        List<Recording> ended = frame.end();
        inFlight.add(ended);
        inFlight.collect();
        for (int i = 0; i < ended.size(); i++) {
            ended.get(i).checkScopesClosed();
        }
    }

    /**
     * Reports on the latest frames that the GPU has finished. After {@link #close}, those include the last one.
     *
     * @return an immutable report, which any thread may use
     * @throws dev.ferrule.vulkan.util.VulkanException if a Vulkan call fails
     */
    public FrameReport report() {
        if (!closed) {
            inFlight.collect();
        }
        return inFlight.report();
    }

    /**
     * Waits until the queue is idle, takes in the last results, and destroys the queries. A command buffer that has
     * scopes may not be submitted afterwards. A second call does nothing.
     *
     * @throws dev.ferrule.vulkan.util.VulkanException if a Vulkan call fails; the queries are still destroyed
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (timestamps;
                statistics;
                inFlight) {
            inFlight.add(frame.end());
            check(vkQueueWaitIdle(queue), "vkQueueWaitIdle");
            inFlight.collectAll();
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("This FrameProfiler is closed. Make a new one.");
        }
    }
}
