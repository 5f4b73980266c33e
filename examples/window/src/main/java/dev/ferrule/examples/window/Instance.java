package dev.ferrule.examples.window;

import static dev.ferrule.examples.window.Results.check;
import static dev.ferrule.examples.window.Results.newHandle;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTDebugUtils.*;
import static dev.ferrule.vulkan.VK13.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.nio.IntBuffer;

/** A Vulkan 1.3 instance that prints the validation layer's messages, where the layer is installed. */
final class Instance implements AutoCloseable {
    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";

    private final VkDebugUtilsMessengerCallbackEXT printer =
            VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
                System.out.println(
                        VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
                return VK_FALSE;
            });
    private final VkInstance handle;
    private final long messenger;

    Instance(PointerBuffer extensions) {
        try (MemoryStack stack = stackPush()) {
            var messages = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback(printer);
            var info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(messages)
                    .pApplicationInfo(
                            VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3))
                    .ppEnabledExtensionNames(stack.mallocPointer(extensions.remaining() + 1)
                            .put(extensions)
                            .put(stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME))
                            .flip());
            if (hasValidation(stack)) {
                info.ppEnabledLayerNames(stack.pointers(stack.UTF8(VALIDATION)));
                System.out.println("Validation is on.");
            }
            PointerBuffer created = stack.mallocPointer(1);
            check(vkCreateInstance(info, null, created));
            VkInstance instance = new VkInstance(created.get(0), info);
            handle = instance;
            messenger = newHandle(out -> vkCreateDebugUtilsMessengerEXT(instance, messages, null, out));
        }
    }

    VkInstance handle() {
        return handle;
    }

    private static boolean hasValidation(MemoryStack stack) {
        IntBuffer count = stack.mallocInt(1);
        check(vkEnumerateInstanceLayerProperties(count, null));
        VkLayerProperties.Buffer layers = VkLayerProperties.malloc(count.get(0), stack);
        check(vkEnumerateInstanceLayerProperties(count, layers));
        return layers.stream().anyMatch(layer -> layer.layerNameString().equals(VALIDATION));
    }

    @Override
    public void close() {
        vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
        vkDestroyInstance(handle, null);
        printer.free();
    }
}
