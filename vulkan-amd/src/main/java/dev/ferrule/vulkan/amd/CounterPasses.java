package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_PERF_BLOCK_DF_MALL_AMD;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks counters against a device's limits, and splits them into sets that it can count at once. */
final class CounterPasses {
    private CounterPasses() {}

    /** Returns the fewest passes that hold the counters, which must be distinct. */
    static List<List<PerfCounter>> split(Collection<PerfCounter> counters, List<PerfBlock> blocks) {
        Map<Integer, PerfBlock> blocksByType = new HashMap<>();
        blocks.forEach(block -> blocksByType.put(block.type(), block));

        Map<PerfBlock, Map<PerfCounter, Integer>> slotsByBlock = new HashMap<>();
        List<List<PerfCounter>> passes = new ArrayList<>();
        for (PerfCounter counter : counters) {
            PerfBlock block = blocksByType.get(counter.blockType());
            if (block == null) {
                throw PerfBlock.refusal(
                        counter,
                        "this device has no such block. Choose from "
                                + blocks.stream().map(PerfBlock::name).toList()
                                + ".");
            }
            block.check(counter);
            Map<PerfCounter, Integer> slots = slotsByBlock.computeIfAbsent(block, _ -> new HashMap<>());
            int pass = slots.computeIfAbsent(slotHolder(counter), _ -> slots.size()) / block.eventsPerPass();
            if (pass == passes.size()) {
                passes.add(new ArrayList<>());
            }
            passes.get(pass).add(counter);
        }
        return passes;
    }

    /** An event takes one of its block's slots however many instances count it, but DF_MALL's instances share theirs. */
    private static PerfCounter slotHolder(PerfCounter counter) {
        return counter.blockType() == VK_GPA_PERF_BLOCK_DF_MALL_AMD
                ? counter
                : new PerfCounter(counter.blockType(), 0, counter.eventId());
    }
}
