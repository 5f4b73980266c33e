package dev.ferrule.examples.demo;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRPipelineExecutableProperties.VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;
import static dev.ferrule.vulkan.VK10.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.DeviceMemory;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.MappedMemory;
import java.lang.foreign.ValueLayout;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;

/** The Vulkan objects that run a compute shader which fills one buffer of integers. */
final class ComputeJob implements AutoCloseable {
    private static final int GROUP_SIZE = 64;

    private final VkDevice device;
    private final int count;
    private final long bytes;
    private final Deque<Runnable> destroyers = new ArrayDeque<>();
    private final long memory;
    private final long layout;
    private final long pipeline;
    private final long descriptorSet;

    ComputeJob(VkDevice device, SpirvModule shader, int groups) {
        this.device = device;
        count = groups * GROUP_SIZE;
        bytes = (long) count * Integer.BYTES;
        try (MemoryStack stack = stackPush()) {
            long buffer = createBuffer(stack);
            int visible = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
            memory = own(DeviceMemory.allocateForBuffer(device, buffer, visible), h -> vkFreeMemory(device, h, null));
            LongBuffer setLayout = stack.longs(createSetLayout(stack));
            layout = createLayout(setLayout, stack);
            pipeline = createPipeline(shader, stack);
            descriptorSet = createDescriptorSet(setLayout, buffer, stack);
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    long pipeline() {
        return pipeline;
    }

    void dispatch(VkCommandBuffer commands) {
        dispatch(commands, count / GROUP_SIZE);
    }

    /** Runs only the first work groups. */
    void dispatch(VkCommandBuffer commands, int groups) {
        int compute = VK_PIPELINE_BIND_POINT_COMPUTE;
        vkCmdBindPipeline(commands, compute, pipeline);
        vkCmdBindDescriptorSets(commands, compute, layout, 0, new long[] {descriptorSet}, null);
        vkCmdDispatch(commands, groups, 1, 1);
        try (MemoryStack stack = stackPush()) {
            // The host reads the buffer next, or the following dispatch writes it again.
            VkMemoryBarrier.Buffer written = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_SHADER_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_HOST_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT);
            int shader = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
            vkCmdPipelineBarrier(commands, shader, shader | VK_PIPELINE_STAGE_HOST_BIT, 0, written, null, null);
        }
    }

    int[] results() {
        try (MappedMemory mapped = MappedMemory.map(device, memory, 0, bytes)) {
            return mapped.segment().toArray(ValueLayout.JAVA_INT);
        }
    }

    private long createBuffer(MemoryStack stack) {
        VkBufferCreateInfo info =
                VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        return own(
                Handles.create(out -> vkCreateBuffer(device, info, null, out)), h -> vkDestroyBuffer(device, h, null));
    }

    private long createSetLayout(MemoryStack stack) {
        VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pBindings(VkDescriptorSetLayoutBinding.calloc(1, stack)
                        .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                        .descriptorCount(1)
                        .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT));
        return own(
                Handles.create(out -> vkCreateDescriptorSetLayout(device, info, null, out)),
                h -> vkDestroyDescriptorSetLayout(device, h, null));
    }

    private long createLayout(LongBuffer setLayout, MemoryStack stack) {
        VkPipelineLayoutCreateInfo info =
                VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayout);
        return own(
                Handles.create(out -> vkCreatePipelineLayout(device, info, null, out)),
                h -> vkDestroyPipelineLayout(device, h, null));
    }

    private long createPipeline(SpirvModule shader, MemoryStack stack) {
        VkShaderModuleCreateInfo code =
                VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(shader.code());
        long module = own(
                Handles.create(out -> vkCreateShaderModule(device, code, null, out)),
                h -> vkDestroyShaderModule(device, h, null));
        boolean hasStatistics = device.getCapabilities().VK_KHR_pipeline_executable_properties;
        VkComputePipelineCreateInfo.Buffer info = VkComputePipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .flags(hasStatistics ? VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR : 0)
                .layout(layout)
                .stage(stage -> stage.sType$Default()
                        .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                        .module(module)
                        .pName(stack.UTF8("main")));
        return own(
                Handles.create(out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out)),
                h -> vkDestroyPipeline(device, h, null));
    }

    private long createDescriptorSet(LongBuffer setLayout, long buffer, MemoryStack stack) {
        VkDescriptorPoolCreateInfo poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack)
                        .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                        .descriptorCount(1));
        long pool = own(
                Handles.create(out -> vkCreateDescriptorPool(device, poolInfo, null, out)),
                h -> vkDestroyDescriptorPool(device, h, null));
        VkDescriptorSetAllocateInfo setInfo = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(pool)
                .pSetLayouts(setLayout);
        long set = Handles.create(out -> vkAllocateDescriptorSets(device, setInfo, out));
        VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set)
                .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .descriptorCount(1)
                .pBufferInfo(
                        VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(bytes));
        vkUpdateDescriptorSets(device, write, null);
        return set;
    }

    private long own(long handle, LongConsumer destroy) {
        destroyers.push(() -> destroy.accept(handle));
        return handle;
    }

    @Override
    public void close() {
        while (!destroyers.isEmpty()) {
            destroyers.pop().run();
        }
    }
}
