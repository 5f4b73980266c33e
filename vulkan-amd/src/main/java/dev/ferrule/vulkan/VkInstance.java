package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_API_VERSION_1_0;

import dev.ferrule.system.Pointer;
import dev.ferrule.vulkan.internal.FunctionLookup;
import java.util.Set;

/** A {@code VkInstance}, with the addresses of its functions. It must not be used after {@code vkDestroyInstance}. */
public class VkInstance extends Pointer.Default {
    private final VKCapabilitiesInstance capabilities;
    private final long getDeviceProcAddr;

    /**
     * Wraps a handle, and looks up the functions of its version and extensions.
     *
     * @param handle what {@code vkCreateInstance} wrote
     * @param ci what {@code vkCreateInstance} was given. It is not kept
     */
    public VkInstance(long handle, VkInstanceCreateInfo ci) {
        super(handle);
        VkApplicationInfo application = ci.pApplicationInfo();
        int apiVersion =
                application == null || application.apiVersion() == 0 ? VK_API_VERSION_1_0 : application.apiVersion();
        FunctionLookup functions = new FunctionLookup(VK.getInstanceProcAddr(), handle);
        Set<String> flags = EnabledFlags.of(apiVersion, ci.ppEnabledExtensionNames());
        OfferedExtensions.addTo(flags, handle, functions, ci.ppEnabledLayerNames());
        capabilities = new VKCapabilitiesInstance(functions, flags, apiVersion);
        getDeviceProcAddr = functions.applyAsLong("vkGetDeviceProcAddr");
    }

    /** {@return the instance's version, extensions and functions} */
    public VKCapabilitiesInstance getCapabilities() {
        return capabilities;
    }

    FunctionLookup functionsOf(long device) {
        return new FunctionLookup(getDeviceProcAddr, device);
    }
}
