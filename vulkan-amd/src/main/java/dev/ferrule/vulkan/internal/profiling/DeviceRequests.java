package dev.ferrule.vulkan.internal.profiling;

import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkBaseInStructure;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import java.util.Optional;
import java.util.function.LongFunction;

/** Adds to what a device's create info asks for, and keeps what is there. */
public final class DeviceRequests {
    private DeviceRequests() {}

    public static void addExtension(VkDeviceCreateInfo info, String extension, MemoryStack stack) {
        PointerBuffer enabled = info.ppEnabledExtensionNames();
        PointerBuffer names = stack.mallocPointer(info.enabledExtensionCount() + 1);
        while (enabled != null && enabled.hasRemaining()) {
            long name = enabled.get();
            if (memUTF8(name).equals(extension)) {
                return;
            }
            names.put(name);
        }
        info.ppEnabledExtensionNames(names.put(stack.UTF8(extension)).flip());
    }

    /** Finds a struct in the chain, which may hold each kind only once. */
    public static <T> Optional<T> chained(VkDeviceCreateInfo info, int sType, LongFunction<T> view) {
        for (var link = VkBaseInStructure.createSafe(info.pNext()); link != null; link = link.pNext()) {
            if (link.sType() == sType) {
                return Optional.of(view.apply(link.address()));
            }
        }
        return Optional.empty();
    }
}
