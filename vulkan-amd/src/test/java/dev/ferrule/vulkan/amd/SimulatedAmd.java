package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.KHRPipelineExecutableProperties.VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;
import static dev.ferrule.vulkan.VK13.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.testsupport.AbsentLibraries;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkComputePipelineCreateInfo;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR;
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
 * Gives each test a device on a simulated layer, and fails it on any fault or validation message. Leaked sessions, and
 * clocks or a lock that were not given back, are faults.
 */
public final class SimulatedAmd implements BeforeEachCallback, AfterEachCallback {
    private static final ByteBuffer SHADER = ShaderCompiler.create()
            .compile("empty.comp", "#version 450\nvoid main() {}")
            .module()
            .code();

    final List<DebugMessenger.Message> messages = new CopyOnWriteArrayList<>();
    public MemoryStack stack;
    public VkPhysicalDevice gpu;
    public VkDevice device;
    public VkQueue queue;
    public int family;
    long pipeline;

    private final boolean radv;
    private final Deque<Runnable> cleanUp = new ArrayDeque<>();

    private SimulatedAmd(boolean radv) {
        this.radv = radv;
    }

    /** The validation layer does not know VK_AMD_gpa_interface, so it sits below this layer. */
    static SimulatedAmd ownDriver() {
        return new SimulatedAmd(false);
    }

    /** The validation layer sits above this one, and checks the performance queries too. */
    public static SimulatedAmd radv() {
        return new SimulatedAmd(true);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        AbsentLibraries.skipIfAbsent(this::setUp);
    }

    private void setUp() {
        stack = MemoryStack.stackPush();
        cleanUp.push(stack::pop);
        VkInstance instance = Handles.createInstance(
                VK_API_VERSION_1_3,
                radv
                        ? List.of("VK_LAYER_KHRONOS_validation", "VK_LAYER_FERRULE_simulated_radv")
                        : List.of("VK_LAYER_FERRULE_simulated_amd", "VK_LAYER_KHRONOS_validation"),
                List.of("VK_EXT_debug_utils"));
        cleanUp.push(() -> vkDestroyInstance(instance, null));
        cleanUp.push(DebugMessenger.create(instance, Level.WARNING, messages::add)::close);
        gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        family = PhysicalDevices.queueFamily(gpu, VK_QUEUE_COMPUTE_BIT);

        String statistics = radv ? "VK_KHR_pipeline_executable_properties" : "VK_AMD_shader_info";
        VkDeviceCreateInfo info = deviceInfo().ppEnabledExtensionNames(stack.pointers(stack.UTF8(statistics)));
        if (radv) {
            info.pNext(VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR.calloc(stack)
                    .sType$Default()
                    .pipelineExecutableInfo(true));
        }
        CounterProfiler.enable(gpu, info, stack);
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
        return get("ClockMode");
    }

    int liveSessions() {
        return get("SessionCount");
    }

    /** Calls one of the layer's {@code vkGet…FERRULE} functions. */
    int get(String name) {
        return (int) call("vkGet" + name + "FERRULE", FunctionDescriptor.of(JAVA_INT, JAVA_LONG), device.address());
    }

    /** Calls one of the layer's other {@code vk…FERRULE} functions. */
    public void steer(String name, int value) {
        call("vk" + name + "FERRULE", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT), device.address(), value);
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
        info.flags(radv ? VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR : 0);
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
