package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_VERBOSE_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static dev.ferrule.vulkan.VK10.VK_FALSE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackEXT;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import dev.ferrule.vulkan.VkInstance;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Brings the messages of layers and drivers to Java. The instance needs {@code VK_EXT_debug_utils}. Close the messenger
 * before destroying the instance.
 */
public final class DebugMessenger implements AutoCloseable {
    private static final int ALL_TYPES = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT
            | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
            | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;

    /**
     * One message, which may be kept.
     *
     * @param level {@code ERROR} or {@code WARNING}; {@code DEBUG} for Vulkan's "info", and {@code TRACE} for "verbose"
     * @param types its {@code VK_DEBUG_UTILS_MESSAGE_TYPE_…_BIT_EXT}s
     * @param id the rule that was broken, such as {@code VUID-VkFenceCreateInfo-flags-parameter}, or empty
     * @param text what happened
     */
    public record Message(Level level, int types, String id, String text) {
        @Override
        public String toString() {
            return id.isEmpty() ? text : "[" + id + "] " + text;
        }
    }

    private final VkInstance instance;
    private final long handle;
    private final VkDebugUtilsMessengerCallbackEXT callback;
    private final AtomicBoolean closed = new AtomicBoolean();

    private DebugMessenger(VkInstance instance, long handle, VkDebugUtilsMessengerCallbackEXT callback) {
        this.instance = instance;
        this.handle = handle;
        this.callback = callback;
    }

    /**
     * Logs to the logger named {@code dev.ferrule.vulkan}, which by default prints warnings and errors.
     *
     * @param instance the instance to listen to
     * @return the messenger
     */
    public static DebugMessenger create(VkInstance instance) {
        return create(instance, System.getLogger("dev.ferrule.vulkan"));
    }

    /**
     * Logs the levels that a logger accepts now.
     *
     * @param instance the instance to listen to
     * @param logger where messages go
     * @return the messenger
     */
    public static DebugMessenger create(VkInstance instance, Logger logger) {
        Level lowest = logger.isLoggable(Level.TRACE)
                ? Level.TRACE
                : logger.isLoggable(Level.DEBUG) ? Level.DEBUG : Level.WARNING;
        return create(instance, lowest, message -> logger.log(message.level(), message.toString()));
    }

    /**
     * Passes messages to a listener, on the thread that caused them. What the listener throws is rethrown by the Vulkan
     * call that caused the message. The listener must not call Vulkan.
     *
     * @param instance the instance to listen to
     * @param lowest the least serious level wanted. Errors are always passed
     * @param listener takes each message
     * @return the messenger
     */
    public static DebugMessenger create(VkInstance instance, Level lowest, Consumer<Message> listener) {
        requireNonNull(listener, "listener");
        int severities = severitiesFrom(lowest);
        VkDebugUtilsMessengerCallbackEXT callback =
                VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, _) -> {
                    listener.accept(message(severity, types, VkDebugUtilsMessengerCallbackDataEXT.create(data)));
                    return VK_FALSE;
                });
        try (MemoryStack stack = stackPush()) {
            VkDebugUtilsMessengerCreateInfoEXT info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(severities)
                    .messageType(ALL_TYPES)
                    .pfnUserCallback(callback);
            long handle = Handles.create(out -> vkCreateDebugUtilsMessengerEXT(instance, info, null, out));
            return new DebugMessenger(instance, handle, callback);
        } catch (RuntimeException failure) {
            callback.free();
            throw failure;
        }
    }

    /**
     * Stops the messages. A second call does nothing.
     *
     * @throws IllegalStateException if the instance is already destroyed
     */
    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            try {
                vkDestroyDebugUtilsMessengerEXT(instance, handle, null);
            } finally {
                callback.free();
            }
        }
    }

    private static int severitiesFrom(Level lowest) {
        int error = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
        int warning = error | VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
        int info = warning | VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT;
        return switch (lowest) {
            case ALL, TRACE -> info | VK_DEBUG_UTILS_MESSAGE_SEVERITY_VERBOSE_BIT_EXT;
            case DEBUG -> info;
            case INFO, WARNING -> warning;
            case ERROR, OFF -> error;
        };
    }

    private static Message message(int severity, int types, VkDebugUtilsMessengerCallbackDataEXT data) {
        // The loader reports each of its steps as "info", which would flood a logger's default level.
        Level level = switch (severity) {
            case VK_DEBUG_UTILS_MESSAGE_SEVERITY_VERBOSE_BIT_EXT -> Level.TRACE;
            case VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT -> Level.DEBUG;
            case VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT -> Level.WARNING;
            default -> Level.ERROR;
        };
        String id = requireNonNullElse(data.pMessageIdNameString(), "");
        return new Message(level, types, id, requireNonNullElse(data.pMessageString(), ""));
    }
}
