package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.vulkan.internal.FunctionLookup;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the device extensions that an instance's physical devices offer. Their physical-device functions may be called
 * before any device enables them. The loader hands out an address for each even when no driver has it, and calling
 * that one aborts the process, so the address alone says nothing.
 *
 * <p>The calls are raw because the instance has no capabilities yet.
 */
final class OfferedExtensions {
    private OfferedExtensions() {}

    static void addTo(Set<String> flags, long instance, FunctionLookup functions, @Nullable PointerBuffer layers) {
        long listDevices = functions.applyAsLong("vkEnumeratePhysicalDevices");
        long listExtensions = functions.applyAsLong("vkEnumerateDeviceExtensionProperties");
        if (listDevices == NULL || listExtensions == NULL) {
            return;
        }
        try (Scratch scratch = Scratch.open()) {
            long count = scratch.zeroed(Integer.BYTES);
            if ((int) Downcall.call(listDevices, instance, count, NULL) < 0) {
                return;
            }
            long devices = scratch.zeroed((long) Long.BYTES * Raw.getInt(count));
            int found = (int) Downcall.call(listDevices, instance, count, devices) < 0 ? 0 : Raw.getInt(count);
            for (long i = 0; i < found; i++) {
                long device = Raw.getLong(devices + i * Long.BYTES);
                add(flags, listExtensions, device, NULL);
                for (int layer = 0; layers != null && layer < layers.limit(); layer++) {
                    add(flags, listExtensions, device, layers.get(layer));
                }
            }
        }
    }

    private static void add(Set<String> flags, long listExtensions, long device, long layerName) {
        try (Scratch scratch = Scratch.open()) {
            long count = scratch.zeroed(Integer.BYTES);
            if ((int) Downcall.call(listExtensions, device, layerName, count, NULL) < 0) {
                return;
            }
            long list = scratch.zeroed((long) VkExtensionProperties.SIZEOF * Raw.getInt(count));
            int found = (int) Downcall.call(listExtensions, device, layerName, count, list) < 0 ? 0 : Raw.getInt(count);
            for (long i = 0; i < found; i++) {
                // One copy of the whole field is quicker at start-up than asking C for each length.
                long name = list + i * VkExtensionProperties.SIZEOF + VkExtensionProperties.EXTENSIONNAME;
                String field =
                        Text.ASCII.decode(name, VK10.VK_MAX_EXTENSION_NAME_SIZE).concat("\0");
                flags.add(field.substring(0, field.indexOf(0)));
            }
        }
    }
}
