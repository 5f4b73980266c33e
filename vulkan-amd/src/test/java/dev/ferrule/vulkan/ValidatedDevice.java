package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.testsupport.AbsentLibraries;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.util.*;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a device and a stack frame, and fails it if the validation layer says anything, leaks included. */
public final class ValidatedDevice implements BeforeEachCallback, AfterEachCallback {
    public static final int HOST_MEMORY = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";

    /** One of the {@code vkCreate…} functions. */
    public interface Creator<I> {
        int create(VkDevice device, I info, VkAllocationCallbacks allocator, long[] handle);
    }

    /** One of the {@code vkDestroy…} functions. */
    public interface Destroyer {
        void destroy(VkDevice device, long handle, VkAllocationCallbacks allocator);
    }

    public record HostBuffer(long handle, long memory) {}

    public final List<DebugMessenger.Message> messages = new CopyOnWriteArrayList<>();
    public VkInstance instance;
    public VkPhysicalDevice gpu;
    public VkDevice device;
    public VkQueue queue;
    public int family;
    public MemoryStack stack;

    private final Deque<Runnable> cleanUp = new ArrayDeque<>();

    @Override
    public void beforeEach(ExtensionContext context) {
        AbsentLibraries.skipIfAbsent(this::setUp);
    }

    private void setUp() {
        stack = stackPush();
        cleanUp.push(stack::pop);
        // Wine lets no program ask for a layer, so there the host's loader is told to add it.
        List<String> layers = VALIDATION.equals(System.getenv("VK_INSTANCE_LAYERS")) ? List.of() : List.of(VALIDATION);
        instance = Handles.createInstance(VK_API_VERSION_1_3, layers, List.of("VK_EXT_debug_utils"));
        cleanUp.push(() -> vkDestroyInstance(instance, null));
        cleanUp.push(DebugMessenger.create(instance, Level.WARNING, messages::add)::close);
        gpu = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        family = PhysicalDevices.queueFamily(gpu, VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT);
        VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack)
                        .sType$Default()
                        .imagelessFramebuffer(true))
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .queueFamilyIndex(family)
                        .pQueuePriorities(stack.floats(1)));
        device = Handles.createDevice(gpu, info);
        cleanUp.push(() -> vkDestroyDevice(device, null));
        queue = Handles.getQueue(device, family, 0);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        cleanUp.forEach(Runnable::run);
        assertEquals(List.of(), messages);
    }

    /** Creates an object that is destroyed after the test. */
    public <I> long create(Creator<I> creator, I info, Destroyer destroyer) {
        long[] handle = new long[1];
        VulkanException.check(creator.create(device, info, null, handle));
        return own(handle[0], destroyer);
    }

    public long own(long handle, Destroyer destroyer) {
        cleanUp.push(() -> destroyer.destroy(device, handle, null));
        return handle;
    }

    public HostBuffer hostBuffer(long size, int usage) {
        VkBufferCreateInfo info =
                VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
        long buffer = create(VK10::vkCreateBuffer, info, VK10::vkDestroyBuffer);
        return new HostBuffer(
                buffer, own(DeviceMemory.allocateForBuffer(device, buffer, HOST_MEMORY), VK10::vkFreeMemory));
    }

    public void fillStage(VkPipelineShaderStageCreateInfo stage, int kind, String name, String glsl) {
        VkShaderModuleCreateInfo info = VkShaderModuleCreateInfo.calloc(stack)
                .sType$Default()
                .pCode(ShaderCompiler.create().compile(name, glsl).module().code());
        long module = create(VK10::vkCreateShaderModule, info, VK10::vkDestroyShaderModule);
        stage.sType$Default().stage(kind).module(module).pName(stack.UTF8("main"));
    }

    /** Runs commands, and makes what they wrote visible to the host. */
    public void run(Consumer<VkCommandBuffer> recorder) {
        VkMemoryBarrier.Buffer toHost = VkMemoryBarrier.calloc(1, stack)
                .sType$Default()
                .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        OneTimeCommands.run(
                queue,
                family,
                Duration.ofMinutes(1),
                recorder.andThen(commands -> vkCmdPipelineBarrier(
                        commands,
                        VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                        VK_PIPELINE_STAGE_HOST_BIT,
                        0,
                        toHost,
                        null,
                        null)));
    }

    public int[] readInts(HostBuffer buffer, int count) {
        try (MappedMemory mapped = MappedMemory.map(device, buffer.memory(), 0, (long) count * Integer.BYTES)) {
            return mapped.segment().toArray(java.lang.foreign.ValueLayout.JAVA_INT);
        }
    }
}
