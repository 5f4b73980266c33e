package dev.ferrule.benchmarks.work;

import static dev.ferrule.vulkan.VK10.VK_STENCIL_FACE_BACK_BIT;
import static dev.ferrule.vulkan.VK10.vkCmdSetBlendConstants;
import static dev.ferrule.vulkan.VK10.vkCmdSetDepthBias;
import static dev.ferrule.vulkan.VK10.vkCmdSetStencilWriteMask;
import static dev.ferrule.vulkan.VK10.vkCmdSetViewport;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkViewport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Recording Vulkan commands. An operation is one command. */
@State(Scope.Thread)
public class Commands extends Crowded {
    private static final int DRAWS = 250;

    private final Recorder recorder = new Recorder();
    private final VkCommandBuffer commands = recorder.commands;

    @Benchmark
    @OperationsPerInvocation(4 * DRAWS)
    public int recordCommands() {
        recorder.begin();
        for (int i = 0; i < DRAWS; i++) {
            setState(i);
        }
        return recorder.end();
    }

    private void setState(int draw) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdSetViewport(
                    commands, 0, VkViewport.calloc(1, stack).x(draw).width(640).height(480));
            vkCmdSetBlendConstants(commands, stack.floats(0, 0, 0, draw));
            vkCmdSetDepthBias(commands, draw, 0, 1);
            vkCmdSetStencilWriteMask(commands, VK_STENCIL_FACE_BACK_BIT, draw);
        }
    }
}
