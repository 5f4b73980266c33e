import org.jspecify.annotations.NullMarked;

/** Vulkan 1.0 to 1.4 and every extension, with helpers and GPU profilers. */
@NullMarked
module dev.ferrule.vulkan {
    requires transitive dev.ferrule;
    requires static org.jspecify;

    exports dev.ferrule.vulkan;
    exports dev.ferrule.vulkan.amd;
    exports dev.ferrule.vulkan.profiler;
    exports dev.ferrule.vulkan.util;
    exports dev.ferrule.vulkan.video;

    provides dev.ferrule.internal.library.Binding with
            dev.ferrule.vulkan.internal.VulkanBinding;
}
