package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_AMD_GPA_INTERFACE_EXTENSION_NAME;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBaseInStructure;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkGpaPerfBlockPropertiesAMD;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceGpaFeaturesAMD;
import dev.ferrule.vulkan.VkPhysicalDeviceGpaPropertiesAMD;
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
        addExtension(info, stack);
        chainedFeatures(info, stack).perfCounters(true).clockModes(clockModes);
    }

    private static void addExtension(VkDeviceCreateInfo info, MemoryStack stack) {
        PointerBuffer enabled = info.ppEnabledExtensionNames();
        PointerBuffer names = stack.mallocPointer(info.enabledExtensionCount() + 1);
        while (enabled != null && enabled.hasRemaining()) {
            long name = enabled.get();
            if (memUTF8(name).equals(EXTENSION)) {
                return;
            }
            names.put(name);
        }
        info.ppEnabledExtensionNames(names.put(stack.UTF8(EXTENSION)).flip());
    }

    /** A chain may hold each kind of struct only once, so one that is already there is reused. */
    private static VkPhysicalDeviceGpaFeaturesAMD chainedFeatures(VkDeviceCreateInfo info, MemoryStack stack) {
        for (var link = VkBaseInStructure.createSafe(info.pNext()); link != null; link = link.pNext()) {
            if (link.sType() == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD) {
                return VkPhysicalDeviceGpaFeaturesAMD.create(link.address());
            }
        }
        var features = VkPhysicalDeviceGpaFeaturesAMD.calloc(stack).sType$Default();
        info.pNext(features);
        return features;
    }

    private static UnsupportedOperationException unsupported(VkPhysicalDevice gpu, String missing) {
        return new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(gpu) + ": " + missing
                + " is missing. It needs an AMD GPU with AMD's own driver; test with GpaProfiler.isSupported first.");
    }
}
