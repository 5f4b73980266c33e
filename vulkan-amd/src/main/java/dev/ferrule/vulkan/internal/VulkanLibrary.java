package dev.ferrule.vulkan.internal;

import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MAJOR;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MINOR;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_PATCH;

import dev.ferrule.internal.library.InstallFolders;
import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.internal.library.NativesJar;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Vulkan loader. */
public final class VulkanLibrary extends NativeLibrary {
    static {
        CoreCheck.run();
    }

    /** The only one. */
    public static final VulkanLibrary INSTANCE = new VulkanLibrary();

    private VulkanLibrary() {
        super("vulkan", "the Vulkan loader");
    }

    @Override
    protected List<String> fileNames(Platform platform) {
        if (platform == Platform.WINDOWS) {
            return List.of("vulkan-1.dll");
        }
        if (platform == Platform.MACOSX) {
            return List.of("libvulkan.1.dylib", "libMoltenVK.dylib");
        }
        return List.of("libvulkan.so.1", "libvulkan.so");
    }

    @Override
    protected @Nullable NativesJar nativesJar(Platform platform) {
        return platform == Platform.MACOSX ? moltenVk() : null;
    }

    private static NativesJar moltenVk() {
        return new NativesJar("vulkan", "MoltenVK");
    }

    @Override
    protected List<String> installFolders(Platform platform) {
        return InstallFolders.sdkAndHomebrew("VULKAN_SDK", platform);
    }

    @Override
    protected String remedy(Platform platform) {
        return switch (platform) {
            case WINDOWS -> "Install your GPU's driver from its maker, which includes the loader.";
            case MACOSX ->
                "Add the dependency " + moltenVk().coordinates() + ", or run: brew install vulkan-loader molten-vk.";
            default -> "Install the loader and a driver (Debian: libvulkan1 and mesa-vulkan-drivers).";
        };
    }

    @Override
    protected String version(SharedLibrary library) {
        int version = FunctionLookup.global(library).instanceVersion();
        return VK_API_VERSION_MAJOR(version) + "." + VK_API_VERSION_MINOR(version) + "."
                + VK_API_VERSION_PATCH(version);
    }
}
