package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MAJOR;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_MINOR;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.raw.Checks;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out which flags of a capabilities class are true. */
final class EnabledFlags {
    private EnabledFlags() {}

    /** The extensions' names, and {@code Vulkan10} and so on up to the version. */
    static Set<String> of(int apiVersion, @Nullable PointerBuffer extensions) {
        Set<String> flags = new HashSet<>();
        int lastMinor = VK_API_VERSION_MAJOR(apiVersion) > 1 ? 9 : VK_API_VERSION_MINOR(apiVersion);
        for (int minor = 0; minor <= lastMinor; minor++) {
            // Not +, whose first use costs a program milliseconds.
            flags.add("Vulkan1".concat(Integer.toString(minor)));
        }
        for (int i = 0; extensions != null && i < extensions.limit(); i++) {
            flags.add(memUTF8(Checks.required(extensions.get(i), "an element of ppEnabledExtensionNames")));
        }
        return flags;
    }
}
