package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;

import dev.ferrule.internal.binding.Reach;
import org.jspecify.annotations.Nullable;

/** What {@code vkBeginCommandBuffer} reads of its inheritance. The constants are bits of a check's mode. */
final class InheritanceReads {
    /** Pipelines share some chained structs with this, and so the bit before. */
    static final int SECONDARY = PipelineReads.NO_DYNAMIC_RENDERING << 1;

    static final int CONTINUES = SECONDARY << 1;

    private InheritanceReads() {}

    static int of(@Nullable VkCommandBuffer commands) {
        return commands != null && commands.secondary ? SECONDARY : 0;
    }

    static int ofUsage(long flags) {
        return (flags & VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT) != 0 ? CONTINUES : 0;
    }

    static int ofRenderPass(long renderPass, int mode) {
        return renderPass == 0 && Reach.has(mode, CONTINUES) ? 0 : PipelineReads.NO_DYNAMIC_RENDERING;
    }
}
