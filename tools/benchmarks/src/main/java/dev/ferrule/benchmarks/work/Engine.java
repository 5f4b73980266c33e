package dev.ferrule.benchmarks.work;

import static dev.ferrule.system.MemoryUtil.memCallocFloat;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static dev.ferrule.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static dev.ferrule.vulkan.VK10.vkAllocateDescriptorSets;
import static dev.ferrule.vulkan.VK10.vkCmdBindDescriptorSets;
import static dev.ferrule.vulkan.VK10.vkCmdBindIndexBuffer;
import static dev.ferrule.vulkan.VK10.vkCmdBindVertexBuffers;
import static dev.ferrule.vulkan.VK10.vkCmdDrawIndexed;
import static dev.ferrule.vulkan.VK10.vkCmdPushConstants;
import static dev.ferrule.vulkan.VK10.vkCmdSetScissor;
import static dev.ferrule.vulkan.VK10.vkCmdSetViewport;
import static dev.ferrule.vulkan.VK10.vkCreateDescriptorPool;
import static dev.ferrule.vulkan.VK10.vkCreateDescriptorSetLayout;
import static dev.ferrule.vulkan.VK10.vkCreatePipelineLayout;
import static dev.ferrule.vulkan.VK10.vkUpdateDescriptorSets;
import static dev.ferrule.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT;
import static dev.ferrule.vulkan.VK13.VK_PIPELINE_STAGE_2_HOST_BIT;
import static dev.ferrule.vulkan.VK13.vkCmdBeginRendering;
import static dev.ferrule.vulkan.VK13.vkCmdEndRendering;
import static dev.ferrule.vulkan.VK13.vkCmdPipelineBarrier2;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDependencyInfo;
import dev.ferrule.vulkan.VkDescriptorBufferInfo;
import dev.ferrule.vulkan.VkDescriptorPoolCreateInfo;
import dev.ferrule.vulkan.VkDescriptorPoolSize;
import dev.ferrule.vulkan.VkDescriptorSetAllocateInfo;
import dev.ferrule.vulkan.VkDescriptorSetLayoutBinding;
import dev.ferrule.vulkan.VkDescriptorSetLayoutCreateInfo;
import dev.ferrule.vulkan.VkMemoryBarrier2;
import dev.ferrule.vulkan.VkPipelineLayoutCreateInfo;
import dev.ferrule.vulkan.VkPushConstantRange;
import dev.ferrule.vulkan.VkRect2D;
import dev.ferrule.vulkan.VkRenderingAttachmentInfo;
import dev.ferrule.vulkan.VkRenderingInfo;
import dev.ferrule.vulkan.VkViewport;
import dev.ferrule.vulkan.VkWriteDescriptorSet;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/** A small engine: a shadow pass and a colour pass over 48 models in 6 batches, with kept and per-frame structs. */
final class Engine {
    private static final int BATCHES = 6;
    private static final int MODELS_PER_BATCH = 8;
    private static final int SIDE = 128;

    private record Model(long firstVertex, int indexCount, float depth) {}

    private record Batch(long descriptors, VkDescriptorBufferInfo.Buffer uniforms, List<Model> models) {}

    private final Recorder recorder = new Recorder();
    private final VkCommandBuffer commands = recorder.commands;
    private final long geometry = recorder.createBuffer(1 << 16);
    private final List<Batch> batches = new ArrayList<>();
    private final FloatBuffer transform = memCallocFloat(16);
    private final VkRenderingInfo shadowPass = pass(0);
    private final VkRenderingInfo colourPass = pass(1);
    private final long pipelineLayout;

    Engine() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer setLayout = createSetLayout(stack);
            LongBuffer handle = stack.mallocLong(1);
            VkPipelineLayoutCreateInfo layout = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(setLayout)
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_ALL)
                            .size(64));
            FirstDevice.check(vkCreatePipelineLayout(recorder.device, layout, null, handle));
            pipelineLayout = handle.get(0);
            VkDescriptorSetAllocateInfo oneSet = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(createDescriptorPool(stack))
                    .pSetLayouts(setLayout);
            for (int batch = 0; batch < BATCHES; batch++) {
                FirstDevice.check(vkAllocateDescriptorSets(recorder.device, oneSet, handle));
                batches.add(batch(batch, handle.get(0)));
            }
        }
    }

    private LongBuffer createSetLayout(MemoryStack stack) {
        VkDescriptorSetLayoutBinding.Buffer binding = VkDescriptorSetLayoutBinding.calloc(1, stack)
                .descriptorType(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                .descriptorCount(1)
                .stageFlags(VK_SHADER_STAGE_ALL);
        LongBuffer handle = stack.mallocLong(1);
        FirstDevice.check(vkCreateDescriptorSetLayout(
                recorder.device,
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(binding),
                null,
                handle));
        return handle;
    }

    private long createDescriptorPool(MemoryStack stack) {
        VkDescriptorPoolCreateInfo pool = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(BATCHES)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack)
                        .type(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                        .descriptorCount(BATCHES));
        LongBuffer handle = stack.mallocLong(1);
        FirstDevice.check(vkCreateDescriptorPool(recorder.device, pool, null, handle));
        return handle.get(0);
    }

    private Batch batch(int number, long descriptors) {
        List<Model> models = new ArrayList<>();
        for (int i = 1; i <= MODELS_PER_BATCH; i++) {
            models.add(new Model(96L * i, 6 * i, number * i));
        }
        return new Batch(
                descriptors,
                VkDescriptorBufferInfo.calloc(1)
                        .buffer(geometry)
                        .offset(256L * number)
                        .range(128),
                models);
    }

    private static VkRenderingInfo pass(int colours) {
        VkRenderingInfo pass = VkRenderingInfo.calloc().sType$Default().layerCount(1);
        pass.renderArea().extent().set(SIDE, SIDE);
        if (colours > 0) {
            pass.pColorAttachments(VkRenderingAttachmentInfo.calloc(colours).sType$Default());
        }
        return pass.pDepthAttachment(VkRenderingAttachmentInfo.calloc().sType$Default());
    }

    int frame() {
        recorder.begin();
        for (Batch batch : batches) {
            writeDescriptors(batch);
        }
        waitFor(VK_PIPELINE_STAGE_2_HOST_BIT);
        record(shadowPass);
        waitFor(VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT);
        record(colourPass);
        return recorder.end();
    }

    private void writeDescriptors(Batch batch) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.calloc(1, stack);
            writes.get(0)
                    .sType$Default()
                    .dstSet(batch.descriptors())
                    .descriptorType(VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
                    .pBufferInfo(batch.uniforms())
                    .descriptorCount(1);
            vkUpdateDescriptorSets(recorder.device, writes, null);
        }
    }

    private void waitFor(long stage) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkMemoryBarrier2.Buffer barrier = VkMemoryBarrier2.calloc(1, stack)
                    .sType$Default()
                    .srcStageMask(stage)
                    .dstStageMask(VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT);
            vkCmdPipelineBarrier2(
                    commands, VkDependencyInfo.calloc(stack).sType$Default().pMemoryBarriers(barrier));
        }
    }

    private void record(VkRenderingInfo pass) {
        vkCmdBeginRendering(commands, pass);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdSetViewport(
                    commands,
                    0,
                    VkViewport.calloc(1, stack).width(SIDE).height(SIDE).maxDepth(1));
            vkCmdSetScissor(commands, 0, VkRect2D.calloc(1, stack).put(0, pass.renderArea()));
        }
        batches.forEach(this::record);
        vkCmdEndRendering(commands);
    }

    private void record(Batch batch) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdBindDescriptorSets(
                    commands,
                    VK_PIPELINE_BIND_POINT_GRAPHICS,
                    pipelineLayout,
                    0,
                    stack.longs(batch.descriptors()),
                    null);
        }
        vkCmdBindIndexBuffer(commands, geometry, 0, VK_INDEX_TYPE_UINT16);
        for (Model model : batch.models()) {
            record(model);
        }
    }

    private void record(Model model) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdBindVertexBuffers(commands, 0, stack.longs(geometry), stack.longs(model.firstVertex()));
        }
        vkCmdPushConstants(commands, pipelineLayout, VK_SHADER_STAGE_ALL, 0, transform.put(14, model.depth()));
        vkCmdDrawIndexed(commands, model.indexCount(), 1, 0, 0, 0);
    }
}
