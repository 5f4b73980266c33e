package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK12.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.ValidatedDevice.HostBuffer;
import dev.ferrule.vulkan.util.DeviceMemory;
import dev.ferrule.vulkan.util.Handles;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DrawingTest {
    private static final int SIZE = 8;
    private static final int FORMAT = VK_FORMAT_R32_UINT;
    private static final int USAGE = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
    private static final int BACKGROUND = 999;
    private static final String COVER_ALL = """
            #version 450
            void main() { gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1); }
            """;
    private static final String WRITE_POSITION = """
            #version 450
            layout(location = 0) out uint pixel;
            void main() { pixel = 10u * uint(gl_FragCoord.y) + uint(gl_FragCoord.x); }
            """;

    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    private MemoryStack stack;

    @BeforeEach
    void useTheDevicesFrame() {
        stack = vk.stack;
    }

    @Test
    void drawsInsideTheScissorOfAnImagelessFramebuffer() {
        long image = image();
        long pass = renderPass();
        long pipeline = pipeline(pass);
        HostBuffer pixels = vk.hostBuffer(SIZE * SIZE * Integer.BYTES, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        VkRenderPassBeginInfo begin = VkRenderPassBeginInfo.calloc(stack)
                .sType$Default()
                .pNext(VkRenderPassAttachmentBeginInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(stack.longs(view(image))))
                .renderPass(pass)
                .framebuffer(imagelessFramebuffer(pass))
                .renderArea(area -> area.extent().set(SIZE, SIZE))
                .pClearValues(VkClearValue.calloc(1, stack).color(color -> color.uint32(0, BACKGROUND)));
        VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
        scissor.offset().set(2, 1);
        scissor.extent().set(3, 5);
        VkBufferImageCopy.Buffer everything = VkBufferImageCopy.calloc(1, stack);
        everything.imageSubresource().aspectMask(VK_IMAGE_ASPECT_COLOR_BIT).layerCount(1);
        everything.imageExtent().set(SIZE, SIZE, 1);

        vk.run(commands -> {
            vkCmdBeginRenderPass(commands, begin, VK_SUBPASS_CONTENTS_INLINE);
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
            vkCmdSetViewport(
                    commands, 0, VkViewport.calloc(1, stack).width(SIZE).height(SIZE));
            vkCmdSetScissor(commands, 0, scissor);
            vkCmdSetLineWidth(commands, 1);
            vkCmdDraw(commands, 3, 1, 0, 0);
            vkCmdEndRenderPass(commands);
            vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, pixels.handle(), everything);
        });

        int[] expected = IntStream.range(0, SIZE * SIZE)
                .map(i -> pixel(i % SIZE, i / SIZE))
                .toArray();
        assertArrayEquals(expected, vk.readInts(pixels, SIZE * SIZE));
    }

    private static int pixel(int x, int y) {
        return x >= 2 && x < 5 && y >= 1 && y < 6 ? 10 * y + x : BACKGROUND;
    }

    private long image() {
        VkImageCreateInfo info = VkImageCreateInfo.calloc(stack).sType$Default();
        info.imageType(VK_IMAGE_TYPE_2D).format(FORMAT).usage(USAGE).samples(VK_SAMPLE_COUNT_1_BIT);
        info.mipLevels(1).arrayLayers(1).extent().set(SIZE, SIZE, 1);
        long image = vk.create(VK10::vkCreateImage, info, VK10::vkDestroyImage);
        vk.own(DeviceMemory.allocateForImage(vk.device, image, 0), VK10::vkFreeMemory);
        return image;
    }

    private long view(long image) {
        VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack).sType$Default();
        info.image(image).viewType(VK_IMAGE_VIEW_TYPE_2D).format(FORMAT);
        info.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
        return vk.create(VK10::vkCreateImageView, info, VK10::vkDestroyImageView);
    }

    private long renderPass() {
        VkRenderPassCreateInfo info = VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkAttachmentDescription.calloc(1, stack)
                        .format(FORMAT)
                        .samples(VK_SAMPLE_COUNT_1_BIT)
                        .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                        .stencilLoadOp(VK_ATTACHMENT_LOAD_OP_DONT_CARE)
                        .finalLayout(VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL))
                .pSubpasses(VkSubpassDescription.calloc(1, stack)
                        .colorAttachmentCount(1)
                        .pColorAttachments(VkAttachmentReference.calloc(1, stack)
                                .layout(VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL)))
                .pDependencies(VkSubpassDependency.calloc(1, stack)
                        .dstSubpass(VK_SUBPASS_EXTERNAL)
                        .srcStageMask(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT)
                        .srcAccessMask(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT)
                        .dstStageMask(VK_PIPELINE_STAGE_TRANSFER_BIT)
                        .dstAccessMask(VK_ACCESS_TRANSFER_READ_BIT));
        return vk.create(VK10::vkCreateRenderPass, info, VK10::vkDestroyRenderPass);
    }

    /** It has a count of attachments and no array of them. */
    private long imagelessFramebuffer(long pass) {
        VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkFramebufferAttachmentsCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachmentImageInfos(VkFramebufferAttachmentImageInfo.calloc(1, stack)
                                .sType$Default()
                                .usage(USAGE)
                                .width(SIZE)
                                .height(SIZE)
                                .layerCount(1)
                                .pViewFormats(stack.ints(FORMAT))))
                .flags(VK_FRAMEBUFFER_CREATE_IMAGELESS_BIT)
                .renderPass(pass)
                .attachmentCount(1)
                .width(SIZE)
                .height(SIZE)
                .layers(1);
        return vk.create(VK10::vkCreateFramebuffer, info, VK10::vkDestroyFramebuffer);
    }

    private long pipeline(long pass) {
        var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        vk.fillStage(stages.get(0), VK_SHADER_STAGE_VERTEX_BIT, "cover.vert", COVER_ALL);
        vk.fillStage(stages.get(1), VK_SHADER_STAGE_FRAGMENT_BIT, "position.frag", WRITE_POSITION);
        var vertices = VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default();
        var assembly = VkPipelineInputAssemblyStateCreateInfo.calloc(stack).sType$Default();
        var viewports = VkPipelineViewportStateCreateInfo.calloc(stack).sType$Default();
        var rasterizer = VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default();
        var samples = VkPipelineMultisampleStateCreateInfo.calloc(stack).sType$Default();
        var blending = VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default();
        var red = VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(VK_COLOR_COMPONENT_R_BIT);
        var dynamic = VkPipelineDynamicStateCreateInfo.calloc(stack).sType$Default();
        dynamic.pDynamicStates(
                stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR, VK_DYNAMIC_STATE_LINE_WIDTH));
        var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
        var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pStages(stages)
                .pVertexInputState(vertices)
                .pInputAssemblyState(assembly.topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(viewports.viewportCount(1).scissorCount(1))
                .pRasterizationState(rasterizer)
                .pMultisampleState(samples.rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(blending.pAttachments(red))
                .pDynamicState(dynamic)
                .layout(vk.create(VK10::vkCreatePipelineLayout, layoutInfo, VK10::vkDestroyPipelineLayout))
                .renderPass(pass);
        long pipeline = Handles.create(out -> vkCreateGraphicsPipelines(vk.device, VK_NULL_HANDLE, info, null, out));
        return vk.own(pipeline, VK10::vkDestroyPipeline);
    }
}
