package dev.ferrule.examples.vulkan;

import static dev.ferrule.vulkan.VK11.*;
import static dev.ferrule.vulkan.util.Handles.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.*;
import java.lang.foreign.ValueLayout;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Counts Collatz steps in a compute shader, under the validation layer, and checks each count in Java. */
public final class Collatz {
    private static final int COUNT = 1024;
    private static final int BYTES = COUNT * Integer.BYTES;
    private static final int STORAGE = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    private static final String SHADER = """
            #version 450
            layout(local_size_x = 64) in;
            layout(std430, binding = 0) buffer Data { uint value[]; };
            void main() {
                uint n = value[gl_GlobalInvocationID.x], steps = 0u;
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
            var info = VkBufferCreateInfo.calloc(stack).sType$Default();
            info.size(BYTES).usage(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
            long buffer = create(out -> vkCreateBuffer(device, info, null, out));
            int visible = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
            long memory = DeviceMemory.allocateForBuffer(device, buffer, visible);
            try (MappedMemory mapped = MappedMemory.map(device, memory, 0, BYTES)) {
                IntStream.range(0, COUNT).forEach(i -> mapped.segment().setAtIndex(ValueLayout.JAVA_INT, i, i + 1));
                runShader(device, family, buffer, stack);
                int[] steps = mapped.segment().toArray(ValueLayout.JAVA_INT);
                var right = IntStream.range(0, COUNT).filter(i -> steps[i] == stepsFrom(i + 1));
                IO.println(right.count() + " of " + COUNT + " counts match; 871 takes " + steps[870] + " steps");
            }
            vkDestroyBuffer(device, buffer, null);
            vkFreeMemory(device, memory, null);
            vkDestroyDevice(device, null);
        }
        vkDestroyInstance(instance, null);
    }

    private static void runShader(VkDevice device, int family, long buffer, MemoryStack stack) {
        var binding = VkDescriptorSetLayoutBinding.calloc(1, stack).descriptorType(STORAGE);
        binding.descriptorCount(1).stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
        var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
        setInfo.pBindings(binding).flags(KHRPushDescriptor.VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR);
        long setLayout = create(out -> vkCreateDescriptorSetLayout(device, setInfo, null, out));
        var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).pSetLayouts(stack.longs(setLayout));
        long layout = create(out -> vkCreatePipelineLayout(device, layoutInfo.sType$Default(), null, out));
        var spirv = ShaderCompiler.create().compile("collatz.comp", SHADER).module();
        var moduleInfo = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(spirv.code());
        long module = create(out -> vkCreateShaderModule(device, moduleInfo, null, out));
        var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
        var stage = info.stage().sType$Default().stage(VK_SHADER_STAGE_COMPUTE_BIT);
        stage.module(module).pName(stack.UTF8("main"));
        long pipeline = create(out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out));

        var data = VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(BYTES);
        var write = VkWriteDescriptorSet.calloc(1, stack).sType$Default().pBufferInfo(data);
        write.descriptorType(STORAGE).descriptorCount(1);
        var toHost = VkMemoryBarrier.calloc(1, stack).sType$Default();
        toHost.srcAccessMask(VK_ACCESS_SHADER_WRITE_BIT).dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        OneTimeCommands.run(getQueue(device, family, 0), family, Duration.ofMinutes(1), commands -> {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            KHRPushDescriptor.vkCmdPushDescriptorSetKHR(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, write);
            vkCmdDispatch(commands, COUNT / 64, 1, 1);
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
