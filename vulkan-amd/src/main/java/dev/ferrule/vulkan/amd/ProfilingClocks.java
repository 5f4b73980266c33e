package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.vkSetGpaDeviceClockModeAMD;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkGpaDeviceClockModeInfoAMD;
import dev.ferrule.vulkan.util.VulkanNames;
import java.lang.System.Logger.Level;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * One profiler's hold on steady clocks. The driver's call fails without root on Linux, and on Windows after some dozens
 * of uses, so it is made once and a failure is no error.
 */
final class ProfilingClocks {
    /** The mode belongs to the device, so the first profiler to close must not take it from the others. */
    @SuppressWarnings("IdentityHashMapUsage")
    private static final Map<VkDevice, Integer> HOLDERS = new IdentityHashMap<>();

    private final VkDevice device;
    private boolean mayTry;
    private boolean held;

    ProfilingClocks(VkDevice device, boolean hasClockModes) {
        this.device = device;
        this.mayTry = hasClockModes;
    }

    /** Returns whether the clocks are steady. */
    boolean hold() {
        synchronized (HOLDERS) {
            if (mayTry && (HOLDERS.containsKey(device) || setMode(VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD, "set"))) {
                HOLDERS.merge(device, 1, Integer::sum);
                held = true;
            }
            mayTry = false;
            return held;
        }
    }

    void release() {
        synchronized (HOLDERS) {
            if (held && HOLDERS.computeIfPresent(device, (_, count) -> count > 1 ? count - 1 : null) == null) {
                setMode(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD, "leave");
            }
            held = false;
        }
    }

    private boolean setMode(int mode, String verb) {
        var info = VkGpaDeviceClockModeInfoAMD.create().sType$Default().clockMode(mode);
        int result = vkSetGpaDeviceClockModeAMD(device, info);
        if (result != VK_SUCCESS) {
            System.getLogger(GpaProfiler.class.getName())
                    .log(
                            Level.WARNING,
                            "Cannot " + verb + " the GPU's profiling clock mode: " + VulkanNames.result(result)
                                    + ". On Linux that needs root, and on Windows a reboot may help.");
        }
        return result == VK_SUCCESS;
    }
}
