package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_API_VERSION_1_0;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.SharedLibrary;
import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether an instance's commands may skip the JVM's transition into C. That ends the process if C then calls Java, so
 * they do only while nothing in the instance can.
 */
final class QuickCommands {
    static final QuickCommands NEVER = new QuickCommands(false);

    /** Through these, a driver or the loader can call the program. */
    private static final Set<String> CALLING_BACK = Set.of(
            "VK_EXT_debug_utils",
            "VK_EXT_debug_report",
            "VK_EXT_device_memory_report",
            "VK_EXT_device_address_binding_report",
            "VK_LUNARG_direct_driver_loading");

    /** It only orders the physical devices. */
    private static final String HARMLESS_LAYER = "VK_LAYER_MESA_device_select";

    /** Not volatile: a command can meet callbacks only through an object that its thread was handed afterwards. */
    boolean allowed;

    private QuickCommands(boolean allowed) {
        this.allowed = allowed;
    }

    static QuickCommands ofInstance(VkInstanceCreateInfo info, long allocator) {
        // A loader that is no library may be written in Java.
        boolean safe = allocator == 0
                && VK.getFunctionProvider() instanceof SharedLibrary
                && !callsBack(info.ppEnabledExtensionNames());
        return safe ? new QuickCommands(true) : NEVER;
    }

    static QuickCommands ofDevice(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        QuickCommands instance = gpu.root.quick;
        return instance.allowed && !callsBack(info.ppEnabledExtensionNames()) && !mayHaveLayers(gpu) ? instance : NEVER;
    }

    static void noteAllocator(@Nullable Dispatchable parent, long allocator) {
        if (allocator != 0 && parent != null) {
            parent.root.quick.allowed = false;
        }
    }

    private static boolean callsBack(@Nullable PointerBuffer extensions) {
        return !Collections.disjoint(EnabledFlags.of(VK_API_VERSION_1_0, extensions), CALLING_BACK);
    }

    /** The loader lists the layers that are active, whether the program, the environment or they themselves asked. */
    private static boolean mayHaveLayers(VkPhysicalDevice gpu) {
        if (gpu.getCapabilities().vkEnumerateDeviceLayerProperties == 0) {
            return true;
        }
        try (Scratch scratch = Scratch.open()) {
            long count = scratch.of(1);
            long layer = scratch.zeroed(VkLayerProperties.SIZEOF);
            return VK10.nvkEnumerateDeviceLayerProperties(gpu, count, layer) != VK_SUCCESS
                    || (Raw.getInt(count) != 0
                            && !HARMLESS_LAYER.equals(MemoryUtil.memUTF8(layer + VkLayerProperties.LAYERNAME)));
        }
    }
}
