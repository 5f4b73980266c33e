package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.vulkan.VK14.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class CapabilitiesTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void flagsFollowTheVersionAndExtensionsThatWereEnabled() {
        VKCapabilitiesInstance instance = vk.instance.getCapabilities();
        VKCapabilitiesDevice device = vk.device.getCapabilities();

        assertTrue(instance.VK_EXT_debug_utils);
        assertFalse(instance.VK_KHR_surface);
        assertEquals(VK_API_VERSION_1_3, device.apiVersion);
        assertTrue(device.Vulkan10 && device.Vulkan13);
        assertFalse(device.Vulkan14 || device.VK_KHR_push_descriptor);
        assertEquals(vkGetDeviceProcAddr(vk.device, "vkCmdBeginRendering"), device.vkCmdBeginRendering);
        assertNotEquals(NULL, device.vkCmdBeginRendering);
        assertEquals(NULL, device.vkCmdPushDescriptorSetKHR);
        assertSame(device, vk.queue.getCapabilities());
        assertSame(instance, vk.queue.getCapabilitiesInstance());
    }

    @Test
    void deviceExtensionBringsItsFunctions() {
        VkDevice device = Handles.createDevice(vk.gpu, vk.family, List.of("VK_KHR_push_descriptor"));
        VKCapabilitiesDevice capabilities = device.getCapabilities();
        vkDestroyDevice(device, null);

        assertTrue(capabilities.VK_KHR_push_descriptor);
        assertNotEquals(NULL, capabilities.vkCmdPushDescriptorSetKHR);
    }

    @Test
    void missingFunctionNamesItselfAndWhatToEnable() {
        assertMissing(
                "vkGetGpaSessionStatusAMD",
                "VK_AMD_gpa_interface",
                () -> AMDGpaInterface.vkGetGpaSessionStatusAMD(vk.device, 1));
        assertMissing(
                "vkDestroySurfaceKHR", "VK_KHR_surface", () -> KHRSurface.vkDestroySurfaceKHR(vk.instance, 0, null));
        assertMissing(
                "vkUnmapMemory2",
                "1.4",
                () -> vkUnmapMemory2(
                        vk.device,
                        VkMemoryUnmapInfo.calloc(vk.stack).sType$Default().memory(1)));
    }

    @Test
    void physicalDeviceFunctionOfADeviceExtensionNeedsOnlyToBeOffered() {
        int[] domains = Enumerations.getPhysicalDeviceCalibrateableTimeDomainsEXT(vk.gpu);

        assertEquals(EXTCalibratedTimestamps.VK_TIME_DOMAIN_DEVICE_EXT, domains[0]);
        assertMissing(
                "vkGetPhysicalDeviceCooperativeVectorPropertiesNV",
                "VK_NV_cooperative_vector",
                () -> Enumerations.getPhysicalDeviceCooperativeVectorPropertiesNV(vk.gpu));
    }

    @Test
    void deviceFunctionOfAnInstanceExtensionComesFromTheInstance() {
        long buffer = vk.hostBuffer(4, VK_BUFFER_USAGE_TRANSFER_DST_BIT).handle();
        VkDebugUtilsObjectNameInfoEXT name = VkDebugUtilsObjectNameInfoEXT.calloc(vk.stack)
                .sType$Default()
                .objectType(VK_OBJECT_TYPE_BUFFER)
                .objectHandle(buffer)
                .pObjectName(vk.stack.UTF8("größe"));

        assertEquals(VK_SUCCESS, EXTDebugUtils.vkSetDebugUtilsObjectNameEXT(vk.device, name));
        vk.run(commands -> vkCmdFillBuffer(commands, buffer, 0, 400, 0));

        assertTrue(vk.messages.removeFirst().text().contains("größe"));
        vk.messages.clear();
    }

    @Test
    void instanceWithoutApplicationInfoIsVulkan10() {
        VkInstance instance =
                Handles.createInstance(VkInstanceCreateInfo.calloc(vk.stack).sType$Default());
        VKCapabilitiesInstance capabilities = instance.getCapabilities();
        vkDestroyInstance(instance, null);

        assertTrue(capabilities.Vulkan10);
        assertFalse(capabilities.Vulkan11);
        assertEquals(NULL, capabilities.vkGetPhysicalDeviceProperties2);
    }

    @Test
    void destroyingNoDeviceOrInstanceIsValid() {
        assertDoesNotThrow(() -> vkDestroyDevice(null, null));
        assertDoesNotThrow(() -> vkDestroyInstance(null, null));
    }

    private static void assertMissing(String function, String remedy, Executable call) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.contains(function) && message.contains(remedy), message);
    }
}
