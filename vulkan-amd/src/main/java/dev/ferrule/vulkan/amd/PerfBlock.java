package dev.ferrule.vulkan.amd;

import dev.ferrule.vulkan.util.VulkanNames;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A kind of hardware block that has counters, with its limits on one device.
 *
 * @param type a {@code VK_GPA_PERF_BLOCK_…_AMD} value
 * @param instanceCount how many copies of the block the device has
 * @param maxEventId the highest event that the block can count
 * @param eventsPerPass how many distinct events it can count at once, over all its instances; in {@code DF_MALL},
 *     each instance of an event takes one of these
 */
public record PerfBlock(int type, int instanceCount, int maxEventId, int eventsPerPass) {
    /** {@return the short name, such as {@code SQ} for {@code VK_GPA_PERF_BLOCK_SQ_AMD}} */
    public String name() {
        return nameOf(type);
    }

    /**
     * {@return the counter of an event in one instance}
     *
     * @param instance from 0, below {@link #instanceCount}
     * @param eventId from 0, up to {@link #maxEventId}
     * @throws IllegalArgumentException if either is out of range
     */
    public PerfCounter counter(int instance, int eventId) {
        PerfCounter counter = new PerfCounter(type, instance, eventId);
        check(counter);
        return counter;
    }

    /**
     * {@return the counters of an event in every instance}
     *
     * @param eventId from 0, up to {@link #maxEventId}
     * @throws IllegalArgumentException if it is out of range
     */
    public List<PerfCounter> counters(int eventId) {
        return IntStream.range(0, instanceCount)
                .mapToObj(i -> counter(i, eventId))
                .toList();
    }

    void check(PerfCounter counter) {
        if (eventsPerPass <= 0 || instanceCount <= 0) {
            throw refusal(counter, "this device has no counters in block " + name() + ". Choose another block.");
        }
        if (counter.instance() < 0 || counter.instance() >= instanceCount) {
            throw refusal(counter, "the instance must be from 0 to " + (instanceCount - 1) + " on this device.");
        }
        if (counter.eventId() < 0 || counter.eventId() > maxEventId) {
            throw refusal(counter, "the event must be from 0 to " + maxEventId + " on this device.");
        }
    }

    static IllegalArgumentException refusal(PerfCounter counter, String reason) {
        return new IllegalArgumentException("Cannot count " + counter + ": " + reason);
    }

    static String nameOf(int type) {
        String prefix = "VK_GPA_PERF_BLOCK_";
        String name = VulkanNames.gpaPerfBlockAMD(type);
        return name.startsWith(prefix)
                ? name.substring(prefix.length(), name.length() - "_AMD".length())
                : "BLOCK_" + type;
    }
}
