package dev.ferrule.vulkan.amd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.vulkan.ValidatedDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class OtherVendorTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void theProfilerNamesTheMissingExtension() {
        assertFalse(GpaProfiler.isSupported(vk.gpu));
        List<Executable> uses = List.of(
                () -> GpaProfiler.blocks(vk.gpu),
                () -> GpaProfiler.enable(vk.gpu, VkDeviceCreateInfo.calloc(vk.stack), vk.stack),
                () -> new GpaProfiler(vk.queue, vk.family));

        for (Executable use : uses) {
            String message =
                    assertThrows(UnsupportedOperationException.class, use).getMessage();
            assertTrue(message.contains("VK_AMD_gpa_interface is missing"), message);
        }
    }

    @Test
    void namedCountersNameBothInterfacesAndTheWayToTimings() {
        assertFalse(CounterProfiler.isSupported(vk.gpu));
        String message = assertThrows(
                        UnsupportedOperationException.class, () -> new CounterProfiler(vk.queue, vk.family))
                .getMessage();

        assertTrue(message.contains("neither VK_KHR_performance_query nor VK_AMD_gpa_interface"), message);
        assertTrue(message.contains("FrameProfiler"), message);
    }

    @Test
    void theReportNamesEachMissingExtension() {
        AmdDeviceReport report = AmdDeviceReport.of(vk.gpu);

        assertTrue(report.shaderCore().isEmpty());
        assertEquals(
                List.of(
                        "  Missing extension         VK_AMD_shader_core_properties",
                        "  Missing extension         VK_AMD_shader_core_properties2",
                        "  Missing extension         VK_AMD_device_coherent_memory"),
                report.toString().lines().skip(1).toList());
    }
}
