package dev.ferrule.vulkan.internal;

import static dev.ferrule.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES;
import static dev.ferrule.vulkan.VK12.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES;

import dev.ferrule.vulkan.VKCapabilitiesDevice;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDeviceBufferDeviceAddressFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** Remembers which devices have the {@code bufferDeviceAddress} feature enabled, since Vulkan cannot be asked. */
public final class DeviceAddresses {
    /** Holds capabilities, not devices: a device equals any later one that gets its handle. */
    private static final Set<VKCapabilitiesDevice> ENABLED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private DeviceAddresses() {}

    /** Notes what a device was created with. */
    public static void note(VKCapabilitiesDevice device, VkDeviceCreateInfo info) {
        long core = Chains.find(info.pNext(), VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
        long single = Chains.find(info.pNext(), VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES);
        if ((core != 0 && VkPhysicalDeviceVulkan12Features.create(core).bufferDeviceAddress())
                || (single != 0
                        && VkPhysicalDeviceBufferDeviceAddressFeatures.create(single)
                                .bufferDeviceAddress())) {
            ENABLED.add(device);
        }
    }

    /** Tells whether the feature was noted for a device. */
    public static boolean areEnabled(VkDevice device) {
        return ENABLED.contains(device.getCapabilities());
    }
}
