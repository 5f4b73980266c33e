package dev.ferrule.examples.vulkan;

import static dev.ferrule.vulkan.VK13.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.Handles;

/** The shaders and fixed state that draw {@link Triangle}'s picture. */
final class TrianglePipeline {
    private static final String VERTEX_SHADER = """
            #version 450
            const vec2 corners[] = {vec2(0, -0.8), vec2(0.7, 0.8), vec2(-0.7, 0.8)};
            layout(location = 0) out vec3 color;
            void main() {
                gl_Position = vec4(corners[gl_VertexIndex], 0, 1);
                color = mat3(1)[gl_VertexIndex];
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 450
            layout(location = 0) in vec3 color;
            layout(location = 0) out vec4 pixel;
            void main() { pixel = vec4(color, 1); }
            """;

    private TrianglePipeline() {}

    static long build(VkDevice device, MemoryStack stack) {
        long vertex = shaderModule(device, stack, "triangle.vert", VERTEX_SHADER);
        long fragment = shaderModule(device, stack, "triangle.frag", FRAGMENT_SHADER);
        var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
        stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(vertex);
        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(fragment);
        var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
        long layout = Handles.create(out -> vkCreatePipelineLayout(device, layoutInfo, null, out));
        var viewport = VkViewport.calloc(1, stack).width(Triangle.WIDTH).height(Triangle.HEIGHT);
        var scissor = VkRect2D.calloc(1, stack).extent(size -> size.set(Triangle.WIDTH, Triangle.HEIGHT));
        int allChannels = 0xF;

        var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .pColorAttachmentFormats(stack.ints(Triangle.FORMAT)))
                .pStages(stages)
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pViewports(viewport)
                        .pScissors(scissor))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                .colorWriteMask(allChannels)))
                .layout(layout);
        long pipeline = Handles.create(out -> vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out));

        vkDestroyPipelineLayout(device, layout, null);
        vkDestroyShaderModule(device, vertex, null);
        vkDestroyShaderModule(device, fragment, null);
        return pipeline;
    }

    private static long shaderModule(VkDevice device, MemoryStack stack, String name, String glsl) {
        var spirv = ShaderCompiler.create().compile(name, glsl).module();
        var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(spirv.code());
        return Handles.create(out -> vkCreateShaderModule(device, info, null, out));
    }
}
