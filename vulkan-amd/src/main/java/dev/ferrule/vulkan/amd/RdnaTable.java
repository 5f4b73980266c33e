package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_PERF_BLOCK_SQ_WGP_AMD;
import static dev.ferrule.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR;

import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import dev.ferrule.vulkan.internal.profiling.Resources;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Applies rdna-counters.txt, which explains its own rows, to a device. */
final class RdnaTable {
    private static final int AMD = 0x1002;
    private static final int FIRST_WITH_WGP_BLOCK = 3;
    private static final List<List<String>> ROWS = Resources.text(RdnaTable.class, "rdna-counters.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> List.of(line.strip().split(" *\\| *", -1)))
            .toList();

    private RdnaTable() {}

    /** Returns the counters whose events the device has, which are none if its generation is not known. */
    static Map<Counter, Formula> formulasFor(VkPhysicalDevice gpu) {
        List<PerfBlock> blocks = GpaSupport.blocks(gpu).stream()
                .filter(block -> block.instanceCount() > 0 && block.eventsPerPass() > 0)
                .toList();
        int generation = generation(DeviceQueries.properties(gpu), blocks);
        if (generation == 0) {
            return Map.of();
        }
        Map<String, List<PerfCounter>> events = events(generation, blocks);
        Map<String, Integer> constants = constants(gpu);
        Map<Counter, Formula> formulas = new LinkedHashMap<>();
        rows("counter")
                .forEach(counter -> rows("formula")
                        .filter(row ->
                                row.get(1).equals(counter.get(1)) && row.get(2).contains("" + generation))
                        .forEach(row -> Formula.parse(row.get(4), events, constants)
                                .ifPresent(formula -> formulas.put(counterOf(counter, row), formula))));
        return formulas;
    }

    private static Counter counterOf(List<String> counter, List<String> formula) {
        boolean confirmed = formula.get(3).equals("both");
        return new Counter(
                counter.get(1), counter.get(2), counter.get(3), VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR, confirmed);
    }

    /** Returns 1 to 4, or 0. Samples of RDNA 3 reused two of RDNA 2's ids, so the blocks must agree with the id. */
    private static int generation(VkPhysicalDeviceProperties properties, List<PerfBlock> blocks) {
        String id = String.format(Locale.ROOT, "%04X", properties.deviceID());
        boolean hasWgpBlock = blocks.stream().anyMatch(block -> block.type() == VK_GPA_PERF_BLOCK_SQ_WGP_AMD);
        return rows("devices")
                .filter(row -> properties.vendorID() == AMD
                        && List.of(row.get(2).split(" ")).contains(id))
                .mapToInt(row -> Integer.parseInt(row.get(1)))
                .filter(generation -> hasWgpBlock == (generation >= FIRST_WITH_WGP_BLOCK))
                .findFirst()
                .orElse(0);
    }

    private static Map<String, List<PerfCounter>> events(int generation, List<PerfBlock> blocks) {
        Map<String, List<PerfCounter>> events = new HashMap<>();
        rows("event").forEach(row -> {
            String[] blockAndId = row.get(1 + generation).split("\\.", -1);
            for (PerfBlock block : blocks) {
                if (block.name().equals(blockAndId[0]) && Integer.parseInt(blockAndId[1]) <= block.maxEventId()) {
                    events.put(row.get(1), block.counters(Integer.parseInt(blockAndId[1])));
                }
            }
        });
        return events;
    }

    private static Map<String, Integer> constants(VkPhysicalDevice gpu) {
        AmdDeviceReport report = AmdDeviceReport.of(gpu);
        int simds = report.activeComputeUnits().orElse(0)
                * report.shaderCore().map(core -> core.simdPerComputeUnit()).orElse(0);
        return simds == 0 ? Map.of() : Map.of("SIMDS", simds);
    }

    private static Stream<List<String>> rows(String kind) {
        return ROWS.stream().filter(row -> row.getFirst().equals(kind));
    }
}
