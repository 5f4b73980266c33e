package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.newHandle;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.util.shaderc.Shaderc.*;
import static dev.ferrule.vulkan.VK13.*;
import static java.util.Objects.requireNonNull;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;

/** Draws a triangle with a red, a green and a blue corner, at any size. */
record TrianglePipeline(VkDevice device, long layout, long handle) implements AutoCloseable {
    private static final String VERTEX_SHADER = """
            #version 450
            layout(location = 0) out vec3 color;
            const vec2 corners[] = {vec2(0, -0.75), vec2(0.75, 0.75), vec2(-0.75, 0.75)};
            void main() {
                gl_Position = vec4(corners[gl_VertexIndex], 0, 1);
                color = mat3(1)[gl_VertexIndex];
            }
            """;

    private static final String FRAGMENT_SHADER = """
            #version 450
            layout(location = 0) in vec3 color;
            layout(location = 0) out vec4 pixel;
            void main() {
                pixel = vec4(color, 1);
            }
            """;

    private static final int ALL_CHANNELS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    static TrianglePipeline open(VkDevice device) {
        try (MemoryStack stack = stackPush()) {
            var noInputs = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
            long layout = newHandle(out -> vkCreatePipelineLayout(device, noInputs, null, out));

            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
            stages.get(0)
                    .stage(VK_SHADER_STAGE_VERTEX_BIT)
                    .module(compile(device, VERTEX_SHADER, shaderc_vertex_shader));
            stages.get(1)
                    .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
                    .module(compile(device, FRAGMENT_SHADER, shaderc_fragment_shader));

            var info = fixedFunctions(stack).pStages(stages).layout(layout);
            long handle = newHandle(out -> vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out));
            stages.forEach(stage -> vkDestroyShaderModule(device, stage.module(), null));
            return new TrianglePipeline(device, layout, handle);
        }
    }

    private static VkGraphicsPipelineCreateInfo.Buffer fixedFunctions(MemoryStack stack) {
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(1)
                        .pColorAttachmentFormats(stack.ints(Swapchain.FORMAT)))
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                .colorWriteMask(ALL_CHANNELS)))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    private static long compile(VkDevice device, String source, int kind) {
        long compiler = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(compiler, source, kind, "triangle", "main", NULL);
        try (MemoryStack stack = stackPush()) {
            if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalStateException(shaderc_result_get_error_message(result));
            }
            var info = VkShaderModuleCreateInfo.calloc(stack)
                    .sType$Default()
                    .pCode(requireNonNull(shaderc_result_get_bytes(result)));
            return newHandle(out -> vkCreateShaderModule(device, info, null, out));
        } finally {
            shaderc_result_release(result);
            shaderc_compiler_release(compiler);
        }
    }

    @Override
    public void close() {
        vkDestroyPipeline(device, handle, null);
        vkDestroyPipelineLayout(device, layout, null);
    }
}
