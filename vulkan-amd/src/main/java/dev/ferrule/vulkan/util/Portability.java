package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.KHRGetPhysicalDeviceProperties2.VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME;
import static dev.ferrule.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static dev.ferrule.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static dev.ferrule.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static dev.ferrule.vulkan.VK11.VK_API_VERSION_1_1;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import java.util.List;

/** Adds what a portability driver, such as MoltenVK, needs. It works on copies, so the caller's structs stay as they are. */
final class Portability {
    private Portability() {}

    /** The loader hides such a driver from an instance that does not ask for it. */
    static VkInstanceCreateInfo enumerating(VkInstanceCreateInfo info, MemoryStack stack) {
        List<String> offered = NameLists.of(Enumerations.enumerateInstanceExtensionProperties(null));
        List<String> extensions = NameLists.decode(info.ppEnabledExtensionNames());
        VkInstanceCreateInfo copy = VkInstanceCreateInfo.calloc(stack).set(info);
        if (offered.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
            addOnce(extensions, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
            copy.flags(info.flags() | VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
        }
        // The device's extension depends on this one, which became part of Vulkan in 1.1.
        VkApplicationInfo application = info.pApplicationInfo();
        if ((application == null || application.apiVersion() < VK_API_VERSION_1_1)
                && offered.contains(VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME)) {
            addOnce(extensions, VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME);
        }
        return copy.ppEnabledExtensionNames(NameLists.encode(extensions, stack));
    }

    /** A device that offers {@code VK_KHR_portability_subset} must be created with it. */
    static VkDeviceCreateInfo withSubset(VkPhysicalDevice gpu, VkDeviceCreateInfo info, MemoryStack stack) {
        if (!PhysicalDevices.hasExtension(gpu, VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            return info;
        }
        List<String> extensions = NameLists.decode(info.ppEnabledExtensionNames());
        addOnce(extensions, VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        return VkDeviceCreateInfo.calloc(stack).set(info).ppEnabledExtensionNames(NameLists.encode(extensions, stack));
    }

    private static void addOnce(List<String> names, String name) {
        if (!names.contains(name)) {
            names.add(name);
        }
    }
}
