package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.VK13.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.testsupport.AbsentLibraries;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkComputePipelineCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPipelineLayoutCreateInfo;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.VkShaderModuleCreateInfo;
import dev.ferrule.vulkan.util.DebugMessenger;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.PhysicalDevices;
import java.lang.System.Logger.Level;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives each test a device on the simulated AMD layer, and fails it on any fault or validation message. Leaked sessions
 * and clocks that were not restored are faults.
 */
final class SimulatedAmd implements BeforeEachCallback, AfterEachCallback {
    private static final ByteBuffer SHADER = ShaderCompiler.create()
            .compile("empty.comp", "#version 450\nvoid main() {}")
            .module()
            .code();

    final List<DebugMessenger.Message> messages = new CopyOnWriteArrayList<>();
    MemoryStack stack;
    VkPhysicalDevice gpu;
    VkDevice device;
    VkQueue queue;
    int family;
    long pipeline;

    private final Deque<Runnable> cleanUp = new ArrayDeque<>();

    @Override
    public void beforeEach(ExtensionContext context) {
        AbsentLibraries.skipIfAbsent(this::setUp);
    }

    private void setUp() {
        stack = MemoryStack.stackPush();
        cleanUp.push(stack::pop);
        VkInstance instance = Handles.createInstance(
                VK_API_VERSION_1_3,
                List.of("VK_LAYER_FERRULE_simulated_amd", "VK_LAYER_KHRONOS_validation"),
                List.of("VK_EXT_debug_utils"));
        cleanUp.push(() -> vkDestroyInstance(instance, null));
        cleanUp.push(DebugMessenger.create(instance, Level.WARNING, messages::add)::close);
        gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        family = PhysicalDevices.queueFamily(gpu, VK_QUEUE_COMPUTE_BIT);

        VkDeviceCreateInfo info =
                deviceInfo().ppEnabledExtensionNames(stack.pointers(stack.UTF8("VK_AMD_shader_info")));
        GpaProfiler.enable(gpu, info, stack);
        device = open(info);
        queue = Handles.getQueue(device, family, 0);
        pipeline = createPipeline();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        cleanUp.forEach(Runnable::run);
        assertEquals(List.of(), messages);
    }

    VkDeviceCreateInfo deviceInfo() {
        return VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(family)
                        .pQueuePriorities(stack.floats(1)));
    }

    VkDevice open(VkDeviceCreateInfo info) {
        VkDevice opened = Handles.createDevice(gpu, info);
        cleanUp.push(() -> vkDestroyDevice(opened, null));
        return opened;
    }

    /** Records a sample whose figures the layer derives from its number of work groups. */
    void sample(GpaProfiler.Pass pass, String name, int groups) {
        VkCommandBuffer commands = pass.commandBuffer();
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        pass.sample(name, () -> vkCmdDispatch(commands, groups, 1, 1));
    }

    int clockMode() {
        return (int) call("vkGetClockModeFERRULE", FunctionDescriptor.of(JAVA_INT, JAVA_LONG), device.address());
    }

    int liveSessions() {
        return (int) call("vkGetSessionCountFERRULE", FunctionDescriptor.of(JAVA_INT, JAVA_LONG), device.address());
    }

    void stallSessions(boolean stalled) {
        call(
                "vkStallSessionsFERRULE",
                FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT),
                device.address(),
                stalled ? 1 : 0);
    }

    @SuppressWarnings("restricted")
    private Object call(String name, FunctionDescriptor signature, Object... arguments) {
        try {
            return Linker.nativeLinker()
                    .downcallHandle(MemorySegment.ofAddress(vkGetDeviceProcAddr(device, name)), signature)
                    .invokeWithArguments(arguments);
        } catch (Throwable failure) {
            throw new LinkageError(name, failure);
        }
    }

    private long createPipeline() {
        var moduleInfo = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(SHADER);
        long module = Handles.create(out -> vkCreateShaderModule(device, moduleInfo, null, out));
        cleanUp.push(() -> vkDestroyShaderModule(device, module, null));
        var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
        long layout = Handles.create(out -> vkCreatePipelineLayout(device, layoutInfo, null, out));
        cleanUp.push(() -> vkDestroyPipelineLayout(device, layout, null));
        var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
        info.stage()
                .sType$Default()
                .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                .module(module)
                .pName(stack.UTF8("main"));
        long created = Handles.create(out -> vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, out));
        cleanUp.push(() -> vkDestroyPipeline(device, created, null));
        return created;
    }
}
