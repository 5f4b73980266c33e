package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_ERROR_EXTENSION_NOT_PRESENT;
import static dev.ferrule.vulkan.VK10.VK_ERROR_FEATURE_NOT_PRESENT;
import static dev.ferrule.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static dev.ferrule.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceProperties;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Platform;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkLayerProperties;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import java.util.List;
import java.util.stream.Stream;

/** Works out why an instance or a device was refused, and what to do about it. */
final class CreationFailures {
    private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

    private CreationFailures() {}

    static VulkanException ofInstance(int result, VkInstanceCreateInfo info) {
        String advice = switch (result) {
            case VK_ERROR_INCOMPATIBLE_DRIVER ->
                "The loader found no Vulkan driver that it can use. " + driverRemedy(Platform.get())
                        + restriction("VK_DRIVER_FILES", "VK_ICD_FILENAMES");
            case VK_ERROR_LAYER_NOT_PRESENT -> missingLayers(info);
            case VK_ERROR_EXTENSION_NOT_PRESENT -> missingExtensions(info);
            default -> "";
        };
        return new VulkanException(result, "vkCreateInstance", advice);
    }

    static VulkanException ofDevice(int result, VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        List<String> lacking = switch (result) {
            case VK_ERROR_FEATURE_NOT_PRESENT -> Features.lackingAnywhere(gpu, info);
            case VK_ERROR_EXTENSION_NOT_PRESENT ->
                without(
                        NameLists.decode(info.ppEnabledExtensionNames()),
                        NameLists.of(Enumerations.enumerateDeviceExtensionProperties(gpu, null)));
            default -> List.of();
        };
        return lacking.isEmpty() ? new VulkanException(result, "vkCreateDevice") : lacks(result, gpu, lacking);
    }

    static VulkanException lacks(int result, VkPhysicalDevice gpu, List<String> lacking) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc(stack);
            vkGetPhysicalDeviceProperties(gpu, properties);
            return new VulkanException(
                    result,
                    "vkCreateDevice",
                    properties.deviceNameString() + " lacks " + String.join(", ", lacking)
                            + ". Ask for less, update the driver, or use another device.");
        }
    }

    static String driverRemedy(Platform platform) {
        if (platform == Platform.WINDOWS) {
            return "Install the current graphics driver from your GPU's maker.";
        }
        if (platform == Platform.MACOSX) {
            return "Install MoltenVK, with the Vulkan SDK or with: brew install molten-vk";
        }
        return "Install your GPU's driver, or Mesa's, which also runs without a GPU (Debian, Ubuntu and Fedora:"
                + " mesa-vulkan-drivers).";
    }

    static String validationLayerRemedy(Platform platform) {
        if (platform == Platform.WINDOWS) {
            return "install LunarG's Vulkan SDK";
        }
        if (platform == Platform.MACOSX) {
            return "install LunarG's Vulkan SDK or Homebrew's vulkan-validationlayers";
        }
        return "install it (Debian and Ubuntu: vulkan-validationlayers; Fedora: vulkan-validation-layers)";
    }

    private static String missingLayers(VkInstanceCreateInfo info) {
        List<String> asked = NameLists.decode(info.ppEnabledLayerNames());
        List<String> installed = Enumerations.enumerateInstanceLayerProperties().stream()
                .map(VkLayerProperties::layerNameString)
                .toList();
        List<String> missing = without(asked, installed);
        if (missing.isEmpty()) {
            return "The library of one of the layers " + asked
                    + " did not load. Set VK_LOADER_DEBUG=error,warn for the loader to say why.";
        }
        String remedy = missing.contains(VALIDATION_LAYER)
                ? validationLayerRemedy(Platform.get())
                : "put the folder of its manifest in VK_ADD_LAYER_PATH";
        return "The loader cannot find " + String.join(", ", missing) + ". Leave it out, or " + remedy
                + ". The installed layers are " + installed + "." + restriction("VK_LAYER_PATH");
    }

    private static String missingExtensions(VkInstanceCreateInfo info) {
        List<String> offered = NameLists.of(Enumerations.enumerateInstanceExtensionProperties(null));
        for (String layer : NameLists.decode(info.ppEnabledLayerNames())) {
            offered.addAll(NameLists.of(Enumerations.enumerateInstanceExtensionProperties(layer)));
        }
        List<String> missing = without(NameLists.decode(info.ppEnabledExtensionNames()), offered);
        return missing.isEmpty()
                ? ""
                : "No driver or enabled layer offers " + String.join(", ", missing)
                        + " for an instance. Leave it out; if it is a device extension, give it to createDevice.";
    }

    /** These variables hide everything that is installed in the usual places. */
    private static String restriction(String... variables) {
        return Stream.of(variables)
                .filter(variable -> System.getenv(variable) != null)
                .map(variable -> " " + variable + " limits the search to " + System.getenv(variable))
                .findFirst()
                .orElse("");
    }

    private static List<String> without(List<String> names, List<String> present) {
        return names.stream().filter(name -> !present.contains(name)).toList();
    }
}
