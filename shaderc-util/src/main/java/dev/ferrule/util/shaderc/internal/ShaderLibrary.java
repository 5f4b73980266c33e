package dev.ferrule.util.shaderc.internal;

import dev.ferrule.internal.library.InstallFolders;
import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.internal.library.NativesJar;
import dev.ferrule.system.Platform;
import java.util.List;

/** A library of this module. LWJGL's natives jar for shaderc holds them all, as one file. */
abstract class ShaderLibrary extends NativeLibrary {
    static {
        CoreCheck.run();
    }

    private static final NativesJar JAR = new NativesJar("shaderc", "shaderc");

    private final String packageName;

    /** @param packageName what conda-forge and Homebrew both call it */
    ShaderLibrary(String key, String title, String packageName) {
        super(key, title);
        this.packageName = packageName;
    }

    @Override
    protected final NativesJar nativesJar(Platform platform) {
        return JAR;
    }

    @Override
    protected final List<String> installFolders(Platform platform) {
        return InstallFolders.sdkAndHomebrew("VULKAN_SDK", platform);
    }

    @Override
    protected final String remedy(Platform platform) {
        return "Add the dependency " + JAR.coordinates() + ", or install " + packageName + " from "
                + (platform == Platform.MACOSX ? "Homebrew." : "conda-forge.");
    }
}
