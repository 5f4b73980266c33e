package dev.ferrule.vulkan;

/** A dispatchable handle that uses its device's functions. */
abstract class DeviceChild extends Dispatchable {
    private final VkDevice device;

    /** The device's, kept here to save each command a load. */
    private final VKCapabilitiesDevice capabilities;

    DeviceChild(String kind, long handle, VkDevice device) {
        super(handle, device.root, device.root.child(kind, handle));
        this.device = device;
        this.capabilities = device.getCapabilities();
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
