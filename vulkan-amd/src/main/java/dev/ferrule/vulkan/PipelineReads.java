package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.EXTDescriptorHeap.VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT;
import static dev.ferrule.vulkan.EXTDiscardRectangles.VK_DYNAMIC_STATE_DISCARD_RECTANGLE_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState2.VK_DYNAMIC_STATE_PATCH_CONTROL_POINTS_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_COLOR_BLEND_ADVANCED_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_COLOR_BLEND_ENABLE_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_COLOR_BLEND_EQUATION_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_COLOR_WRITE_MASK_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_COVERAGE_MODULATION_TABLE_NV;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_POLYGON_MODE_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_RASTERIZATION_SAMPLES_EXT;
import static dev.ferrule.vulkan.EXTExtendedDynamicState3.VK_DYNAMIC_STATE_SAMPLE_MASK_EXT;
import static dev.ferrule.vulkan.EXTShaderModuleIdentifier.VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT;
import static dev.ferrule.vulkan.EXTVertexInputDynamicState.VK_DYNAMIC_STATE_VERTEX_INPUT_EXT;
import static dev.ferrule.vulkan.KHRPipelineBinary.VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR;
import static dev.ferrule.vulkan.NVClipSpaceWScaling.VK_DYNAMIC_STATE_VIEWPORT_W_SCALING_NV;
import static dev.ferrule.vulkan.NVScissorExclusive.VK_DYNAMIC_STATE_EXCLUSIVE_SCISSOR_NV;
import static dev.ferrule.vulkan.NVShadingRateImage.VK_DYNAMIC_STATE_VIEWPORT_SHADING_RATE_PALETTE_NV;
import static dev.ferrule.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static dev.ferrule.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_CREATE_DERIVATIVE_BIT;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
import static dev.ferrule.vulkan.VK10.VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_STENCIL_TEST_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT;

import dev.ferrule.internal.binding.Chain;
import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.Owner;

/**
 * Which members of a pipeline's description a call reads. The constants are bits of a check's mode. Where dynamic state
 * lets a pointer be NULL, it counts as read only if it is not.
 */
final class PipelineReads {
    static final int NO_DYNAMIC_RENDERING = Reach.FIRST_CONTEXT_BIT;
    static final int BINARIES = Reach.FIRST_CONTEXT_BIT << 1;
    static final int VERTEX_INPUT = Reach.FIRST_CONTEXT_BIT << 2;
    static final int INPUT_ASSEMBLY = Reach.FIRST_CONTEXT_BIT << 3;
    static final int TESSELLATION = Reach.FIRST_CONTEXT_BIT << 4;
    static final int VIEWPORT = Reach.FIRST_CONTEXT_BIT << 5;
    static final int RASTERIZATION = Reach.FIRST_CONTEXT_BIT << 6;
    static final int MULTISAMPLE = Reach.FIRST_CONTEXT_BIT << 7;
    static final int DEPTH_STENCIL = Reach.FIRST_CONTEXT_BIT << 8;
    static final int COLOR_BLEND = Reach.FIRST_CONTEXT_BIT << 9;
    static final int LAYOUT = Reach.FIRST_CONTEXT_BIT << 10;
    static final int RENDER_PASS = Reach.FIRST_CONTEXT_BIT << 11;
    static final int VIEWPORTS = Reach.FIRST_CONTEXT_BIT << 12;
    static final int SCISSORS = Reach.FIRST_CONTEXT_BIT << 13;
    static final int W_SCALINGS = Reach.FIRST_CONTEXT_BIT << 14;
    static final int PALETTES = Reach.FIRST_CONTEXT_BIT << 15;
    static final int EXCLUSIVE_SCISSORS = Reach.FIRST_CONTEXT_BIT << 16;
    static final int DISCARD_RECTANGLES = Reach.FIRST_CONTEXT_BIT << 17;
    static final int SAMPLE_MASK = Reach.FIRST_CONTEXT_BIT << 18;
    static final int COVERAGE_TABLE = Reach.FIRST_CONTEXT_BIT << 19;
    static final int BLEND_ATTACHMENTS = Reach.FIRST_CONTEXT_BIT << 20;

    private PipelineReads() {}

    /** A pipeline that is made from binaries ignores its shader modules. */
    static int ofAny(Owner holder, long info) {
        long binaries = Chain.find(holder, info, VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR);
        return bit(BINARIES, binaries != 0 && VkPipelineBinaryInfoKHR.nbinaryCount(binaries) != 0);
    }

    /** A stage can also bring its code, or name it, in its chain. */
    static boolean needsModule(Owner holder, long stage, int mode) {
        return !Reach.has(mode, BINARIES)
                && Chain.find(holder, stage, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO) == 0
                && Chain.find(holder, stage, VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT)
                        == 0;
    }

    static boolean derives(Owner holder, long info, long flags) {
        return (GraphicsState.flags(holder, info, flags) & VK_PIPELINE_CREATE_DERIVATIVE_BIT) != 0;
    }

    static boolean groupTessellates(Owner holder, long group) {
        long slot = group + VkGraphicsShaderGroupCreateInfoNV.PSTAGES;
        return tessellates(GraphicsState.stages(holder, slot, VkGraphicsShaderGroupCreateInfoNV.nstageCount(group)));
    }

    static int ofGraphics(Owner holder, long info, Domain domain) {
        GraphicsState state = new GraphicsState(holder, info);
        if (!state.isKnown) {
            return NO_DYNAMIC_RENDERING;
        }
        boolean shaders = state.preRasterization || state.fragmentShader;
        boolean heaps = (state.flags & VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT) != 0;
        return ofAny(holder, info)
                | bit(LAYOUT, shaders && !heaps)
                | bit(RENDER_PASS, shaders || state.fragmentOutput)
                | bit(NO_DYNAMIC_RENDERING, !state.fragmentOutput || state.has(VkGraphicsPipelineCreateInfo.RENDERPASS))
                | (state.vertexInput ? ofVertexInput(state) : 0)
                | (state.preRasterization ? ofPreRasterization(state) : 0)
                | (state.preRasterization && state.rasterizes ? ofViewports(state) : 0)
                | (state.fragmentShader || state.fragmentOutput ? ofMultisampling(state) : 0)
                | (state.fragmentShader && state.usesDepthStencil(domain) ? ofDepthStencil(state) : 0)
                | (state.fragmentOutput && state.usesColor(domain) ? ofBlending(state) : 0);
    }

    private static int ofVertexInput(GraphicsState state) {
        boolean dynamic =
                state.isDynamic(VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY, VK_DYNAMIC_STATE_PRIMITIVE_RESTART_ENABLE);
        return bit(VERTEX_INPUT, !state.isDynamic(VK_DYNAMIC_STATE_VERTEX_INPUT_EXT))
                | bit(INPUT_ASSEMBLY, !dynamic || state.has(VkGraphicsPipelineCreateInfo.PINPUTASSEMBLYSTATE));
    }

    private static int ofPreRasterization(GraphicsState state) {
        boolean dynamic =
                state.isDynamic(VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE, VK_DYNAMIC_STATE_POLYGON_MODE_EXT);
        boolean patches = !state.isDynamic(VK_DYNAMIC_STATE_PATCH_CONTROL_POINTS_EXT)
                || state.has(VkGraphicsPipelineCreateInfo.PTESSELLATIONSTATE);
        return bit(RASTERIZATION, !dynamic || state.has(VkGraphicsPipelineCreateInfo.PRASTERIZATIONSTATE))
                | bit(TESSELLATION, patches && tessellates(state.stages))
                | bit(DISCARD_RECTANGLES, !state.isDynamic(VK_DYNAMIC_STATE_DISCARD_RECTANGLE_EXT));
    }

    private static int ofViewports(GraphicsState state) {
        boolean viewportCount = state.isDynamic(VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT);
        boolean scissorCount = state.isDynamic(VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT);
        return bit(VIEWPORT, !viewportCount || !scissorCount || state.has(VkGraphicsPipelineCreateInfo.PVIEWPORTSTATE))
                | bit(VIEWPORTS, !viewportCount && !state.isDynamic(VK_DYNAMIC_STATE_VIEWPORT))
                | bit(SCISSORS, !scissorCount && !state.isDynamic(VK_DYNAMIC_STATE_SCISSOR))
                | bit(W_SCALINGS, !state.isDynamic(VK_DYNAMIC_STATE_VIEWPORT_W_SCALING_NV))
                | bit(PALETTES, !state.isDynamic(VK_DYNAMIC_STATE_VIEWPORT_SHADING_RATE_PALETTE_NV))
                | bit(EXCLUSIVE_SCISSORS, !state.isDynamic(VK_DYNAMIC_STATE_EXCLUSIVE_SCISSOR_NV));
    }

    private static int ofMultisampling(GraphicsState state) {
        boolean needed = state.fragmentOutput
                && !state.isDynamic(VK_DYNAMIC_STATE_RASTERIZATION_SAMPLES_EXT, VK_DYNAMIC_STATE_SAMPLE_MASK_EXT);
        return bit(MULTISAMPLE, needed || state.has(VkGraphicsPipelineCreateInfo.PMULTISAMPLESTATE))
                | bit(SAMPLE_MASK, !state.isDynamic(VK_DYNAMIC_STATE_SAMPLE_MASK_EXT))
                | bit(COVERAGE_TABLE, !state.isDynamic(VK_DYNAMIC_STATE_COVERAGE_MODULATION_TABLE_NV));
    }

    private static int ofDepthStencil(GraphicsState state) {
        boolean dynamic = state.isDynamic(VK_DYNAMIC_STATE_DEPTH_TEST_ENABLE, VK_DYNAMIC_STATE_STENCIL_TEST_ENABLE);
        return bit(DEPTH_STENCIL, !dynamic || state.has(VkGraphicsPipelineCreateInfo.PDEPTHSTENCILSTATE));
    }

    private static int ofBlending(GraphicsState state) {
        boolean dynamic =
                state.isDynamic(VK_DYNAMIC_STATE_COLOR_BLEND_ENABLE_EXT, VK_DYNAMIC_STATE_COLOR_WRITE_MASK_EXT)
                        && (state.isDynamic(VK_DYNAMIC_STATE_COLOR_BLEND_EQUATION_EXT)
                                || state.isDynamic(VK_DYNAMIC_STATE_COLOR_BLEND_ADVANCED_EXT));
        return bit(COLOR_BLEND, !dynamic || state.has(VkGraphicsPipelineCreateInfo.PCOLORBLENDSTATE))
                | bit(BLEND_ATTACHMENTS, !dynamic);
    }

    private static boolean tessellates(int stages) {
        return (stages & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT) != 0;
    }

    private static int bit(int bit, boolean set) {
        return set ? bit : 0;
    }
}
