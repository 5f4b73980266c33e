package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT;
import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;
import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT;
import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT;
import static dev.ferrule.vulkan.KHRPipelineLibrary.VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
import static dev.ferrule.vulkan.KHRPipelineLibrary.VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO;
import static dev.ferrule.vulkan.VK14.VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO;

import dev.ferrule.internal.binding.Chain;
import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Raw;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code VkGraphicsPipelineCreateInfo} says of the state that it brings. This is read before the struct is
 * checked, so a dead pointer counts as an absent one.
 */
final class GraphicsState {
    private static final int ALL_PARTS = VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT
            | VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT
            | VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT
            | VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT;

    final boolean vertexInput;
    final boolean preRasterization;
    final boolean rasterizes;
    final boolean fragmentShader;
    final boolean fragmentOutput;
    final int stages;
    final long flags;

    private final Owner holder;
    private final long info;
    private final Set<Integer> dynamic = new HashSet<>();

    /** False if the dynamic states cannot be read, which the check will report. */
    final boolean isKnown;

    GraphicsState(Owner holder, long info) {
        this.holder = holder;
        this.info = info;
        isKnown = readDynamicStates();
        flags = flags(holder, info, VkGraphicsPipelineCreateInfo.nflags(info));
        stages = stages(
                holder, info + VkGraphicsPipelineCreateInfo.PSTAGES, VkGraphicsPipelineCreateInfo.nstageCount(info));

        long libraries = Chain.find(holder, info, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);
        boolean links = libraries != 0 && VkPipelineLibraryCreateInfoKHR.nlibraryCount(libraries) != 0;
        long chosen = Chain.find(holder, info, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT);
        int usual = links || (flags & VK_PIPELINE_CREATE_LIBRARY_BIT_KHR) != 0 ? 0 : ALL_PARTS;
        int parts = chosen != 0 ? VkGraphicsPipelineLibraryCreateInfoEXT.nflags(chosen) : usual;

        // A linked library may bring mesh shaders, or discard all primitives, and so make the other parts needless.
        preRasterization = (parts & VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT) != 0;
        rasterizes = preRasterization ? !discards() : !links;
        vertexInput = (parts & VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT) != 0
                && (preRasterization ? (stages & VK_SHADER_STAGE_VERTEX_BIT) != 0 : !links);
        fragmentShader = rasterizes && (parts & VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT) != 0;
        fragmentOutput = rasterizes && (parts & VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT) != 0;
    }

    /** The flags of any kind of pipeline, which a chained struct overrides. */
    static long flags(Owner holder, long info, long own) {
        long wider = Chain.find(holder, info, VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO);
        return wider != 0 ? VkPipelineCreateFlags2CreateInfo.nflags(wider) : Integer.toUnsignedLong((int) own);
    }

    /** The {@code VK_SHADER_STAGE_…} bits of an array of stages. */
    static int stages(Owner holder, long slot, int count) {
        int size = VkPipelineShaderStageCreateInfo.SIZEOF;
        boolean alive = target(holder, slot, Integer.toUnsignedLong(count) * size) != null;
        int stages = 0;
        for (long i = 0; alive && i < count; i++) {
            stages |= VkPipelineShaderStageCreateInfo.nstage(Raw.getLong(slot) + i * size);
        }
        return stages;
    }

    /** Whether all of these are dynamic. */
    boolean isDynamic(int... states) {
        for (int state : states) {
            if (!dynamic.contains(state)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the pointer or handle at an offset is other than NULL. */
    boolean has(int member) {
        return Raw.getLong(info + member) != 0;
    }

    boolean usesDepthStencil(Domain domain) {
        if (has(VkGraphicsPipelineCreateInfo.RENDERPASS)) {
            return hasSubpass(subpasses(domain).depthStencil());
        }
        long formats = Chain.find(holder, info, VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO);
        return !fragmentOutput
                || (formats != 0
                        && (VkPipelineRenderingCreateInfo.ndepthAttachmentFormat(formats) != VK_FORMAT_UNDEFINED
                                || VkPipelineRenderingCreateInfo.nstencilAttachmentFormat(formats)
                                        != VK_FORMAT_UNDEFINED));
    }

    boolean usesColor(Domain domain) {
        if (has(VkGraphicsPipelineCreateInfo.RENDERPASS)) {
            return hasSubpass(subpasses(domain).color());
        }
        long formats = Chain.find(holder, info, VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO);
        if (formats == 0) {
            return false;
        }
        long slot = formats + VkPipelineRenderingCreateInfo.PCOLORATTACHMENTFORMATS;
        int count = VkPipelineRenderingCreateInfo.ncolorAttachmentCount(formats);
        boolean alive = target(ownerOfChained(formats), slot, Integer.toUnsignedLong(count) * Integer.BYTES) != null;
        for (long i = 0; alive && i < count; i++) {
            if (Raw.getInt(Raw.getLong(slot) + i * Integer.BYTES) != VK_FORMAT_UNDEFINED) {
                return true;
            }
        }
        return false;
    }

    private Subpasses subpasses(Domain domain) {
        return Subpasses.of(domain, VkGraphicsPipelineCreateInfo.nrenderPass(info));
    }

    private boolean hasSubpass(BitSet subpasses) {
        int subpass = VkGraphicsPipelineCreateInfo.nsubpass(info);
        return subpass >= 0 && subpasses.get(subpass);
    }

    private boolean discards() {
        long slot = info + VkGraphicsPipelineCreateInfo.PRASTERIZATIONSTATE;
        return !isDynamic(VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE)
                && (target(holder, slot, 0) == null
                        || VkPipelineRasterizationStateCreateInfo.nrasterizerDiscardEnable(Raw.getLong(slot)) != 0);
    }

    private boolean readDynamicStates() {
        long state = Raw.getLong(info + VkGraphicsPipelineCreateInfo.PDYNAMICSTATE);
        Owner owner = target(holder, info + VkGraphicsPipelineCreateInfo.PDYNAMICSTATE, 0);
        if (owner == null) {
            return state == 0;
        }
        long slot = state + VkPipelineDynamicStateCreateInfo.PDYNAMICSTATES;
        long count = Integer.toUnsignedLong(VkPipelineDynamicStateCreateInfo.ndynamicStateCount(state));
        if (count != 0 && target(owner, slot, count * Integer.BYTES) == null) {
            return false;
        }
        for (long i = 0; i < count; i++) {
            dynamic.add(Raw.getInt(Raw.getLong(slot) + i * Integer.BYTES));
        }
        return true;
    }

    /** For a struct that {@link Chain#find} has found, so that all on the way to it is alive. */
    private Owner ownerOfChained(long wanted) {
        Owner owner = holder;
        for (long struct = info; struct != wanted; struct = Raw.getLong(struct + VkBaseInStructure.PNEXT)) {
            long slot = struct + VkBaseInStructure.PNEXT;
            owner = Reach.target(owner, slot, Raw.getLong(slot), 0, "pNext");
        }
        return owner;
    }

    private static @Nullable Owner target(Owner holder, long slot, long bytes) {
        long value = Raw.getLong(slot);
        return value == 0 ? null : Links.reach(holder, slot, value, bytes);
    }
}
