package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_AMD_GPA_INTERFACE_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkGpaPerfBlockPropertiesAMD;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceGpaFeaturesAMD;
import dev.ferrule.vulkan.VkPhysicalDeviceGpaPropertiesAMD;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import dev.ferrule.vulkan.internal.profiling.DeviceRequests;
import java.util.List;

/** Finds out what a device offers of {@code VK_AMD_gpa_interface}, and enables it. */
final class GpaSupport {
    static final String EXTENSION = VK_AMD_GPA_INTERFACE_EXTENSION_NAME;

    private GpaSupport() {}

    static boolean hasExtension(VkPhysicalDevice gpu) {
        return DeviceQueries.extensions(gpu).contains(EXTENSION);
    }

    static VkPhysicalDeviceGpaFeaturesAMD features(VkPhysicalDevice gpu) {
        return DeviceQueries.fillFeatures(
                gpu, VkPhysicalDeviceGpaFeaturesAMD.create().sType$Default());
    }

    /** Returns the features of a device that can be profiled, and refuses any other. */
    static VkPhysicalDeviceGpaFeaturesAMD require(VkPhysicalDevice gpu) {
        if (!hasExtension(gpu)) {
            throw unsupported(gpu, "the extension " + EXTENSION);
        }
        VkPhysicalDeviceGpaFeaturesAMD features = features(gpu);
        if (!features.perfCounters()) {
            throw unsupported(gpu, "the perfCounters feature of " + EXTENSION);
        }
        return features;
    }

    static List<PerfBlock> blocks(VkPhysicalDevice gpu) {
        var properties = VkPhysicalDeviceGpaPropertiesAMD.create().sType$Default();
        int count = DeviceQueries.fillProperties(gpu, properties).perfBlockCount();
        if (count == 0) {
            return List.of();
        }
        VkGpaPerfBlockPropertiesAMD.Buffer blocks = VkGpaPerfBlockPropertiesAMD.create(count);
        DeviceQueries.fillProperties(gpu, properties.pPerfBlocks(blocks));
        return blocks.stream()
                .limit(properties.perfBlockCount())
                .map(b -> new PerfBlock(b.blockType(), b.instanceCount(), b.maxEventID(), b.maxGlobalSharedCounters()))
                .toList();
    }

    static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        boolean clockModes = require(gpu).clockModes();
        DeviceRequests.addExtension(info, EXTENSION, stack);
        int sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD;
        DeviceRequests.chained(info, sType, VkPhysicalDeviceGpaFeaturesAMD::create)
                .orElseGet(() -> {
                    var features = VkPhysicalDeviceGpaFeaturesAMD.calloc(stack).sType$Default();
                    info.pNext(features);
                    return features;
                })
                .perfCounters(true)
                .clockModes(clockModes);
    }

    private static UnsupportedOperationException unsupported(VkPhysicalDevice gpu, String missing) {
        return new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(gpu) + ": " + missing
                + " is missing. It needs AMD's own driver: test with GpaProfiler.isSupported first."
                + " CounterProfiler also counts on Mesa's RADV, and FrameProfiler takes timings on any device.");
    }
}
