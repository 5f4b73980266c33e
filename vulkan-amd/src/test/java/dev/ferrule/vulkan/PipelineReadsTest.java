package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT;
import static dev.ferrule.vulkan.EXTGraphicsPipelineLibrary.VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
import static dev.ferrule.vulkan.EXTMeshShader.VK_SHADER_STAGE_MESH_BIT_EXT;
import static dev.ferrule.vulkan.KHRPipelineLibrary.VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
import static dev.ferrule.vulkan.Refusals.assertDead;
import static dev.ferrule.vulkan.Refusals.assertMissing;
import static dev.ferrule.vulkan.Refusals.inPoppedFrame;
import static dev.ferrule.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_DONT_CARE;
import static dev.ferrule.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_R8_UNORM;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static dev.ferrule.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static dev.ferrule.vulkan.VK10.vkCreateGraphicsPipelines;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT;
import static dev.ferrule.vulkan.VK13.VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.binding.Reach;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.util.Handles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which of a graphics pipeline's states are checked. */
class PipelineReadsTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    private VkGraphicsPipelineCreateInfo.Buffer info;

    @BeforeEach
    void describeAWholePipeline() {
        MemoryStack stack = vk.stack;
        var stages = VkPipelineShaderStageCreateInfo.calloc(1, stack);
        vk.fillStage(
                stages.get(0),
                VK_SHADER_STAGE_VERTEX_BIT,
                "a.vert",
                "#version 450\nvoid main() { gl_Position = vec4(0); }");
        var layout = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
        info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pStages(stages)
                .layout(vk.create(VK10::vkCreatePipelineLayout, layout, VK10::vkDestroyPipelineLayout))
                .renderPass(renderPass())
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pViewports(VkViewport.calloc(1, stack).width(1).height(1))
                        .pScissors(VkRect2D.calloc(1, stack)))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT));
    }

    /** Subpass 0 has no attachment, 1 has colour, and 2 has depth. */
    private long renderPass() {
        var attachments = VkAttachmentDescription.calloc(2, vk.stack);
        attachments.forEach(each -> each.samples(VK_SAMPLE_COUNT_1_BIT)
                .loadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                .finalLayout(VK_IMAGE_LAYOUT_GENERAL));
        attachments.get(0).format(VK_FORMAT_R8G8B8A8_UNORM);
        attachments.get(1).format(VK_FORMAT_D16_UNORM);
        var subpasses = VkSubpassDescription.calloc(3, vk.stack);
        subpasses
                .get(1)
                .colorAttachmentCount(1)
                .pColorAttachments(VkAttachmentReference.calloc(1, vk.stack).layout(VK_IMAGE_LAYOUT_GENERAL));
        subpasses
                .get(2)
                .pDepthStencilAttachment(VkAttachmentReference.calloc(vk.stack).set(1, VK_IMAGE_LAYOUT_GENERAL));
        var pass = VkRenderPassCreateInfo.calloc(vk.stack)
                .sType$Default()
                .pAttachments(attachments)
                .pSubpasses(subpasses);
        return vk.create(VK10::vkCreateRenderPass, pass, VK10::vkDestroyRenderPass);
    }

    private void create() {
        vk.own(
                Handles.create(out -> vkCreateGraphicsPipelines(vk.device, VK_NULL_HANDLE, info, null, out)),
                VK10::vkDestroyPipeline);
    }

    /** For what needs a feature that the device has not enabled. */
    private void checkOnly() {
        VkGraphicsPipelineCreateInfo.check(Args.owner(info), info.address(), Reach.INPUT, vk.device.domain);
    }

    private void makeDynamic(MemoryStack stack, int... states) {
        info.pDynamicState(
                VkPipelineDynamicStateCreateInfo.calloc(stack).sType$Default().pDynamicStates(stack.ints(states)));
    }

    @Test
    void discardingMakesTheViewportNeedless() {
        inPoppedFrame(stack -> info.pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)));
        assertDead("pViewportState", this::create);

        info.pRasterizationState().rasterizerDiscardEnable(true);
        assertDoesNotThrow(this::create);

        makeDynamic(vk.stack, VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE);
        assertDead("pViewportState", this::create);
    }

    @Test
    void dynamicStateNeedsNoArray() {
        info.pViewportState().pViewports(null);
        assertMissing("pViewports", this::create);
        makeDynamic(vk.stack, VK_DYNAMIC_STATE_VIEWPORT);
        assertDoesNotThrow(this::create);

        info.pViewportState(null);
        assertMissing("pViewportState", this::create);
        makeDynamic(vk.stack, VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT, VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT);
        assertDoesNotThrow(this::checkOnly);
    }

    @Test
    void whatAConditionDependsOnIsBlamedIfItIsDead() {
        info.pViewportState().pViewports(null);
        inPoppedFrame(stack -> makeDynamic(stack, VK_DYNAMIC_STATE_VIEWPORT));
        assertDead("pDynamicState", this::create);

        info.pDynamicState(null);
        inPoppedFrame(stack -> info.pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)));
        assertDead("pRasterizationState", this::create);
    }

    @Test
    void theSubpassSaysWhetherBlendingAndDepthAreRead() {
        inPoppedFrame(stack -> info.pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)));
        assertDoesNotThrow(this::create);
        info.subpass(1);
        assertDead("pColorBlendState", this::create);
        info.subpass(2);
        assertDead("pDepthStencilState", this::create);
    }

    @Test
    void withoutARenderPassTheFormatsSay() {
        var formats = VkPipelineRenderingCreateInfo.calloc(vk.stack).sType$Default();
        info.pNext(formats);
        inPoppedFrame(stack -> formats.pColorAttachmentFormats(stack.ints(VK_FORMAT_R8_UNORM)));
        assertDoesNotThrow(this::checkOnly);
        info.renderPass(VK_NULL_HANDLE);
        assertDead("pColorAttachmentFormats", this::checkOnly);

        formats.pColorAttachmentFormats(vk.stack.ints(VK_FORMAT_UNDEFINED));
        assertDoesNotThrow(this::checkOnly);
        formats.pColorAttachmentFormats(vk.stack.ints(VK_FORMAT_R8_UNORM));
        assertMissing("pColorBlendState", this::checkOnly);
    }

    @Test
    void theStagesSayWhetherVerticesAndPatchesAreRead() {
        info.pVertexInputState(null);
        assertMissing("pVertexInputState", this::create);
        info.pStages().stage(VK_SHADER_STAGE_MESH_BIT_EXT);
        assertDoesNotThrow(this::checkOnly);
        info.pStages().stage(VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT);
        assertMissing("pTessellationState", this::checkOnly);
    }

    @Test
    void aStageNeedsAModuleUnlessItsChainHasTheCode() {
        var stage = info.pStages().get(0).module(VK_NULL_HANDLE);
        assertMissing("module", this::create);

        stage.pNext(VkShaderModuleCreateInfo.calloc(vk.stack).sType$Default().pCode(vk.stack.calloc(20)));
        assertDoesNotThrow(this::checkOnly);
    }

    @Test
    void aLibraryIsCheckedForItsOwnPart() {
        var part = VkGraphicsPipelineLibraryCreateInfoEXT.calloc(vk.stack)
                .sType$Default()
                .flags(VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT);
        info.pNext(part)
                .flags(VK_PIPELINE_CREATE_LIBRARY_BIT_KHR)
                .layout(VK_NULL_HANDLE)
                .pRasterizationState(null);
        assertDoesNotThrow(this::checkOnly);
        part.flags(VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT);
        assertMissing("pRasterizationState", this::checkOnly);
    }
}
