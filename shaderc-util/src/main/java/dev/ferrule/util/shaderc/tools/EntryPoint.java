package dev.ferrule.util.shaderc.tools;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A function that a pipeline may start in.
 *
 * @param name its name, for {@code VkPipelineShaderStageCreateInfo.pName}
 * @param stage its {@code VK_SHADER_STAGE_…_BIT}, or 0 if Vulkan has none for it
 * @param workGroupSize the size, for a compute, task or mesh shader
 * @param inputs its inputs by location, without built-ins
 * @param outputs its outputs by location, without built-ins
 */
public record EntryPoint(
        String name,
        int stage,
        Optional<WorkGroupSize> workGroupSize,
        List<StageVariable> inputs,
        List<StageVariable> outputs) {
    /** Copies the lists. */
    public EntryPoint {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    /**
     * The invocations in a work group.
     *
     * @param x the width, or its default
     * @param y the height, or its default
     * @param z the depth, or its default
     * @param xId the id of the specialisation constant that is the width, if one is
     * @param yId the same for the height
     * @param zId the same for the depth
     */
    public record WorkGroupSize(int x, int y, int z, OptionalInt xId, OptionalInt yId, OptionalInt zId) {}
}
