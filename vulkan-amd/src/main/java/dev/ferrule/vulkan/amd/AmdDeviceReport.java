package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.AMDDeviceCoherentMemory.VK_AMD_DEVICE_COHERENT_MEMORY_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDDeviceCoherentMemory.VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD;
import static dev.ferrule.vulkan.AMDShaderCoreProperties.VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDShaderCoreProperties2.VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDShaderInfo.VK_AMD_SHADER_INFO_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDShaderInfo.VK_SHADER_INFO_TYPE_STATISTICS_AMD;
import static dev.ferrule.vulkan.AMDShaderInfo.vkGetShaderInfoAMD;
import static dev.ferrule.vulkan.KHRPipelineExecutableProperties.VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
import static dev.ferrule.vulkan.VK10.VK_ERROR_FEATURE_NOT_PRESENT;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceCoherentMemoryFeaturesAMD;
import dev.ferrule.vulkan.VkPhysicalDeviceMemoryProperties;
import dev.ferrule.vulkan.VkPhysicalDeviceShaderCoreProperties2AMD;
import dev.ferrule.vulkan.VkPhysicalDeviceShaderCorePropertiesAMD;
import dev.ferrule.vulkan.VkShaderResourceUsageAMD;
import dev.ferrule.vulkan.VkShaderStatisticsInfoAMD;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import dev.ferrule.vulkan.util.VulkanNames;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What AMD's extensions say about a device, and about a pipeline on it. It works on any device: a
 * fact whose extension is missing is empty, and the extension is named in {@link
 * #missingExtensions()}. The structs belong to the garbage collector, and outlive the device.
 *
 * <p>On an AMD device, the instance needs Vulkan 1.1 or {@code
 * VK_KHR_get_physical_device_properties2}.
 */
public final class AmdDeviceReport {
    /** The vertex to mesh stages. VK_SHADER_STAGE_ALL has other bits, which no driver may be asked about. */
    private static final int STAGES_WITH_STATISTICS = 0xFF;

    private final String deviceName;
    private final Set<String> extensions;
    private final List<String> missingExtensions = new ArrayList<>();
    private final Optional<VkPhysicalDeviceShaderCorePropertiesAMD> shaderCore;
    private final OptionalInt activeComputeUnits;
    private final List<Integer> coherentMemoryTypes;
    private final Map<Integer, VkShaderStatisticsInfoAMD> shaderStatistics = new TreeMap<>();
    private List<ShaderExecutable> executables = List.of();

    private AmdDeviceReport(VkPhysicalDevice gpu) {
        deviceName = DeviceQueries.name(gpu);
        extensions = DeviceQueries.extensions(gpu);
        shaderCore = lookFor(VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME)
                ? Optional.of(DeviceQueries.fillProperties(
                        gpu, VkPhysicalDeviceShaderCorePropertiesAMD.create().sType$Default()))
                : Optional.empty();
        activeComputeUnits = lookFor(VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME)
                ? OptionalInt.of(readActiveComputeUnits(gpu))
                : OptionalInt.empty();
        coherentMemoryTypes =
                lookFor(VK_AMD_DEVICE_COHERENT_MEMORY_EXTENSION_NAME) ? readCoherentMemoryTypes(gpu) : List.of();
    }

    /**
     * {@return the report of a device}
     *
     * @param gpu a device of any vendor
     */
    public static AmdDeviceReport of(VkPhysicalDevice gpu) {
        return new AmdDeviceReport(gpu);
    }

    /**
     * {@return the report of a device, with the statistics of a pipeline's shaders}
     *
     * @param device created with {@code VK_AMD_shader_info} enabled, or else with {@code
     *     VK_KHR_pipeline_executable_properties} and its {@code pipelineExecutableInfo} feature
     * @param pipeline a {@code VkPipeline} of that device; for the second extension, one created with {@code
     *     VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR}
     * @param stages {@code VK_SHADER_STAGE_…} bits of graphics and compute stages; any that the driver has no
     *     statistics for are left out
     * @throws IllegalArgumentException if the pipeline is null
     * @throws dev.ferrule.vulkan.util.VulkanException if the driver fails
     */
    public static AmdDeviceReport of(VkDevice device, long pipeline, int stages) {
        if (pipeline == VK_NULL_HANDLE) {
            throw new IllegalArgumentException(
                    "The pipeline is VK_NULL_HANDLE. For a report without one, pass the VkPhysicalDevice.");
        }
        AmdDeviceReport report = new AmdDeviceReport(device.getPhysicalDevice());
        if (device.getCapabilities().VK_AMD_shader_info) {
            for (int left = stages & STAGES_WITH_STATISTICS; left != 0; left &= left - 1) {
                report.readStatistics(device, pipeline, Integer.lowestOneBit(left));
            }
        } else if (device.getCapabilities().VK_KHR_pipeline_executable_properties) {
            report.executables = ShaderExecutable.of(device, pipeline, stages);
        } else {
            String portable = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
            boolean onlyPortable = report.extensions.contains(portable)
                    && !report.extensions.contains(VK_AMD_SHADER_INFO_EXTENSION_NAME);
            report.missingExtensions.add(onlyPortable ? portable : VK_AMD_SHADER_INFO_EXTENSION_NAME);
        }
        return report;
    }

    /** {@return the figures of {@code VK_AMD_shader_core_properties}} */
    public Optional<VkPhysicalDeviceShaderCorePropertiesAMD> shaderCore() {
        return shaderCore;
    }

    /** {@return the compute units that are switched on, from {@code VK_AMD_shader_core_properties2}} */
    public OptionalInt activeComputeUnits() {
        return activeComputeUnits;
    }

    /** {@return the indexes of the memory types that {@code VK_AMD_device_coherent_memory} offers} */
    public List<Integer> coherentMemoryTypes() {
        return coherentMemoryTypes;
    }

    /** {@return the figures of {@code VK_AMD_shader_info}, by {@code VK_SHADER_STAGE_…} bit} */
    public Map<Integer, VkShaderStatisticsInfoAMD> shaderStatistics() {
        return Collections.unmodifiableMap(shaderStatistics);
    }

    /** {@return the figures of {@code VK_KHR_pipeline_executable_properties}, where the other extension is not on} */
    public List<ShaderExecutable> executables() {
        return executables;
    }

    /** {@return the extensions that the report needed, and that the device lacks or did not enable} */
    public List<String> missingExtensions() {
        return List.copyOf(missingExtensions);
    }

    /** {@return the report as text, one fact a line} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(deviceName).append('\n');
        shaderCore.ifPresent(core -> describe(text, core));
        activeComputeUnits.ifPresent(count -> line(text, "Active compute units", count));
        if (extensions.contains(VK_AMD_DEVICE_COHERENT_MEMORY_EXTENSION_NAME)) {
            line(text, "Coherent memory types", coherentMemoryTypes.isEmpty() ? "none" : coherentMemoryTypes);
        }
        shaderStatistics.forEach((stage, statistics) -> describe(text, stage, statistics));
        for (ShaderExecutable executable : executables) {
            line(text, "Shader", executable.name());
            executable.statistics().forEach((name, value) -> line(text, "  " + name, value));
        }
        for (String name : missingExtensions) {
            line(text, extensions.contains(name) ? "Extension not enabled" : "Missing extension", name);
        }
        return text.toString();
    }

    private boolean lookFor(String extension) {
        boolean found = extensions.contains(extension);
        if (!found) {
            missingExtensions.add(extension);
        }
        return found;
    }

    private static int readActiveComputeUnits(VkPhysicalDevice gpu) {
        var properties = VkPhysicalDeviceShaderCoreProperties2AMD.create().sType$Default();
        return DeviceQueries.fillProperties(gpu, properties).activeComputeUnitCount();
    }

    private static List<Integer> readCoherentMemoryTypes(VkPhysicalDevice gpu) {
        try (MemoryStack stack = stackPush()) {
            var features =
                    VkPhysicalDeviceCoherentMemoryFeaturesAMD.calloc(stack).sType$Default();
            if (!DeviceQueries.fillFeatures(gpu, features).deviceCoherentMemory()) {
                return List.of();
            }
            VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(gpu, memory);
            return IntStream.range(0, memory.memoryTypeCount())
                    .filter(i ->
                            (memory.memoryTypes(i).propertyFlags() & VK_MEMORY_PROPERTY_DEVICE_COHERENT_BIT_AMD) != 0)
                    .boxed()
                    .toList();
        }
    }

    private void readStatistics(VkDevice device, long pipeline, int stage) {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer bytes = BufferUtils.createByteBuffer(VkShaderStatisticsInfoAMD.SIZEOF);
            PointerBuffer size = stack.pointers(bytes.capacity());
            int result = vkGetShaderInfoAMD(device, pipeline, stage, VK_SHADER_INFO_TYPE_STATISTICS_AMD, size, bytes);
            if (result != VK_ERROR_FEATURE_NOT_PRESENT) {
                check(result, "vkGetShaderInfoAMD");
                shaderStatistics.put(stage, new VkShaderStatisticsInfoAMD(bytes));
            }
        }
    }

    private static void describe(StringBuilder text, VkPhysicalDeviceShaderCorePropertiesAMD core) {
        line(text, "Shader engines", core.shaderEngineCount());
        line(text, "Shader arrays per engine", core.shaderArraysPerEngineCount());
        line(text, "Compute units per array", core.computeUnitsPerShaderArray());
        line(text, "SIMDs per compute unit", core.simdPerComputeUnit());
        line(text, "Wavefronts per SIMD", core.wavefrontsPerSimd());
        line(text, "Wavefront size", core.wavefrontSize());
        line(text, "SGPRs per SIMD", core.sgprsPerSimd());
        line(
                text,
                "SGPRs per wavefront",
                range(core.minSgprAllocation(), core.maxSgprAllocation(), core.sgprAllocationGranularity()));
        line(text, "VGPRs per SIMD", core.vgprsPerSimd());
        line(
                text,
                "VGPRs per wavefront",
                range(core.minVgprAllocation(), core.maxVgprAllocation(), core.vgprAllocationGranularity()));
    }

    private static void describe(StringBuilder text, int stage, VkShaderStatisticsInfoAMD shader) {
        VkShaderResourceUsageAMD used = shader.resourceUsage();
        line(text, "Shader", VulkanNames.shaderStageFlags(stage));
        line(text, "  VGPRs used", used.numUsedVgprs() + " of " + shader.numAvailableVgprs());
        line(text, "  SGPRs used", used.numUsedSgprs() + " of " + shader.numAvailableSgprs());
        line(text, "  LDS bytes used", used.ldsUsageSizeInBytes() + " of " + used.ldsSizePerLocalWorkGroup());
        line(text, "  Scratch bytes used", used.scratchMemUsageInBytes());
        if (shader.computeWorkGroupSize(0) != 0) {
            line(
                    text,
                    "  Work-group size",
                    shader.computeWorkGroupSize(0) + " x " + shader.computeWorkGroupSize(1) + " x "
                            + shader.computeWorkGroupSize(2));
        }
    }

    private static String range(int least, int most, int step) {
        return least + " to " + most + ", in steps of " + step;
    }

    private static void line(StringBuilder text, String label, Object value) {
        text.append(String.format("  %-25s %s\n", label, value));
    }
}
