package dev.ferrule.examples.vulkan;

import static dev.ferrule.vulkan.VK11.*;
import static dev.ferrule.vulkan.util.Handles.*;
import static java.lang.foreign.MemoryLayout.PathElement.groupElement;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.*;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.*;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Counts Collatz steps in a compute shader, under the validation layer, and checks each count in Java. */
public final class Collatz {
    private static final int COUNT = 1024;
    private static final int STAGE = VK_SHADER_STAGE_COMPUTE_BIT;
    private static final String SHADER = """
            #version 450
            layout(local_size_x = 64) in;
            layout(push_constant) uniform Range { uint first; };
            layout(binding = 0) writeonly buffer Data { uint value[]; };
            void main() {
                uint n = first + gl_GlobalInvocationID.x, steps = 0u;
                for (; n != 1u; steps++) n = (n & 1u) == 0u ? n / 2u : 3u * n + 1u;
                value[gl_GlobalInvocationID.x] = steps;
            }
            """;

    static void main() {
        var layers = List.of("VK_LAYER_KHRONOS_validation");
        VkInstance instance = createInstance(VK_API_VERSION_1_1, layers, List.of("VK_EXT_debug_utils"));
        try (MemoryStack stack = MemoryStack.stackPush();
                var _ = DebugMessenger.create(instance)) {
            var gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
            int family = PhysicalDevices.queueFamily(gpu, VK_QUEUE_COMPUTE_BIT);
            VkDevice device = createDevice(gpu, family, List.of("VK_KHR_push_descriptor"));
            int usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
            try (var allocator = MemoryAllocator.create(device);
                    var results = allocator.createBuffer(COUNT * 4L, usage, MemoryUse.READ_BACK)) {
                runShader(device, family, results.handle(), stack);
                results.invalidate();
                int[] steps = results.segment().toArray(ValueLayout.JAVA_INT);
                var right = IntStream.range(0, COUNT).filter(i -> steps[i] == stepsFrom(i + 1));
                IO.println(right.count() + " of " + COUNT + " counts match; 871 takes " + steps[870] + " steps");
            }
            vkDestroyDevice(device, null);
        }
        vkDestroyInstance(instance, null);
    }

    private static void runShader(VkDevice device, int family, long buffer, MemoryStack stack) {
        SpirvModule spirv =
                ShaderCompiler.create().compile("collatz.comp", SHADER).module();
        DescriptorBinding data = spirv.bindings().getFirst();
        PushConstantBlock range = spirv.pushConstants().getFirst();
        EntryPoint entry = spirv.entryPoints().getFirst();

        var binding = VkDescriptorSetLayoutBinding.calloc(1, stack).binding(data.binding());
        binding.descriptorType(data.descriptorType())
                .descriptorCount(data.count())
                .stageFlags(STAGE);
        var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
        setInfo.pBindings(binding).flags(KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR);
        long setLayout = create(out -> vkCreateDescriptorSetLayout(device, setInfo, null, out));
        var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).pSetLayouts(stack.longs(setLayout));
        layoutInfo.pPushConstantRanges(
                VkPushConstantRange.calloc(1, stack).stageFlags(STAGE).size(range.size()));
        long layout = create(out -> vkCreatePipelineLayout(device, layoutInfo.sType$Default(), null, out));
        var moduleInfo = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(spirv.code());
        long module = create(out -> vkCreateShaderModule(device, moduleInfo, null, out));
        var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
        info.stage().sType$Default().stage(STAGE).module(module).pName(stack.UTF8(entry.name()));
        long pipeline = create(out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out));

        ByteBuffer constants = stack.calloc(range.size());
        range.layout().varHandle(groupElement("first")).set(MemorySegment.ofBuffer(constants), 0L, 1);
        var whole = VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(VK_WHOLE_SIZE);
        var write = VkWriteDescriptorSet.calloc(1, stack).sType$Default().pBufferInfo(whole);
        write.dstBinding(data.binding()).descriptorType(data.descriptorType()).descriptorCount(1);
        var toHost = VkMemoryBarrier.calloc(1, stack).sType$Default();
        toHost.srcAccessMask(VK_ACCESS_SHADER_WRITE_BIT).dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        OneTimeCommands.run(getQueue(device, family, 0), family, Duration.ofMinutes(1), commands -> {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            KHRPushDescriptor.vkCmdPushDescriptorSetKHR(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, write);
            vkCmdPushConstants(commands, layout, STAGE, 0, constants);
            vkCmdDispatch(commands, COUNT / entry.workGroupSize().orElseThrow().x(), 1, 1);
            int compute = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
            vkCmdPipelineBarrier(commands, compute, VK_PIPELINE_STAGE_HOST_BIT, 0, toHost, null, null);
        });
        vkDestroyPipeline(device, pipeline, null);
        vkDestroyShaderModule(device, module, null);
        vkDestroyPipelineLayout(device, layout, null);
        vkDestroyDescriptorSetLayout(device, setLayout, null);
    }

    private static int stepsFrom(int n) {
        return n == 1 ? 0 : 1 + stepsFrom(n % 2 == 0 ? n / 2 : 3 * n + 1);
    }

    private Collatz() {}
}
