package dev.ferrule.vulkan.internal;

import dev.ferrule.internal.library.Binding;
import dev.ferrule.internal.library.NativeLibrary;
import java.util.List;

/** Tells the diagnosis command about the Vulkan loader. */
public final class VulkanBinding implements Binding {
    /** For {@link java.util.ServiceLoader}. */
    public VulkanBinding() {}

    @Override
    public String name() {
        return "Vulkan";
    }

    @Override
    public List<NativeLibrary> libraries() {
        return List.of(VulkanLibrary.INSTANCE);
    }
}
