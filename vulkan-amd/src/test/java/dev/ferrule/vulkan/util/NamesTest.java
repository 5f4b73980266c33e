package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.vulkan.KHRSwapchain;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void valuesHaveTheirCurrentNameAndNotAnAlias() {
        assertEquals("VK_FORMAT_R8G8B8A8_UNORM", VulkanNames.format(37));
        assertEquals("VK_ERROR_OUT_OF_POOL_MEMORY", VulkanNames.result(-1000069000));
        assertEquals("VK_GPA_PERF_BLOCK_SQ_AMD", VulkanNames.gpaPerfBlockAMD(6));
        assertEquals("STD_VIDEO_H264_PROFILE_IDC_HIGH", VulkanNames.stdVideoH264ProfileIdc(100));
    }

    @Test
    void unknownValueIsSpelledAsANumber() {
        assertEquals("VkResult(-77)", VulkanNames.result(-77));
        assertEquals("VK_QUEUE_GRAPHICS_BIT | 0x80000000", VulkanNames.queueFlags(0x80000001));
    }

    @Test
    void masksListTheirBitsUnlessTheWholeHasAName() {
        assertEquals("VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_TRANSFER_BIT", VulkanNames.queueFlags(5));
        assertEquals("0", VulkanNames.queueFlags(0));
        assertEquals("VK_CULL_MODE_NONE", VulkanNames.cullModeFlags(0));
        assertEquals("VK_SHADER_STAGE_ALL_GRAPHICS", VulkanNames.shaderStageFlags(0x1F));
        assertEquals(
                "VK_ACCESS_2_HOST_READ_BIT | VK_ACCESS_2_SHADER_SAMPLED_READ_BIT",
                VulkanNames.accessFlags2(0x1_0000_2000L));
    }

    @Test
    void checkThrowsOnlyForErrors() {
        int outOfDate = KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;

        VulkanException failure =
                assertThrows(VulkanException.class, () -> VulkanException.check(outOfDate, "Presenting"));

        assertEquals("Presenting failed with VK_ERROR_OUT_OF_DATE_KHR", failure.getMessage());
        assertEquals(outOfDate, failure.result());
        assertEquals(VK_INCOMPLETE, VulkanException.check(VK_INCOMPLETE));
        assertEquals(VK_SUCCESS, VulkanException.check(VK_SUCCESS));
    }
}
