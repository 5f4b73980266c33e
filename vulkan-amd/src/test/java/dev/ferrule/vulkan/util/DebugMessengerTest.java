package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.EXTDebugUtils.*;
import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.*;

import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.DebugMessenger.Message;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DebugMessengerTest {
    private static final int INFO = VK_DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT;
    private static final int GENERAL = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;

    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void validationErrorArrivesWithItsRule() {
        VkFenceCreateInfo info =
                VkFenceCreateInfo.calloc(vk.stack).sType$Default().flags(0x4000);

        vk.create(VK10::vkCreateFence, info, VK10::vkDestroyFence);

        Message message = vk.messages.removeFirst();
        assertEquals(Level.ERROR, message.level());
        assertEquals(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT, message.types());
        assertEquals("VUID-VkFenceCreateInfo-flags-parameter", message.id());
        assertTrue(message.text().contains("vkCreateFence"), message.text());
    }

    @Test
    void listenerGetsItsLevelsUntilItIsClosed() {
        List<Message> heard = new ArrayList<>();
        DebugMessenger messenger = DebugMessenger.create(vk.instance, Level.DEBUG, heard::add);

        send(VK_DEBUG_UTILS_MESSAGE_SEVERITY_VERBOSE_BIT_EXT, "too quiet");
        send(INFO, "heard");
        messenger.close();
        messenger.close();
        send(INFO, "too late");

        assertEquals(List.of(new Message(Level.DEBUG, GENERAL, "", "heard")), heard);
    }

    @Test
    void loggerGetsTheTextAsItIs() {
        Logger logger = mock(Logger.class);
        when(logger.isLoggable(Level.DEBUG)).thenReturn(true);

        try (var _ = DebugMessenger.create(vk.instance, logger)) {
            send(INFO, "{0} isn't 100%");
        }

        verify(logger).log(Level.DEBUG, "{0} isn't 100%");
    }

    @Test
    void listenersExceptionComesOutOfTheVulkanCall() {
        try (var _ = DebugMessenger.create(vk.instance, Level.DEBUG, message -> {
            throw new UnsupportedOperationException(message.text());
        })) {
            assertEquals(
                    "boom",
                    assertThrows(UnsupportedOperationException.class, () -> send(INFO, "boom"))
                            .getMessage());
        }
    }

    @Test
    void instanceWithoutTheExtensionSaysWhatToEnable() {
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_0, List.of(), List.of());

        String message = assertThrows(IllegalStateException.class, () -> DebugMessenger.create(instance))
                .getMessage();

        vkDestroyInstance(instance, null);
        assertTrue(message.contains("VK_EXT_debug_utils"), message);
    }

    private void send(int severity, String text) {
        var data = VkDebugUtilsMessengerCallbackDataEXT.calloc(vk.stack).sType$Default();
        vkSubmitDebugUtilsMessageEXT(vk.instance, severity, GENERAL, data.pMessage(vk.stack.UTF8(text)));
    }
}
