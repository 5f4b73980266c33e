package dev.ferrule.vulkan;

import dev.ferrule.system.Pointer;

/** A dispatchable handle that uses its device's functions. */
abstract class DeviceChild extends Pointer.Default {
    private final VkDevice device;

    /** A handle has no owner that could die, so each command is spared the liveness check. */
    private final long handle;

    /** The device's, kept here to save each command a load. */
    private final VKCapabilitiesDevice capabilities;

    DeviceChild(long handle, VkDevice device) {
        super(handle);
        this.handle = handle;
        this.device = device;
        this.capabilities = device.getCapabilities();
    }

    @Override
    public long address() {
        return handle;
    }

    /** {@return the device that it belongs to} */
    public VkDevice getDevice() {
        return device;
    }

    /** {@return the device's version, extensions and functions} */
    public VKCapabilitiesDevice getCapabilities() {
        return capabilities;
    }

    /** {@return the instance's version, extensions and functions} */
    public VKCapabilitiesInstance getCapabilitiesInstance() {
        return device.getCapabilitiesInstance();
    }
}
