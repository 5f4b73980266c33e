package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AmdDeviceReportTest {
    @RegisterExtension
    final SimulatedAmd amd = SimulatedAmd.ownDriver();

    @Test
    void theReportHasTheCoreTheMemoryAndThePipeline() {
        AmdDeviceReport report = AmdDeviceReport.of(amd.device, amd.pipeline, VK_SHADER_STAGE_COMPUTE_BIT);

        assertEquals(List.of(), report.missingExtensions());
        assertEquals(OptionalInt.of(56), report.activeComputeUnits());
        assertEquals(
                800, report.shaderStatistics().get(VK_SHADER_STAGE_COMPUTE_BIT).numPhysicalSgprs());
        assertEquals("""
                  Shader engines            2
                  Shader arrays per engine  3
                  Compute units per array   10
                  SIMDs per compute unit    4
                  Wavefronts per SIMD       20
                  Wavefront size            64
                  SGPRs per SIMD            800
                  SGPRs per wavefront       16 to 104, in steps of 8
                  VGPRs per SIMD            512
                  VGPRs per wavefront       12 to 256, in steps of 6
                  Active compute units      56
                  Coherent memory types     [1]
                  Shader                    VK_SHADER_STAGE_COMPUTE_BIT
                    VGPRs used              24 of 256
                    SGPRs used              18 of 104
                    LDS bytes used          1024 of 65536
                    Scratch bytes used      48
                    Work-group size         64 x 2 x 1
                """.lines().toList(), report.toString().lines().skip(1).toList());
    }

    @Test
    void shaderInfoThatIsOfferedButNotEnabledIsNamed() {
        AmdDeviceReport report =
                AmdDeviceReport.of(amd.open(amd.deviceInfo()), amd.pipeline, VK_SHADER_STAGE_COMPUTE_BIT);

        assertEquals(List.of("VK_AMD_shader_info"), report.missingExtensions());
        assertTrue(report.toString().contains("not enabled"), report.toString());
    }

    @Test
    void aNullPipelineNeverReachesTheDriver() {
        assertThrows(
                IllegalArgumentException.class,
                () -> AmdDeviceReport.of(amd.device, VK_NULL_HANDLE, VK_SHADER_STAGE_COMPUTE_BIT));
    }
}
