package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.EXTHostQueryReset.VK_EXT_HOST_QUERY_RESET_EXTENSION_NAME;
import static dev.ferrule.vulkan.VK12.*;
import static dev.ferrule.vulkan.internal.profiling.DeviceRequests.chained;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceHostQueryResetFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import dev.ferrule.vulkan.internal.EnabledFeatures;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import dev.ferrule.vulkan.internal.profiling.DeviceRequests;

/** The device features behind the profiler's queries. */
final class QueryFeatures {
    private static final String HOST_RESET = VK_EXT_HOST_QUERY_RESET_EXTENSION_NAME;

    private QueryFeatures() {}

    /** A device that another library created is taken to have what {@link #enable} gives. */
    static boolean hasStatistics(VkDevice device) {
        return EnabledFeatures.of(device)
                .map(EnabledFeatures::pipelineStatisticsQuery)
                .orElseGet(() -> offersStatistics(device.getPhysicalDevice()));
    }

    private static boolean offersStatistics(VkPhysicalDevice gpu) {
        VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.create();
        vkGetPhysicalDeviceFeatures(gpu, features);
        return features.pipelineStatisticsQuery();
    }

    /** A reset command may not stand inside a render pass, where a pool may have to grow. So the host resets. */
    static void requireHostReset(VkDevice device) {
        boolean hasFunction = device.getCapabilities().Vulkan12 || device.getCapabilities().VK_EXT_host_query_reset;
        if (!hasFunction
                || !EnabledFeatures.of(device)
                        .map(EnabledFeatures::hostQueryReset)
                        .orElse(true)) {
            throw new UnsupportedOperationException("Cannot profile " + DeviceQueries.name(device.getPhysicalDevice())
                    + ": hostQueryReset is not enabled. Call FrameProfiler.enable before vkCreateDevice.");
        }
    }

    static void enable(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        int version = Math.min(
                gpu.getCapabilities().apiVersion, DeviceQueries.properties(gpu).apiVersion());
        if (version < VK_API_VERSION_1_2) {
            if (!DeviceQueries.extensions(gpu).contains(HOST_RESET)) {
                throw new UnsupportedOperationException(
                        "Cannot profile " + DeviceQueries.name(gpu) + ": it needs Vulkan" + " 1.2 or " + HOST_RESET
                                + ". Ask for 1.2 in VkApplicationInfo, or update the driver.");
            }
            DeviceRequests.addExtension(info, HOST_RESET, stack);
        }
        enableHostReset(info, stack);
        if (offersStatistics(gpu)) {
            coreFeatures(info, stack).pipelineStatisticsQuery(true);
        }
    }

    /** Vulkan forbids a chain that has both of these structs. */
    private static void enableHostReset(VkDeviceCreateInfo info, MemoryStack stack) {
        var all = chained(
                info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, VkPhysicalDeviceVulkan12Features::create);
        var single = chained(
                info,
                VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES,
                VkPhysicalDeviceHostQueryResetFeatures::create);
        if (all.isPresent()) {
            all.get().hostQueryReset(true);
        } else if (single.isPresent()) {
            single.get().hostQueryReset(true);
        } else {
            info.pNext(VkPhysicalDeviceHostQueryResetFeatures.calloc(stack)
                    .sType$Default()
                    .hostQueryReset(true));
        }
    }

    private static VkPhysicalDeviceFeatures coreFeatures(VkDeviceCreateInfo info, MemoryStack stack) {
        var inChain = chained(info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, VkPhysicalDeviceFeatures2::create);
        if (inChain.isPresent()) {
            return inChain.get().features();
        }
        VkPhysicalDeviceFeatures given = info.pEnabledFeatures();
        VkPhysicalDeviceFeatures copy = VkPhysicalDeviceFeatures.calloc(stack);
        info.pEnabledFeatures(given == null ? copy : copy.set(given));
        return copy;
    }
}
