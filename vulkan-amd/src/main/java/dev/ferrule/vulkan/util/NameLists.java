package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkExtensionProperties;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the names of layers and extensions between Java's lists and Vulkan's arrays. */
final class NameLists {
    private NameLists() {}

    static PointerBuffer encode(List<String> names, MemoryStack stack) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        for (String name : names) {
            pointers.put(stack.UTF8(name));
        }
        return pointers.flip();
    }

    static List<String> decode(@Nullable PointerBuffer pointers) {
        List<String> names = new ArrayList<>();
        for (int i = 0; pointers != null && i < pointers.limit(); i++) {
            names.add(memUTF8(pointers.get(i)));
        }
        return names;
    }

    static List<String> of(VkExtensionProperties.Buffer extensions) {
        List<String> names = new ArrayList<>();
        for (VkExtensionProperties extension : extensions) {
            names.add(extension.extensionNameString());
        }
        return names;
    }
}
