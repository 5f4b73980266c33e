package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD;
import static dev.ferrule.vulkan.VK10.*;
import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.ferrule.vulkan.QueueGate;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.util.Handles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class QueryCountersTest {
    private static final List<String> WAVES = List.of("Waves");

    @RegisterExtension
    final SimulatedAmd radv = SimulatedAmd.radv();

    @Test
    void theNamesOfAmdsOwnDriverGiveTheSameFiguresOverSeveralPasses() {
        List<String> shared = new ArrayList<>(GpaCountersTest.TEN_GROUPS.keySet());
        shared.retainAll(units().keySet());
        // RADV has other formulas for these two.
        shared.removeAll(List.of("SALU Busy", "VRAM write size"));

        CounterProfile profile = profile(shared, pass -> {
            radv.sample(pass, "one", 1);
            vkCmdDispatch(pass.commandBuffer(), 100, 1, 1);
            radv.sample(pass, "ten", 10);
        });

        assertFalse(GpaProfiler.isSupported(radv.gpu));
        assertEquals(14, shared.size());
        assertEquals(3, profile.passCount());
        assertEquals(64, profile.samples().getFirst().value("Waves"));
        CounterProfile.Sample ten = profile.samples().getLast();
        assertEquals("ten", ten.name());
        assertTrue(ten.nanoseconds() > 0);
        shared.forEach(name -> assertEquals(GpaCountersTest.TEN_GROUPS.get(name), ten.value(name), name));
    }

    @Test
    void unitsAreTheDriversButForItsMislabelledRatios() {
        Map<String, String> units = units();

        assertEquals(
                List.of("", "cycles", "%", "bytes", "%", "K"),
                List.of(
                                "Waves",
                                "GPU active cycles",
                                "VALU Busy",
                                "VRAM read size",
                                "L2 cache hit ratio",
                                "Temperature")
                        .stream()
                        .map(units::get)
                        .toList());
    }

    @Test
    void aCounterOfAWholeCommandBufferDoesNotWidenTheOthers() {
        CounterProfile profile =
                profile(List.of("Waves", "Command buffer work", "Render pass work", "Temperature"), pass -> {
                    radv.sample(pass, "work", 3);
                    vkCmdDispatch(pass.commandBuffer(), 100, 1, 1);
                });

        assertEquals(
                Map.of("Waves", 192.0, "Command buffer work", 103.0, "Render pass work", 3e9, "Temperature", 330.5),
                profile.samples().getFirst().values());
    }

    @Test
    void aCounterOfAWholeCommandBufferRefusesTwoSamples() {
        assertFails(
                IllegalArgumentException.class,
                () -> profile(List.of("Command buffer work"), pass -> {
                    radv.sample(pass, "first", 1);
                    radv.sample(pass, "second", 1);
                }),
                "one sample at a time");
    }

    @Test
    void aPassWithMoreSamplesIsRefusedAndTheLockGivenBack() {
        assertFails(
                IllegalStateException.class,
                () -> profile(WAVES, pass -> {
                    for (int i = 0; i <= pass.index(); i++) {
                        radv.sample(pass, "work", 1);
                    }
                }),
                "Pass 1 recorded the samples [work, work], but pass 0 recorded [work]");
    }

    @Test
    void aLockThatAnotherProfilerHoldsStopsCountersButNotTimings() {
        radv.steer("HoldLockElsewhere", 1);

        assertFails(ProfilerTimeoutException.class, () -> profile(WAVES, pass -> fail("ran")), "profiling lock");
        assertEquals(1, profile(List.of(), pass -> radv.sample(pass, "work", 1)).passCount());
    }

    @Test
    void aPassThatIsStillRunningKeepsItsObjectsAndTheLock() {
        VkDeviceCreateInfo info = radv.deviceInfo()
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(radv.stack)
                        .sType$Default()
                        .timelineSemaphore(true));
        CounterProfiler.enable(radv.gpu, info, radv.stack);
        VkQueue queue = Handles.getQueue(radv.open(info), radv.family, 0);
        QueueGate gate = new QueueGate(queue);
        CounterProfiler profiler = new CounterProfiler(queue, radv.family, Duration.ofMillis(20));

        assertFails(
                ProfilerTimeoutException.class,
                () -> profiler.profile(WAVES, pass -> pass.sample("idle", () -> {})),
                "Pass 0");
        assertFails(ProfilerTimeoutException.class, profiler::close, "still running");

        gate.open();
        profiler.close();
    }

    @Test
    void whatTheInterfaceCannotDoIsSaid() {
        VkQueue plain = Handles.getQueue(radv.open(radv.deviceInfo()), radv.family, 0);

        assertFails(
                UnsupportedOperationException.class,
                () -> new CounterProfiler(plain, radv.family),
                "CounterProfiler.enable");
        try (CounterProfiler profiler = new CounterProfiler(radv.queue, radv.family)) {
            assertFails(
                    UnsupportedOperationException.class,
                    () -> profiler.profile(WAVES, VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD, pass -> fail("ran")),
                    "all shader stages");
        }
    }

    @Test
    void shaderStatisticsComeFromThePipelinesExecutables() {
        AmdDeviceReport report = AmdDeviceReport.of(radv.device, radv.pipeline, VK_SHADER_STAGE_COMPUTE_BIT);

        assertEquals(List.of(), report.missingExtensions());
        assertEquals(
                List.of(new ShaderExecutable(
                        "Compute Shader",
                        VK_SHADER_STAGE_COMPUTE_BIT,
                        Map.of("SGPRs", 18L, "VGPRs", 24L, "LDS size", 1024L, "Occupancy", 0.75, "Spills", 0L))),
                report.executables());
        assertTrue(report.toString().contains("    VGPRs                   24\n"), report.toString());
        assertEquals(
                List.of(),
                AmdDeviceReport.of(radv.device, radv.pipeline, VK_SHADER_STAGE_VERTEX_BIT)
                        .executables());
        assertEquals(
                List.of("VK_KHR_pipeline_executable_properties"),
                AmdDeviceReport.of(radv.open(radv.deviceInfo()), radv.pipeline, VK_SHADER_STAGE_COMPUTE_BIT)
                        .missingExtensions());
    }

    private Map<String, String> units() {
        try (CounterProfiler profiler = new CounterProfiler(radv.queue, radv.family)) {
            return profiler.counters().stream().collect(toMap(Counter::name, Counter::unit));
        }
    }

    private CounterProfile profile(List<String> names, Consumer<GpaProfiler.Pass> work) {
        try (CounterProfiler profiler = new CounterProfiler(radv.queue, radv.family)) {
            return profiler.profile(names, work);
        }
    }

    private static void assertFails(Class<? extends Throwable> type, Executable call, String part) {
        String message = assertThrows(type, call).getMessage();
        assertTrue(message.contains(part), message);
    }
}
