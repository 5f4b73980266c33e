package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_PERF_BLOCK_SQ_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD;
import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_SQ_SHADER_STAGE_PS_BIT_AMD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GpaCountersTest {
    /** What the layer's workload.h comes to for ten work groups. */
    static final Map<String, Double> TEN_GROUPS = Map.ofEntries(
            Map.entry("GPU active cycles", 10_000.0),
            Map.entry("Waves", 640.0),
            Map.entry("VALU Instructions", 800_000.0),
            Map.entry("SALU Instructions", 112_000.0),
            Map.entry("VMEM Load Instructions", 12_800.0),
            Map.entry("SMEM Load Instructions", 6_400.0),
            Map.entry("VMEM Store Instructions", 3_200.0),
            Map.entry("LDS Instructions", 9_600.0),
            Map.entry("GDS Instructions", 30.0),
            Map.entry("VALU Busy", 40.0),
            Map.entry("SALU Busy", 5.0),
            Map.entry("Memory unit busy", 30.0),
            Map.entry("LDS bank conflict cycles", 70.0 / 224),
            Map.entry("VRAM read size", 46_400.0),
            Map.entry("VRAM write size", 25_920.0),
            Map.entry("L0 cache hit ratio", 90.0),
            Map.entry("L1 cache hit ratio", 50.0),
            Map.entry("L2 cache hit ratio", 75.0),
            Map.entry("L2 cache requests", 2_000.0),
            Map.entry("L2 cache misses", 500.0));

    @RegisterExtension
    final SimulatedAmd amd = SimulatedAmd.ownDriver();

    @ParameterizedTest
    @CsvSource({"0x731F, ''", "0x73BF, ''", "0x744C, ''", "0x7550, GDS Instructions;L1 cache hit ratio"})
    void eachGenerationsEventsGiveTheSameFigures(int deviceId, String lacking) {
        amd.steer("SetDeviceId", deviceId);
        Map<String, Double> expected = new HashMap<>(TEN_GROUPS);
        expected.keySet().removeAll(Set.of(lacking.split(";")));

        try (CounterProfiler profiler = new CounterProfiler(amd.queue, amd.family)) {
            List<String> all = profiler.counters().stream().map(Counter::name).toList();
            CounterProfile profile = profiler.profile(all, pass -> amd.sample(pass, "work", 10));

            assertEquals(expected, profile.samples().getFirst().values());
        }
    }

    @Test
    void theTableHasUnitsAndMarksWhatOnlyOneSourceGives() {
        try (CounterProfiler profiler = new CounterProfiler(amd.queue, amd.family)) {
            CounterProfile profile = profiler.profile(List.of("waves", "VALU Busy", "WAVES"), pass -> {
                amd.sample(pass, "work", 10);
                pass.sample("=idle", () -> {});
            });

            assertEquals("""
                    Sample  Figure           Value
                    work    time (ns)        15000
                            Waves              640
                            VALU Busy (%) *     40
                    =idle   time (ns)         5000
                            Waves                0
                            VALU Busy (%) *    n/a
                    * Only one source gives this formula for this GPU.
                    """, profile.toTable());
            assertEquals(
                    "sample,nanoseconds,Waves,VALU Busy (%)\r\nwork,15000,640,40\r\n'=idle,5000,0,\r\n",
                    profile.toCsv());
            assertEquals(640, profile.samples().getFirst().value("waves"));
            assertThrows(
                    IllegalArgumentException.class,
                    () -> profile.samples().getFirst().value("SALU Busy"));
        }
    }

    @Test
    void aStageLimitsWhatTheShadersCount() {
        List<String> names = List.of("Waves", "L2 cache requests");
        Consumer<GpaProfiler.Pass> work = pass -> amd.sample(pass, "work", 10);
        try (CounterProfiler profiler = new CounterProfiler(amd.queue, amd.family)) {
            CounterProfile compute = profiler.profile(names, VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD, work);
            CounterProfile pixels = profiler.profile(names, VK_GPA_SQ_SHADER_STAGE_PS_BIT_AMD, work);

            assertEquals(640, compute.samples().getFirst().value("Waves"));
            assertEquals(
                    Map.of("Waves", 0.0, "L2 cache requests", 2000.0),
                    pixels.samples().getFirst().values());
            assertThrows(IllegalArgumentException.class, () -> profiler.profile(names, 0, work));
        }
    }

    /** The second is an id of RDNA 2, on a GPU that has the blocks of RDNA 3. */
    @ParameterizedTest
    @ValueSource(ints = {0x66AF, 0x73DF})
    void aGpuOfUnknownGenerationHasNoNamesButKeepsItsNumbers(int deviceId) {
        amd.steer("SetDeviceId", deviceId);

        assertFalse(CounterProfiler.isSupported(amd.gpu));
        String message = assertThrows(
                        UnsupportedOperationException.class, () -> new CounterProfiler(amd.queue, amd.family))
                .getMessage();
        assertTrue(message.contains("generation of PCI device 0x" + Integer.toHexString(deviceId)), message);
        PerfCounter raw = new PerfCounter(VK_GPA_PERF_BLOCK_SQ_AMD, 0, 20);
        try (GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family)) {
            Profile profile = profiler.profile(List.of(raw), pass -> amd.sample(pass, "work", 1));
            assertEquals(1_006_000_020L, profile.samples().getFirst().value(raw));
        }
    }

    @Test
    void anUnknownNameIsRefusedWithTheChoices() {
        try (CounterProfiler profiler = new CounterProfiler(amd.queue, amd.family)) {
            String message = assertThrows(
                            IllegalArgumentException.class,
                            () -> profiler.profile(List.of("Waves", "Wives"), pass -> fail("ran")))
                    .getMessage();

            assertTrue(message.contains("no counter \"Wives\". Choose from [GPU active cycles, Waves"), message);
        }
    }
}
