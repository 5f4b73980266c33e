package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDGpaInterface.*;
import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import dev.ferrule.vulkan.VkGpaSampleBeginInfoAMD;
import dev.ferrule.vulkan.VkGpaSessionCreateInfoAMD;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One run of the work in a GPA session of its own. A pass with no counters takes timings. */
final class GpaPass {
    private static final int TICKS_PER_TIMING = 2;
    private static final int MOST_COUNTERS_NAMED = 16;

    private final VkCommandBuffer commands;
    private final VkDevice device;
    private final long session;
    private final List<PerfCounter> counters;
    private final VkGpaSampleBeginInfoAMD sampleInfo;
    private final List<Integer> ids = new ArrayList<>();
    private final List<String> names;

    /** Records and runs the pass. */
    GpaPass(Submissions submissions, List<PerfCounter> counters, int stages, Consumer<GpaProfiler.Pass> work) {
        this.counters = counters;
        sampleInfo = counters.isEmpty() ? timingInfo() : counterInfo(counters, stages);
        commands = submissions.begin();
        device = commands.getDevice();
        var sessionInfo = VkGpaSessionCreateInfoAMD.create().sType$Default();
        session = Handles.create(out -> vkCreateGpaSessionAMD(device, sessionInfo, null, out));
        submissions.onDestroy(() -> vkDestroyGpaSessionAMD(device, session, null));

        check(vkCmdBeginGpaSessionAMD(commands, session), "vkCmdBeginGpaSessionAMD");
        names = PassRecorder.record(work, commands, submissions.passCount(), (_, _) -> beginSample());
        check(vkCmdEndGpaSessionAMD(commands, session), "vkCmdEndGpaSessionAMD");
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        submissions.runPass(
                commands,
                _ -> {},
                () -> check(vkGetGpaSessionStatusAMD(device, session), "vkGetGpaSessionStatusAMD") == VK_SUCCESS);
    }

    List<String> names() {
        return names;
    }

    /** Returns a sample's counter values in request order, or its two ticks. */
    long[] results(int sample) {
        long[] values = read(ids.get(sample));
        int expected = counters.isEmpty() ? TICKS_PER_TIMING : counters.size();
        if (values.length != expected) {
            throw new IllegalStateException("The driver returned " + values.length + " of " + expected
                    + " values for sample \"" + names.get(sample) + "\", which asked for " + request()
                    + ". A block can be listed and yet be absent: profile one block at a time to find it.");
        }
        for (int i = 0; i < counters.size(); i++) {
            // These counters have 32 bits, and the driver subtracts them in 64.
            if (counters.get(i).blockType() == VK_GPA_PERF_BLOCK_SQ_WGP_AMD) {
                values[i] &= 0xFFFF_FFFFL;
            }
        }
        return values;
    }

    private Runnable beginSample() {
        int[] id = new int[1];
        int result = vkCmdBeginGpaSampleAMD(commands, session, sampleInfo, id);
        if (result != VK_SUCCESS) {
            check(result, "vkCmdBeginGpaSampleAMD for " + request());
        }
        ids.add(id[0]);
        return () -> vkCmdEndGpaSampleAMD(commands, session, id[0]);
    }

    private String request() {
        if (counters.size() > MOST_COUNTERS_NAMED) {
            return counters.size() + " counters in the blocks "
                    + counters.stream()
                            .map(counter -> PerfBlock.nameOf(counter.blockType()))
                            .distinct()
                            .toList();
        }
        return counters.isEmpty() ? "a timing" : "counters " + counters;
    }

    /** Returns all the 64-bit values that the driver has for a sample, however many those are. */
    private long[] read(int id) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            check(vkGetGpaSessionResultsAMD(device, session, id, size, null), "vkGetGpaSessionResultsAMD");
            long[] values = new long[Math.toIntExact(size.get(0) / Long.BYTES)];
            // A timing sample writes two values without looking at the size.
            ByteBuffer data = BufferUtils.createByteBuffer(Math.toIntExact(Math.max(size.get(0), 2 * Long.BYTES)));
            int result = vkGetGpaSessionResultsAMD(device, session, id, size, data);
            if (check(result, "vkGetGpaSessionResultsAMD") == VK_INCOMPLETE) {
                return new long[0];
            }
            data.asLongBuffer().get(values);
            return values;
        }
    }

    private static VkGpaSampleBeginInfoAMD timingInfo() {
        // Both ticks wait for earlier commands, so that one sample's tail is not charged to the next.
        return VkGpaSampleBeginInfoAMD.create()
                .sType$Default()
                .sampleType(VK_GPA_SAMPLE_TYPE_TIMING_AMD)
                .timingPreSample(VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT)
                .timingPostSample(VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT);
    }

    private static VkGpaSampleBeginInfoAMD counterInfo(List<PerfCounter> counters, int stages) {
        VkGpaPerfCounterAMD.Buffer structs = VkGpaPerfCounterAMD.create(counters.size());
        for (int i = 0; i < counters.size(); i++) {
            PerfCounter counter = counters.get(i);
            structs.get(i).set(counter.blockType(), counter.instance(), counter.eventId());
        }
        // Without the flush, a sample's cache figures would depend on what the last pass left behind.
        return VkGpaSampleBeginInfoAMD.create()
                .sType$Default()
                .sampleType(VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD)
                .cacheFlushOnCounterCollection(true)
                .sqShaderMaskEnable(true)
                .sqShaderMask(stages)
                .pPerfCounters(structs);
    }
}
