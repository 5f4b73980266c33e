package dev.ferrule.vulkan.internal;

import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MAJOR;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MINOR;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_PATCH;

import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;

/** The Vulkan loader. */
public final class VulkanLibrary extends NativeLibrary {
    /** The only one. */
    public static final VulkanLibrary INSTANCE = new VulkanLibrary();

    private VulkanLibrary() {
        super(
                "vulkan",
                "the Vulkan loader",
                "Install a GPU driver with Vulkan (Debian: libvulkan1 and mesa-vulkan-drivers; macOS: the Vulkan SDK).");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        if (platform == Platform.WINDOWS) {
            return List.of("vulkan-1.dll");
        }
        if (platform == Platform.MACOSX) {
            return List.of("libvulkan.1.dylib", "/usr/local/lib/libvulkan.1.dylib", "libMoltenVK.dylib");
        }
        return List.of("libvulkan.so.1", "libvulkan.so");
    }

    @Override
    protected String version(SharedLibrary library) {
        int version = FunctionLookup.global(library).instanceVersion();
        return VK_API_VERSION_MAJOR(version) + "." + VK_API_VERSION_MINOR(version) + "."
                + VK_API_VERSION_PATCH(version);
    }
}
