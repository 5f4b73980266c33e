package dev.ferrule.benchmarks.profiler;

import static dev.ferrule.vulkan.VK12.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import com.sun.management.ThreadMXBean;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.profiler.FrameProfiler;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Measures a scope beside its two raw timestamp commands. The sides take turns frame by frame, so that drift hits all
 * alike. It is no JMH benchmark, because {@code ./dev bench} pairs each of those with one on LWJGL.
 */
public final class ScopeCost {
    private static final int SCOPES = 500;
    private static final int FRAMES = 200;

    /** What a frame does once would otherwise still be interpreted. These frames are small, since lavapipe is slow. */
    private static final int WARM_UP_FRAMES = 12_000;

    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final VkDevice device;
    private final VkQueue queue;
    private final long commandPool;
    private final long queryPool;
    private final VkCommandBuffer commands;
    private final VkCommandBufferBeginInfo begin =
            VkCommandBufferBeginInfo.create().sType$Default();
    private final VkSubmitInfo submit;
    private final long[] ticks = new long[2 * SCOPES];

    private int scopes = SCOPES;

    private ScopeCost(MemoryStack stack) {
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_2, List.of(), List.of());
        VkPhysicalDevice gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default().pQueuePriorities(stack.floats(1));
        var info = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
        FrameProfiler.enable(gpu, info, stack);
        device = Handles.createDevice(gpu, info);
        queue = Handles.getQueue(device, 0, 0);

        var timestamps = VkQueryPoolCreateInfo.calloc(stack).sType$Default().queryType(VK_QUERY_TYPE_TIMESTAMP);
        queryPool = Handles.create(out -> vkCreateQueryPool(device, timestamps.queryCount(ticks.length), null, out));
        vkResetQueryPool(device, queryPool, 0, ticks.length);
        var pool = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
        commandPool = Handles.create(out -> vkCreateCommandPool(device, pool, null, out));
        PointerBuffer handle = stack.mallocPointer(1);
        var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default().commandBufferCount(1);
        check(vkAllocateCommandBuffers(device, one.commandPool(commandPool), handle));
        commands = new VkCommandBuffer(handle.get(0), device);
        submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(handle);
    }

    /** One way to time a frame, with what each frame cost. */
    private final class Side {
        private final String name;
        private final Runnable recorder;
        private final Runnable collector;
        private final long[] recording = new long[FRAMES];
        private final long[] collecting = new long[FRAMES];
        private final long[] garbage = new long[FRAMES];

        Side(String name, Runnable recorder, Runnable collector) {
            this.name = name;
            this.recorder = recorder;
            this.collector = collector;
        }

        void run(int frame) {
            check(vkResetCommandPool(device, commandPool, 0));
            check(vkBeginCommandBuffer(commands, begin));
            measure(recorder, recording, frame);
            check(vkEndCommandBuffer(commands));
            check(vkQueueSubmit(queue, submit, VK_NULL_HANDLE));
            check(vkQueueWaitIdle(queue));
            measure(collector, collecting, frame);
            check(vkQueueWaitIdle(queue));
        }

        private void measure(Runnable part, long[] nanos, int frame) {
            long bytes = THREAD.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            part.run();
            nanos[frame] = System.nanoTime() - start;
            garbage[frame] += THREAD.getCurrentThreadAllocatedBytes() - bytes;
        }

        void print() {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.1f | %.1f |%n",
                    name,
                    perScope(recording),
                    meanPerScope(collecting),
                    meanPerScope(garbage));
        }
    }

    /** Prints what each side costs for one scope. */
    public static void print() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            new ScopeCost(stack).compare();
        }
    }

    private void compare() {
        try (var on = new FrameProfiler(queue, 0);
                var off = new FrameProfiler(queue, 0)) {
            off.setEnabled(false);
            Side raw = new Side("Two raw timestamps", this::recordRaw, this::collectRaw);
            Side timed = new Side("A scope", () -> recordScopes(on), on::endFrame);
            Side untimed = new Side("A scope, switched off", () -> recordScopes(off), off::endFrame);
            List<Side> sides = List.of(raw, timed, untimed);
            for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
                scopes = frame % 1000 == 0 ? SCOPES : 2;
                raw.run(0);
                timed.run(0);
            }
            scopes = SCOPES;
            for (int frame = 0; frame < FRAMES; frame++) {
                raw.run(frame);
                timed.run(frame);
            }
            // Last, since a program seldom has one profiler on and another off.
            for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
                recordScopes(off);
            }
            for (int frame = 0; frame < FRAMES; frame++) {
                untimed.run(frame);
            }
            System.out.println("\n| | Recording, ns | Collecting, ns | Garbage, B |\n|---|--:|--:|--:|");
            sides.forEach(Side::print);
            double ratio = perScope(timed.recording) / perScope(raw.recording);
            System.out.printf(Locale.ROOT, "%nRecording a scope takes %.2f times as long as its timestamps.%n", ratio);
        }
    }

    private void recordRaw() {
        for (int query = 0; query < 2 * scopes; query += 2) {
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, queryPool, query);
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, queryPool, query + 1);
        }
    }

    private void collectRaw() {
        check(vkGetQueryPoolResults(device, queryPool, 0, 2 * scopes, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT));
        vkResetQueryPool(device, queryPool, 0, ticks.length);
    }

    private void recordScopes(FrameProfiler profiler) {
        for (int scope = 0; scope < scopes; scope++) {
            profiler.scope(commands, "scope").close();
        }
    }

    /** For what is done in batches, which a median would miss. */
    private static double meanPerScope(long[] byFrame) {
        return Arrays.stream(byFrame, FRAMES / 2, FRAMES).average().orElseThrow() / SCOPES;
    }

    /** The median of the second half of the frames; the first half warms up. */
    private static double perScope(long[] byFrame) {
        long[] measured = Arrays.copyOfRange(byFrame, FRAMES / 2, FRAMES);
        Arrays.sort(measured);
        return (double) measured[measured.length / 2] / SCOPES;
    }
}
