package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK13.*;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;

/** A device with the profiler's features, and the little that a frame loop needs. */
final class ProfiledDevice implements AutoCloseable {
    static final int GROUP_SIZE = 8;

    private static final ByteBuffer SHADER =
            ShaderCompiler.create().compile("busy.comp", """
                    #version 450
                    layout(local_size_x = 8) in;
                    shared uint total;
                    void main() { for (uint i = 0; i < 200; i++) atomicAdd(total, i); }
                    """).module().code();

    final VkDevice device;
    final VkQueue queue;

    private final Deque<Runnable> destroyers = new ConcurrentLinkedDeque<>();
    private final long pipeline;

    ProfiledDevice(VkPhysicalDevice gpu, MemoryStack stack, Consumer<VkDeviceCreateInfo> usersOwn) {
        var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default().pQueuePriorities(stack.floats(1));
        var info = VkDeviceCreateInfo.calloc(stack).sType$Default().pQueueCreateInfos(queues);
        usersOwn.accept(info);
        FrameProfiler.enable(gpu, info, stack);
        device = Handles.createDevice(gpu, info);
        queue = Handles.getQueue(device, 0, 0);

        var code = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(SHADER);
        long module = Handles.create(out -> vkCreateShaderModule(device, code, null, out));
        var empty = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
        long layout = Handles.create(out -> vkCreatePipelineLayout(device, empty, null, out));
        var compute = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default();
        compute.layout(layout).stage().sType$Default().module(module);
        compute.stage().stage(VK_SHADER_STAGE_COMPUTE_BIT).pName(stack.UTF8("main"));
        pipeline = Handles.create(out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, compute, null, out));
        destroyers.push(() -> vkDestroyShaderModule(device, module, null));
        destroyers.push(() -> vkDestroyPipelineLayout(device, layout, null));
        destroyers.push(() -> vkDestroyPipeline(device, pipeline, null));
    }

    /** Any thread may call this: each command buffer has a pool of its own. */
    VkCommandBuffer record(int level, Consumer<VkCommandBuffer> recorder) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var poolInfo = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
            long pool = Handles.create(out -> vkCreateCommandPool(device, poolInfo, null, out));
            destroyers.push(() -> vkDestroyCommandPool(device, pool, null));
            PointerBuffer handle = stack.mallocPointer(1);
            var one = VkCommandBufferAllocateInfo.calloc(stack).sType$Default().level(level);
            check(vkAllocateCommandBuffers(device, one.commandPool(pool).commandBufferCount(1), handle));
            VkCommandBuffer commands = new VkCommandBuffer(handle.get(0), device);
            var inherited = VkCommandBufferInheritanceInfo.calloc(stack).sType$Default();
            check(vkBeginCommandBuffer(
                    commands,
                    VkCommandBufferBeginInfo.calloc(stack).sType$Default().pInheritanceInfo(inherited)));
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            recorder.accept(commands);
            check(vkEndCommandBuffer(commands));
            return commands;
        }
    }

    VkCommandBuffer record(Consumer<VkCommandBuffer> recorder) {
        return record(VK_COMMAND_BUFFER_LEVEL_PRIMARY, recorder);
    }

    void submit(VkCommandBuffer commands) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            check(vkQueueSubmit(queue, submit, VK_NULL_HANDLE));
        }
    }

    void frame(FrameProfiler profiler, Consumer<VkCommandBuffer> recorder) {
        submit(record(recorder));
        profiler.endFrame();
    }

    void waitIdle() {
        check(vkQueueWaitIdle(queue));
    }

    @Override
    public void close() {
        waitIdle();
        destroyers.forEach(Runnable::run);
        vkDestroyDevice(device, null);
    }
}
