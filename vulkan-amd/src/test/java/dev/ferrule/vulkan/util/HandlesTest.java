package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.system.Platform;
import dev.ferrule.vulkan.*;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class HandlesTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void everyGivenFeatureIsEnabled() {
        VkDevice device = Handles.createDevice(
                vk.gpu,
                vk.family,
                List.of(),
                VkPhysicalDeviceFeatures.calloc(vk.stack).pipelineStatisticsQuery(true),
                VkPhysicalDeviceVulkan12Features.calloc(vk.stack)
                        .sType$Default()
                        .hostQueryReset(true),
                VkPhysicalDeviceVulkan13Features.calloc(vk.stack)
                        .sType$Default()
                        .privateData(true));

        // The validation layer objects to each of these unless its feature is on.
        var poolInfo = VkQueryPoolCreateInfo.calloc(vk.stack).sType$Default().queryCount(1);
        poolInfo.queryType(VK_QUERY_TYPE_PIPELINE_STATISTICS).pipelineStatistics(1);
        long pool = Handles.create(out -> vkCreateQueryPool(device, poolInfo, null, out));
        vkResetQueryPool(device, pool, 0, 1);
        var slotInfo = VkPrivateDataSlotCreateInfo.calloc(vk.stack).sType$Default();
        long slot = Handles.create(out -> vkCreatePrivateDataSlot(device, slotInfo, null, out));

        vkDestroyPrivateDataSlot(device, slot, null);
        vkDestroyQueryPool(device, pool, null);
        vkDestroyDevice(device, null);
        assertEquals(List.of(), vk.messages);
    }

    @Test
    void featureInAStructThatTheDriverDoesNotKnowIsNamed() {
        var known = VkPhysicalDeviceVulkan13Features.calloc(vk.stack).sType$Default();
        var unknown = VkPhysicalDeviceTileShadingFeaturesQCOM.calloc(vk.stack).sType$Default();

        String message = refusal(
                VK_ERROR_FEATURE_NOT_PRESENT,
                () -> Handles.createDevice(
                        vk.gpu, vk.family, List.of(), known.dynamicRendering(true), unknown.tileShading(true)));

        assertTrue(message.contains("lacks VkPhysicalDeviceTileShadingFeaturesQCOM.tileShading. "), message);
    }

    @Test
    void featuresThatVulkanRefusesAreNamedAlongTheChain() {
        var core = VkPhysicalDeviceFeatures2.calloc(vk.stack).sType$Default();
        core.features().robustBufferAccess(true).sparseResidency16Samples(true);
        var queue = VkDeviceQueueCreateInfo.calloc(1, vk.stack).sType$Default();
        var info = VkDeviceCreateInfo.calloc(vk.stack)
                .sType$Default()
                .pNext(core)
                .pNext(VkPhysicalDeviceVulkan11Features.calloc(vk.stack)
                        .sType$Default()
                        .protectedMemory(true))
                .pQueueCreateInfos(queue.queueFamilyIndex(vk.family).pQueuePriorities(vk.stack.floats(1)));

        String message = refusal(VK_ERROR_FEATURE_NOT_PRESENT, () -> Handles.createDevice(vk.gpu, info));

        assertTrue(
                message.contains("lacks VkPhysicalDeviceFeatures.sparseResidency16Samples,"
                        + " VkPhysicalDeviceVulkan11Features.protectedMemory. "),
                message);
        vk.messages.clear();
    }

    @Test
    void structThatHoldsNoFeaturesIsRefused() {
        String message = assertThrows(
                        IllegalArgumentException.class,
                        () -> Handles.createDevice(vk.gpu, vk.family, List.of(), VkSubmitInfo.calloc(vk.stack)))
                .getMessage();

        assertTrue(message.startsWith("VkSubmitInfo is not"), message);
    }

    @Test
    void onlyTheMissingExtensionIsNamed() {
        String instance = refusal(
                VK_ERROR_EXTENSION_NOT_PRESENT,
                () -> Handles.createInstance(
                        VK_API_VERSION_1_1, List.of(), List.of("VK_EXT_debug_utils", "VK_KHR_swapchain")));
        String device = refusal(
                VK_ERROR_EXTENSION_NOT_PRESENT,
                () -> Handles.createDevice(vk.gpu, vk.family, List.of("VK_KHR_maintenance1", "VK_KHR_none")));

        assertTrue(instance.contains("offers VK_KHR_swapchain for an instance"), instance);
        assertTrue(device.contains("lacks VK_KHR_none. "), device);
        vk.messages.clear();
    }

    @Test
    void remediesFitThePlatform() {
        assertTrue(CreationFailures.driverRemedy(Platform.MACOSX).contains("MoltenVK"));
        assertTrue(CreationFailures.driverRemedy(Platform.LINUX).contains("mesa-vulkan-drivers"));
        assertFalse(CreationFailures.driverRemedy(Platform.WINDOWS).contains("Debian"));
        assertFalse(CreationFailures.validationLayerRemedy(Platform.WINDOWS).contains("Debian"));
    }

    @Test
    void bufferWithADeviceAddressGetsFittingMemory() {
        var features = VkPhysicalDeviceVulkan12Features.calloc(vk.stack).sType$Default();
        var queues = VkDeviceQueueCreateInfo.calloc(1, vk.stack).sType$Default().pQueuePriorities(vk.stack.floats(1));
        var deviceInfo = VkDeviceCreateInfo.calloc(vk.stack).sType$Default().pQueueCreateInfos(queues);
        var handle = vk.stack.mallocPointer(1);
        VulkanException.check(
                vkCreateDevice(vk.gpu, deviceInfo.pNext(features.bufferDeviceAddress(true)), null, handle));
        VkDevice device = new VkDevice(handle.get(0), vk.gpu, deviceInfo);
        var info = VkBufferCreateInfo.calloc(vk.stack).sType$Default();
        info.size(64).usage(VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT);
        long buffer = Handles.create(out -> vkCreateBuffer(device, info, null, out));

        long memory = DeviceMemory.allocateForBuffer(device, buffer, 0);

        var query = VkBufferDeviceAddressInfo.calloc(vk.stack).sType$Default();
        assertNotEquals(0, vkGetBufferDeviceAddress(device, query.buffer(buffer)));
        vkDestroyBuffer(device, buffer, null);
        vkFreeMemory(device, memory, null);
        vkDestroyDevice(device, null);
    }

    @Test
    void debugNameShowsInValidationMessages() {
        long buffer = vk.hostBuffer(16, VK_BUFFER_USAGE_TRANSFER_DST_BIT).handle();

        DebugNames.set(vk.device, VK_OBJECT_TYPE_BUFFER, buffer, "terrain");
        vk.run(commands -> vkCmdFillBuffer(commands, buffer, 0, 400, 0));

        assertTrue(vk.messages.removeFirst().text().contains("terrain"));
        vk.messages.clear();
        assertThrows(IllegalArgumentException.class, () -> DebugNames.set(vk.device, VK_OBJECT_TYPE_BUFFER, 0, "x"));
    }

    private static String refusal(int result, Executable call) {
        VulkanException failure = assertThrows(VulkanException.class, call);
        assertEquals(result, failure.result());
        return failure.getMessage();
    }
}
