package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.VK_API_VERSION_1_0;

import dev.ferrule.vulkan.internal.FunctionLookup;
import java.util.Set;

/** A {@code VkInstance}, with the addresses of its functions. Any use throws after {@code vkDestroyInstance}. */
public class VkInstance extends Dispatchable {
    private final VKCapabilitiesInstance capabilities;
    private final long getDeviceProcAddr;

    /**
     * Wraps a handle, and looks up the functions of its version and extensions.
     *
     * @param handle what {@code vkCreateInstance} wrote
     * @param ci what {@code vkCreateInstance} was given. It is not kept
     */
    public VkInstance(long handle, VkInstanceCreateInfo ci) {
        super(handle, Root.of(Root.INSTANCE, handle));
        VkApplicationInfo application = ci.pApplicationInfo();
        int apiVersion =
                application == null || application.apiVersion() == 0 ? VK_API_VERSION_1_0 : application.apiVersion();
        FunctionLookup functions = new FunctionLookup(VK.getInstanceProcAddr(), handle);
        Set<String> flags = EnabledFlags.of(apiVersion, ci.ppEnabledExtensionNames());
        OfferedExtensions.addTo(flags, handle, functions, ci.ppEnabledLayerNames());
        capabilities = new VKCapabilitiesInstance(functions, flags, apiVersion);
        getDeviceProcAddr = functions.applyAsLong("vkGetDeviceProcAddr");
    }

    /**
     * {@return the handle} Another library can create objects with it, so from now on Ferrule no longer refuses this
     * instance's surfaces and messengers that were destroyed.
     */
    @Override
    public long address() {
        long handle = super.address();
        domain.share();
        return handle;
    }

    /** {@return the instance's version, extensions and functions} */
    public VKCapabilitiesInstance getCapabilities() {
        return capabilities;
    }

    FunctionLookup functionsOf(long device) {
        return new FunctionLookup(getDeviceProcAddr, device);
    }
}
