package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.KHRPipelineExecutableProperties.*;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkPipelineExecutableInfoKHR;
import dev.ferrule.vulkan.VkPipelineExecutableStatisticKHR;
import dev.ferrule.vulkan.VkPipelineInfoKHR;
import dev.ferrule.vulkan.util.Enumerations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One compiled program of a pipeline, as {@code VK_KHR_pipeline_executable_properties} describes it.
 *
 * @param name the driver's name for it
 * @param stages the {@code VK_SHADER_STAGE_…} bits that were compiled into it
 * @param statistics by the driver's names, in its order: a {@code Long} or a {@code Double}, with 1 or 0 for a flag
 */
public record ShaderExecutable(String name, int stages, Map<String, Number> statistics) {
    /** Copies the statistics. */
    public ShaderExecutable {
        statistics = Collections.unmodifiableMap(new LinkedHashMap<>(statistics));
    }

    static List<ShaderExecutable> of(VkDevice device, long pipeline, int stages) {
        var listed = Enumerations.getPipelineExecutablePropertiesKHR(
                device, VkPipelineInfoKHR.create().sType$Default().pipeline(pipeline));
        var which = VkPipelineExecutableInfoKHR.create().sType$Default().pipeline(pipeline);
        List<ShaderExecutable> executables = new ArrayList<>();
        for (int i = 0; i < listed.remaining(); i++) {
            if ((listed.get(i).stages() & stages) != 0) {
                Map<String, Number> statistics = new LinkedHashMap<>();
                Enumerations.getPipelineExecutableStatisticsKHR(device, which.executableIndex(i))
                        .forEach(statistic -> statistics.put(statistic.nameString(), valueOf(statistic)));
                executables.add(new ShaderExecutable(
                        listed.get(i).nameString(), listed.get(i).stages(), statistics));
            }
        }
        return List.copyOf(executables);
    }

    private static Number valueOf(VkPipelineExecutableStatisticKHR statistic) {
        return switch (statistic.format()) {
            case VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_BOOL32_KHR ->
                statistic.value().b32() ? 1L : 0L;
            case VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_FLOAT64_KHR ->
                statistic.value().f64();
            default -> statistic.value().i64();
        };
    }
}
