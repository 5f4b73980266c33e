package dev.ferrule.vulkan.internal.profiling;

import static dev.ferrule.vulkan.EXTHostQueryReset.vkResetQueryPoolEXT;
import static dev.ferrule.vulkan.VK12.vkResetQueryPool;

import dev.ferrule.vulkan.VkDevice;

/** Resets queries from the host, through Vulkan 1.2 or the extension. */
public final class HostReset {
    private HostReset() {}

    public static void reset(VkDevice device, long pool, int first, int count) {
        if (device.getCapabilities().Vulkan12) {
            vkResetQueryPool(device, pool, first, count);
        } else {
            vkResetQueryPoolEXT(device, pool, first, count);
        }
    }
}
