package dev.ferrule.vulkan.amd;

/**
 * One hardware counter: an event, counted in one instance of a block. What an event means differs
 * from one GPU to another.
 *
 * @param blockType a {@code VK_GPA_PERF_BLOCK_…_AMD} value
 * @param instance which copy of the block, from 0
 * @param eventId which event, from 0
 */
public record PerfCounter(int blockType, int instance, int eventId) {
    /** {@return the block, instance and event, as in {@code SQ[0].4}} */
    @Override
    public String toString() {
        return PerfBlock.nameOf(blockType) + "[" + instance + "]." + eventId;
    }
}
