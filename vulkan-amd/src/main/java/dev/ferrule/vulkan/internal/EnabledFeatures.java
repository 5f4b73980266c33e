package dev.ferrule.vulkan.internal;

import static dev.ferrule.vulkan.VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
import static dev.ferrule.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES;
import static dev.ferrule.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES;
import static dev.ferrule.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;

import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDeviceBufferDeviceAddressFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceHostQueryResetFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** The features of a device that helpers depend on. They are remembered, since Vulkan cannot be asked. */
public record EnabledFeatures(boolean bufferDeviceAddress, boolean hostQueryReset, boolean pipelineStatisticsQuery) {
    /** By owner: all wrappers of a device share it, and a later device with the same handle has another. */
    private static final Map<Owner, EnabledFeatures> BY_DEVICE = Collections.synchronizedMap(new WeakHashMap<>());

    /** Notes what {@code vkCreateDevice} has just accepted. */
    public static void note(Owner device, long info) {
        long chain = VkDeviceCreateInfo.npNext(info);
        long core = Chains.find(chain, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
        long address = Chains.find(chain, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES);
        long reset = Chains.find(chain, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES);
        long chained = Chains.find(chain, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2);
        long basic = chained != 0
                ? chained + VkPhysicalDeviceFeatures2.FEATURES
                : Raw.getLong(info + VkDeviceCreateInfo.PENABLEDFEATURES);
        BY_DEVICE.put(
                device,
                new EnabledFeatures(
                        isSet(core, VkPhysicalDeviceVulkan12Features.BUFFERDEVICEADDRESS)
                                || isSet(address, VkPhysicalDeviceBufferDeviceAddressFeatures.BUFFERDEVICEADDRESS),
                        isSet(core, VkPhysicalDeviceVulkan12Features.HOSTQUERYRESET)
                                || isSet(reset, VkPhysicalDeviceHostQueryResetFeatures.HOSTQUERYRESET),
                        isSet(basic, VkPhysicalDeviceFeatures.PIPELINESTATISTICSQUERY)));
    }

    /** Empty for a device that another library created. */
    public static Optional<EnabledFeatures> of(VkDevice device) {
        return Optional.ofNullable(BY_DEVICE.get(Args.owner(device)));
    }

    private static boolean isSet(long struct, int offset) {
        return struct != 0 && Raw.getInt(struct + offset) != 0;
    }
}
