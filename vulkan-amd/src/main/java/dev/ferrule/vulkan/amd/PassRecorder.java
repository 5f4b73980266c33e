package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_SAMPLE_TYPE_TIMING_AMD;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;

import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkGpaPerfCounterAMD;
import dev.ferrule.vulkan.VkGpaSampleBeginInfoAMD;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Records one pass, and reads its samples back. A pass with no counters takes timings. */
final class PassRecorder implements GpaProfiler.Pass {
    private static final int TICKS_PER_TIMING = 2;

    private final GpaSession session;
    private final VkCommandBuffer commands;
    private final int index;
    private final List<PerfCounter> counters;
    private final VkGpaSampleBeginInfoAMD sampleInfo;
    private final List<String> names = new ArrayList<>();
    private final List<Integer> ids = new ArrayList<>();
    private boolean sampling;
    private boolean over;

    PassRecorder(GpaSession session, int queueFamily, int index, List<PerfCounter> counters) {
        this.session = session;
        this.index = index;
        this.counters = counters;
        sampleInfo = counters.isEmpty() ? timingInfo() : counterInfo(counters);
        commands = session.begin(queueFamily);
    }

    @Override
    public VkCommandBuffer commandBuffer() {
        checkOpen();
        return commands;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public void sample(String name, Runnable recordCommands) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(recordCommands, "commands");
        checkOpen();
        if (sampling) {
            throw new IllegalStateException("Cannot begin sample \"" + name + "\" inside \"" + names.getLast()
                    + "\": samples do not nest. Record one after the other.");
        }
        String what = counters.isEmpty() ? "a timing" : "counters " + counters;
        int id = session.beginSample(commands, sampleInfo, "vkCmdBeginGpaSampleAMD for " + what);
        names.add(name);
        ids.add(id);
        sampling = true;
        try {
            recordCommands.run();
        } finally {
            sampling = false;
            session.endSample(commands, id);
        }
    }

    /** Lets the user record, and returns the names of the samples. */
    List<String> record(Consumer<GpaProfiler.Pass> work) {
        try {
            work.accept(this);
            return names;
        } finally {
            over = true;
        }
    }

    void submit() {
        session.submit(commands);
    }

    /** Returns a sample's counter values in request order, or its two ticks. */
    long[] results(int sample) {
        long[] values = session.results(ids.get(sample));
        int expected = counters.isEmpty() ? TICKS_PER_TIMING : counters.size();
        if (values.length != expected) {
            throw new IllegalStateException(
                    "The driver returned " + values.length + " of " + expected + " values for sample \""
                            + names.get(sample) + "\""
                            + (counters.isEmpty()
                                    ? "."
                                    : ", so it dropped some of " + counters
                                            + ". A block can be listed and yet be absent: profile one block at a time to find it."));
        }
        return values;
    }

    private void checkOpen() {
        if (over) {
            throw new IllegalStateException("This pass is over. Use a Pass only inside the callback that receives it.");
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

    private static VkGpaSampleBeginInfoAMD counterInfo(List<PerfCounter> counters) {
        VkGpaPerfCounterAMD.Buffer structs = VkGpaPerfCounterAMD.create(counters.size());
        for (int i = 0; i < counters.size(); i++) {
            PerfCounter counter = counters.get(i);
            structs.get(i).set(counter.blockType(), counter.instance(), counter.eventId());
        }
        return VkGpaSampleBeginInfoAMD.create()
                .sType$Default()
                .sampleType(VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD)
                .pPerfCounters(structs);
    }
}
