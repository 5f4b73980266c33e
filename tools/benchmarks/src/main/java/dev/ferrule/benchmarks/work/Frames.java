package dev.ferrule.benchmarks.work;

import dev.ferrule.BufferUtils;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.vulkan.VkDependencyInfo;
import dev.ferrule.vulkan.VkGraphicsPipelineCreateInfo;
import dev.ferrule.vulkan.VkImageMemoryBarrier2;
import dev.ferrule.vulkan.VkPipelineColorBlendAttachmentState;
import dev.ferrule.vulkan.VkPipelineColorBlendStateCreateInfo;
import dev.ferrule.vulkan.VkPipelineDepthStencilStateCreateInfo;
import dev.ferrule.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import dev.ferrule.vulkan.VkPipelineRasterizationStateCreateInfo;
import dev.ferrule.vulkan.VkPipelineShaderStageCreateInfo;
import dev.ferrule.vulkan.VkPipelineViewportStateCreateInfo;
import dev.ferrule.vulkan.VkPresentInfoKHR;
import dev.ferrule.vulkan.VkRect2D;
import dev.ferrule.vulkan.VkViewport;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.CompilerControl.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Stack frames. An operation is one frame. */
@State(Scope.Thread)
public class Frames extends Crowded {
    private static final String[] TEXTS = {
        "shadow_map",
        "VK_EXT_shader_demote_to_helper_invocation",
        "température de l'eau 水",
        "layout(location = 0);".repeat(14)
    };

    private final LongBuffer swapchains = BufferUtils.createLongBuffer(1);
    private final IntBuffer imageIndices = BufferUtils.createIntBuffer(1);
    private int round;

    /** A small frame: what one submission needs. */
    @Benchmark
    public long stackFrame() {
        int x = round++;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageMemoryBarrier2.Buffer barriers = VkImageMemoryBarrier2.calloc(2, stack);
            for (int i = 0; i < 2; i++) {
                VkImageMemoryBarrier2 barrier = barriers.get(i).sType$Default();
                barrier.srcStageMask(x)
                        .dstStageMask(i)
                        .oldLayout(i)
                        .newLayout(i + 1)
                        .image(x);
                barrier.subresourceRange().aspectMask(1).levelCount(1).layerCount(1);
            }
            VkDependencyInfo dependency =
                    VkDependencyInfo.calloc(stack).sType$Default().pImageMemoryBarriers(barriers);
            VkPresentInfoKHR present = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(x))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(x + 1L))
                    .pImageIndices(stack.ints(x & 3));
            return dependency.imageMemoryBarrierCount() + barriers.get(x & 1).image() + present.waitSemaphoreCount();
        }
    }

    /** A frame that does nothing but point a struct at two collected buffers. */
    @Benchmark
    public int collectedTargets() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return VkPresentInfoKHR.calloc(stack)
                    .swapchainCount(1)
                    .pSwapchains(swapchains)
                    .pImageIndices(imageIndices)
                    .swapchainCount();
        }
    }

    /** A large frame: a pipeline of ten struct types, in one method. It fails first if late inlining stops working. */
    @Benchmark
    @CompilerControl(Mode.DONT_INLINE) // JMH's loop would hold two copies of it
    public long pipelineFrame() {
        return pipeline();
    }

    /** Two large frames in one method, which is more than C2 inlines. */
    @Benchmark
    @CompilerControl(Mode.DONT_INLINE)
    @OperationsPerInvocation(2)
    public long oversizedFrame() {
        return pipeline() + pipeline();
    }

    @CompilerControl(Mode.INLINE)
    private long pipeline() {
        int x = round++ & 0xFFFF;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            for (int i = 0; i < 2; i++) {
                stages.get(i).sType$Default().stage(1 << (4 * i)).module(x + (long) i);
            }
            VkViewport.Buffer viewport =
                    VkViewport.calloc(1, stack).width(x).height(720).maxDepth(1);
            VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
            scissor.extent().width(x).height(720);
            VkPipelineColorBlendAttachmentState.Buffer blend = VkPipelineColorBlendAttachmentState.calloc(1, stack);
            blend.get(0)
                    .blendEnable(true)
                    .srcAlphaBlendFactor(1)
                    .dstAlphaBlendFactor(7)
                    .colorWriteMask(15);
            VkGraphicsPipelineCreateInfo info =
                    VkGraphicsPipelineCreateInfo.calloc(stack).sType$Default().pStages(stages);
            info.pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .topology(4)
                    .primitiveRestartEnable(true));
            info.pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pViewports(viewport)
                    .pScissors(scissor));
            info.pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .cullMode(2)
                    .depthBiasEnable(true)
                    .depthBiasSlopeFactor(1.5f)
                    .lineWidth(1));
            info.pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .depthTestEnable(true)
                    .depthWriteEnable(true)
                    .depthCompareOp(3));
            info.pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(blend));
            info.layout(x).renderPass(x + 1L).subpass(x & 1).basePipelineIndex(-1);
            return info.layout() + info.stageCount() + stages.get(x & 1).module();
        }
    }

    /** Encodes text on the stack, and decodes it from its address. */
    @Benchmark
    public int text() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return MemoryUtil.memUTF8(MemoryUtil.memAddress(stack.UTF8(TEXTS[round++ & 3])))
                    .length();
        }
    }
}
