package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.util.VulkanException.check;
import static java.util.Objects.requireNonNull;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDebugUtilsObjectNameInfoEXT;
import dev.ferrule.vulkan.VkDevice;

/** Names objects for the validation layer's messages and for graphics debuggers. */
public final class DebugNames {
    private DebugNames() {}

    /**
     * Names an object. Without {@code VK_EXT_debug_utils} on the instance it does nothing, so the call can stay in a
     * release.
     *
     * @param device the object's device
     * @param objectType its type, such as {@code VK_OBJECT_TYPE_PIPELINE}
     * @param handle its handle, which is the {@code address()} of a device, queue or command buffer
     * @param name the name
     * @throws IllegalArgumentException if the handle is {@code VK_NULL_HANDLE}
     * @throws VulkanException if Vulkan refuses
     */
    public static void set(VkDevice device, int objectType, long handle, String name) {
        requireNonNull(name, "name");
        if (handle == VK_NULL_HANDLE) {
            throw new IllegalArgumentException("Cannot name VK_NULL_HANDLE \"" + name + "\". Create the object first.");
        }
        if (!device.getCapabilitiesInstance().VK_EXT_debug_utils) {
            return;
        }
        try (MemoryStack stack = stackPush()) {
            VkDebugUtilsObjectNameInfoEXT info = VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                    .sType$Default()
                    .objectType(objectType)
                    .objectHandle(handle)
                    .pObjectName(stack.UTF8(name));
            check(vkSetDebugUtilsObjectNameEXT(device, info), "vkSetDebugUtilsObjectNameEXT");
        }
    }
}
