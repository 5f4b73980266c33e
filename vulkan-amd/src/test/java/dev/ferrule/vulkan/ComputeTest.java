package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ferrule.vulkan.ValidatedDevice.HostBuffer;
import dev.ferrule.vulkan.util.Handles;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ComputeTest {
    private static final int COUNT = 256;
    private static final String SHADER = """
            #version 450
            layout(local_size_x = 32) in;
            layout(constant_id = 7) const int factor = 1;
            layout(push_constant) uniform Push { int offset; };
            layout(std430, binding = 0) buffer Data { int value[]; };
            void main() { value[gl_GlobalInvocationID.x] = int(gl_GlobalInvocationID.x) * factor + offset; }
            """;

    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void shaderSeesItsBufferSpecializationAndPushConstant() {
        HostBuffer buffer = vk.hostBuffer(COUNT * Integer.BYTES, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        long setLayout = setLayout();
        long set = descriptorSet(setLayout, buffer);
        VkPipelineLayoutCreateInfo layoutInfo = VkPipelineLayoutCreateInfo.calloc(vk.stack)
                .sType$Default()
                .pSetLayouts(vk.stack.longs(setLayout))
                .pPushConstantRanges(VkPushConstantRange.calloc(1, vk.stack)
                        .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT)
                        .size(Integer.BYTES));
        long layout = vk.create(VK10::vkCreatePipelineLayout, layoutInfo, VK10::vkDestroyPipelineLayout);
        long pipeline = pipeline(layout, 3);

        vk.run(commands -> {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, new long[] {set}, null);
            vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, new int[] {-100});
            vkCmdDispatch(commands, COUNT / 32, 1, 1);
        });

        assertArrayEquals(IntStream.range(0, COUNT).map(i -> 3 * i - 100).toArray(), vk.readInts(buffer, COUNT));
    }

    @Test
    void untypedDataIsCountedInBytesWhateverItsJavaType() {
        HostBuffer buffer = vk.hostBuffer(24, VK_BUFFER_USAGE_TRANSFER_DST_BIT);

        vk.run(commands -> {
            vkCmdUpdateBuffer(commands, buffer.handle(), 0, new long[] {0x2_0000_0001L});
            vkCmdUpdateBuffer(
                    commands, buffer.handle(), 8, vk.stack.ints(9, 3, 4).position(1));
            vkCmdUpdateBuffer(commands, buffer.handle(), 16, new short[] {5, 0});
            vkCmdUpdateBuffer(commands, buffer.handle(), 20, vk.stack.floats(1));
        });

        assertArrayEquals(new int[] {1, 2, 3, 4, 5, Float.floatToIntBits(1)}, vk.readInts(buffer, 6));
    }

    private long setLayout() {
        // The binding has a count of samplers but no array of them, which is valid.
        VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(vk.stack)
                .sType$Default()
                .pBindings(VkDescriptorSetLayoutBinding.calloc(1, vk.stack)
                        .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                        .descriptorCount(1)
                        .pImmutableSamplers(null)
                        .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT));
        return vk.create(VK10::vkCreateDescriptorSetLayout, info, VK10::vkDestroyDescriptorSetLayout);
    }

    private long descriptorSet(long setLayout, HostBuffer buffer) {
        VkDescriptorPoolCreateInfo poolInfo = VkDescriptorPoolCreateInfo.calloc(vk.stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(VkDescriptorPoolSize.calloc(1, vk.stack)
                        .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                        .descriptorCount(1));
        VkDescriptorSetAllocateInfo setInfo = VkDescriptorSetAllocateInfo.calloc(vk.stack)
                .sType$Default()
                .descriptorPool(vk.create(VK10::vkCreateDescriptorPool, poolInfo, VK10::vkDestroyDescriptorPool))
                .pSetLayouts(vk.stack.longs(setLayout));
        long set = Handles.create(out -> vkAllocateDescriptorSets(vk.device, setInfo, out));
        // A storage buffer's write ignores pImageInfo, so a stale one must not be refused.
        VkDescriptorImageInfo.Buffer stale = VkDescriptorImageInfo.calloc(1);
        VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, vk.stack)
                .sType$Default()
                .dstSet(set)
                .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .descriptorCount(1)
                .pImageInfo(stale)
                .pBufferInfo(VkDescriptorBufferInfo.calloc(1, vk.stack)
                        .buffer(buffer.handle())
                        .range(VK_WHOLE_SIZE));
        stale.free();
        vkUpdateDescriptorSets(vk.device, write, null);
        return set;
    }

    private long pipeline(long layout, int factor) {
        VkComputePipelineCreateInfo.Buffer info =
                VkComputePipelineCreateInfo.calloc(1, vk.stack).sType$Default().layout(layout);
        vk.fillStage(info.stage(), VK_SHADER_STAGE_COMPUTE_BIT, "test.comp", SHADER);
        info.stage()
                .pSpecializationInfo(VkSpecializationInfo.calloc(vk.stack)
                        .pMapEntries(VkSpecializationMapEntry.calloc(1, vk.stack)
                                .constantID(7)
                                .size(Integer.BYTES))
                        .pData(vk.stack.malloc(Integer.BYTES).putInt(0, factor)));
        long pipeline = Handles.create(out -> vkCreateComputePipelines(vk.device, VK_NULL_HANDLE, info, null, out));
        return vk.own(pipeline, VK10::vkDestroyPipeline);
    }
}
