package dev.ferrule.examples.demo;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDShaderInfo.VK_AMD_SHADER_INFO_EXTENSION_NAME;
import static dev.ferrule.vulkan.KHRPipelineExecutableProperties.VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
import static dev.ferrule.vulkan.VK10.*;
import static dev.ferrule.vulkan.VK11.VK_API_VERSION_1_1;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.amd.CounterProfiler;
import dev.ferrule.vulkan.profiler.FrameProfiler;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.OneTimeCommands;
import dev.ferrule.vulkan.util.PhysicalDevices;
import dev.ferrule.vulkan.util.VulkanException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Runs the sample shader on Vulkan, checks its results, and profiles it. */
final class VulkanReport {
    private static final String SIMULATION_LAYER = "VK_LAYER_FERRULE_simulated_amd";
    private static final int GROUPS = 64;

    private VulkanReport() {}

    static void print(boolean simulate, @Nullable Path trace) throws IOException {
        try {
            run(simulate, trace);
        } catch (UnsatisfiedLinkError absent) {
            if (trace != null) {
                throw new DemoFailure("Cannot write " + trace + ". " + absent.getMessage(), absent);
            }
            throw absent;
        }
    }

    private static void run(boolean simulate, @Nullable Path trace) throws IOException {
        VkInstance instance = createInstance(simulate);
        try {
            List<VkPhysicalDevice> gpus = devices(instance);
            SpirvModule shader = ShaderCompiler.create()
                    .compile(Sample.SHADER.fileName(), Sample.SHADER.text())
                    .module();
            runOn(
                    gpus.stream()
                            .filter(CounterProfiler::isSupported)
                            .findFirst()
                            .orElse(gpus.getFirst()),
                    shader,
                    trace);
        } finally {
            vkDestroyInstance(instance, null);
        }
    }

    private static VkInstance createInstance(boolean simulate) {
        try {
            return Handles.createInstance(
                    VK_API_VERSION_1_1, simulate ? List.of(SIMULATION_LAYER) : List.of(), List.of());
        } catch (VulkanException failure) {
            switch (failure.result()) {
                case VK_ERROR_INCOMPATIBLE_DRIVER -> throw noDriver();
                case VK_ERROR_LAYER_NOT_PRESENT ->
                    throw new DemoFailure(
                            failure.getMessage() + "\n./dev builds the test drivers on Linux, with cc.", failure);
                default -> throw failure;
            }
        }
    }

    private static List<VkPhysicalDevice> devices(VkInstance instance) {
        try {
            List<VkPhysicalDevice> gpus = Enumerations.enumeratePhysicalDevices(instance);
            if (gpus.isEmpty()) {
                throw noDriver();
            }
            return gpus;
        } catch (VulkanException failure) {
            // The loader's answer when it has drivers, and none of them has found its GPU.
            if (failure.result() == VK_ERROR_INITIALIZATION_FAILED) {
                throw noDriver();
            }
            throw failure;
        }
    }

    /** A driver is a native library too, so its absence skips this part. */
    private static UnsatisfiedLinkError noDriver() {
        return new UnsatisfiedLinkError("There is no Vulkan 1.1 driver. Install a GPU's, or Mesa's lavapipe.");
    }

    private static void runOn(VkPhysicalDevice gpu, SpirvModule shader, @Nullable Path trace) {
        String name = nameOf(gpu);
        Terminal.heading("Vulkan compute on " + name);
        boolean hasCounters = CounterProfiler.isSupported(gpu);
        int family = queueFamily(gpu);
        String mark = name.contains("(simulated ") ? " (SIMULATED: a test layer made these figures up)" : "";
        VkDevice device = createDevice(gpu, family, hasCounters);
        try (ComputeJob job = new ComputeJob(device, shader, GROUPS)) {
            VkQueue queue = Handles.getQueue(device, family, 0);
            OneTimeCommands.run(queue, family, Duration.ofSeconds(30), job::dispatch);
            check(job.results());
            TimingReport.print(queue, family, job, mark, trace);
            if (hasCounters) {
                CounterReport.print(queue, family, job, mark);
            } else {
                Terminal.line("This device has no named hardware counters. Add --simulated-amd to see made-up ones.");
            }
        } finally {
            vkDestroyDevice(device, null);
        }
    }

    /** RADV counts only on its graphics family. */
    private static int queueFamily(VkPhysicalDevice gpu) {
        try {
            return PhysicalDevices.queueFamily(gpu, VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT);
        } catch (NoSuchElementException computeOnly) {
            return PhysicalDevices.queueFamily(gpu, VK_QUEUE_COMPUTE_BIT);
        }
    }

    private static String nameOf(VkPhysicalDevice gpu) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
            vkGetPhysicalDeviceProperties(gpu, properties);
            return properties.deviceNameString();
        }
    }

    private static VkDevice createDevice(VkPhysicalDevice gpu, int family, boolean withCounters) {
        try (MemoryStack stack = stackPush()) {
            VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pQueueCreateInfos(VkDeviceQueueCreateInfo.calloc(1, stack)
                            .sType$Default()
                            .queueFamilyIndex(family)
                            .pQueuePriorities(stack.floats(1)));
            String executables = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
            if (PhysicalDevices.hasExtension(gpu, VK_AMD_SHADER_INFO_EXTENSION_NAME)) {
                info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(VK_AMD_SHADER_INFO_EXTENSION_NAME)));
            } else if (PhysicalDevices.hasExtension(gpu, executables)) {
                info.ppEnabledExtensionNames(stack.pointers(stack.UTF8(executables)))
                        .pNext(VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR.calloc(stack)
                                .sType$Default()
                                .pipelineExecutableInfo(true));
            }
            FrameProfiler.enable(gpu, info, stack);
            if (withCounters) {
                CounterProfiler.enable(gpu, info, stack);
            }
            return Handles.createDevice(gpu, info);
        }
    }

    static void check(int[] steps) {
        int longest = 0;
        for (int i = 0; i < steps.length; i++) {
            int expected = collatzSteps(i + 1);
            if (steps[i] != expected) {
                throw new DemoFailure("The device counted " + steps[i] + " steps for " + (i + 1) + ", but Java counts "
                        + expected + ".");
            }
            longest = steps[i] > steps[longest] ? i : longest;
        }
        Terminal.line(String.format(
                Locale.ROOT,
                "Ran %s on 1 to %,d, and every result matches Java's. The longest sequence starts at %,d: %d steps.",
                Sample.SHADER.fileName(),
                steps.length,
                longest + 1,
                steps[longest]));
    }

    private static int collatzSteps(long start) {
        int steps = 0;
        for (long n = start; n != 1; steps++) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        }
        return steps;
    }
}
