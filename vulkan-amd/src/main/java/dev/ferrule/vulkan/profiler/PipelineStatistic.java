package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK10.*;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a scope with statistics counts, in the order of the flags, which is the order of the results. */
enum PipelineStatistic {
    VERTICES(VK_QUERY_PIPELINE_STATISTIC_INPUT_ASSEMBLY_VERTICES_BIT, VK_QUEUE_GRAPHICS_BIT),
    PRIMITIVES(VK_QUERY_PIPELINE_STATISTIC_INPUT_ASSEMBLY_PRIMITIVES_BIT, VK_QUEUE_GRAPHICS_BIT),
    VERTEX_INVOCATIONS(VK_QUERY_PIPELINE_STATISTIC_VERTEX_SHADER_INVOCATIONS_BIT, VK_QUEUE_GRAPHICS_BIT),
    FRAGMENT_INVOCATIONS(VK_QUERY_PIPELINE_STATISTIC_FRAGMENT_SHADER_INVOCATIONS_BIT, VK_QUEUE_GRAPHICS_BIT),
    COMPUTE_INVOCATIONS(VK_QUERY_PIPELINE_STATISTIC_COMPUTE_SHADER_INVOCATIONS_BIT, VK_QUEUE_COMPUTE_BIT);

    final String label = name().toLowerCase(Locale.ROOT).replace('_', ' ');

    private final int flag;
    private final int queueFlag;

    PipelineStatistic(int flag, int queueFlag) {
        this.flag = flag;
        this.queueFlag = queueFlag;
    }

    static List<PipelineStatistic> on(int queueFlags) {
        return Stream.of(values())
                .filter(statistic -> (statistic.queueFlag & queueFlags) != 0)
                .toList();
    }

    static int flags(List<PipelineStatistic> statistics) {
        return statistics.stream().mapToInt(statistic -> statistic.flag).sum();
    }
}
