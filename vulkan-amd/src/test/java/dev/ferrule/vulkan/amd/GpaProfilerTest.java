package dev.ferrule.vulkan.amd;

import static dev.ferrule.vulkan.AMDGpaInterface.*;
import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.ferrule.vulkan.QueueGate;
import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDeviceGpaFeaturesAMD;
import dev.ferrule.vulkan.VkPhysicalDeviceVulkan12Features;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.VulkanException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpaProfilerTest {
    private static final PerfCounter WAVES = new PerfCounter(VK_GPA_PERF_BLOCK_SQ_AMD, 1, 4);
    private static final PerfCounter ABSENT = new PerfCounter(VK_GPA_PERF_BLOCK_RPB_AMD, 0, 1);

    @RegisterExtension
    final SimulatedAmd amd = SimulatedAmd.ownDriver();

    @Test
    void blocksComeWithTheirLimits() {
        List<PerfBlock> blocks = GpaProfiler.blocks(amd.gpu);

        assertTrue(GpaProfiler.isSupported(amd.gpu));
        assertEquals(
                List.of("CPF", "SPI", "SQ", "TA", "TCP", "GRBM", "RPB", "GL1C", "GL2C", "DF_MALL", "SQ_WGP"),
                blocks.stream().map(PerfBlock::name).toList());
        assertEquals(new PerfBlock(VK_GPA_PERF_BLOCK_GL2C_AMD, 8, 255, 4), blocks.get(8));
    }

    @Test
    void eachSampleGetsItsOwnTimeAndCounts() {
        PerfCounter highest = new PerfCounter(VK_GPA_PERF_BLOCK_TA_AMD, 15, 225);

        Profile profile = profile(List.of(highest, WAVES, highest), pass -> {
            amd.sample(pass, "small", 3);
            vkCmdDispatch(pass.commandBuffer(), 100, 1, 1);
            amd.sample(pass, "large", 40);
        });

        assertEquals("""
                Sample  Figure            Value
                small   time (ns)          8000
                        TA[15].225   3008015225
                        SQ[1].4      3006001004
                large   time (ns)         45000
                        TA[15].225  40008015225
                        SQ[1].4     40006001004
                """, profile.toTable());
        assertEquals(2, profile.passCount());
    }

    @Test
    void countersThatDoNotFitTogetherTakeMorePasses() {
        PerfBlock textures = GpaProfiler.blocks(amd.gpu).get(3);
        List<PerfCounter> counters = new ArrayList<>(List.of(WAVES));
        IntStream.range(0, 5).forEach(event -> counters.addAll(textures.counters(event)));
        List<Integer> passes = new ArrayList<>();

        Profile profile = profile(counters, pass -> {
            passes.add(pass.index());
            amd.sample(pass, "work", 7);
        });

        assertEquals(List.of(0, 1, 2, 3), passes);
        assertEquals(81, profile.counters().size());
        for (PerfCounter counter : counters) {
            long expected =
                    7_000_000_000L + counter.blockType() * 1_000_000L + counter.instance() * 1000L + counter.eventId();
            assertEquals(expected, profile.samples().getFirst().value(counter), counter.toString());
        }
    }

    @Test
    void timingsAloneTakeOnePassWithSteadyClocks() {
        Profile profile = profile(List.of(), pass -> {
            assertEquals(VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD, amd.clockMode());
            amd.sample(pass, "work", 1);
        });

        assertEquals(1, profile.passCount());
        assertTrue(profile.hasSteadyClocks());
        assertEquals(6000, profile.samples().getFirst().nanoseconds());
        assertEquals(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD, amd.clockMode());
    }

    @Test
    void clocksAreSetOnceAndStayUntilTheLastProfilerCloses() {
        try (GpaProfiler first = new GpaProfiler(amd.queue, amd.family)) {
            first.profile(List.of(), pass -> {});
            first.profile(List.of(), pass -> {});
            assertTrue(profile(List.of(), pass -> {}).hasSteadyClocks());

            assertEquals(VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD, amd.clockMode());
            assertEquals(1, amd.get("ClockCallCount"));
        }
        assertEquals(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD, amd.clockMode());
    }

    @Test
    void clocksThatCannotBeSetAreTriedOnceAndCostNoFigure() {
        amd.steer("FailClocks", 1);
        try (GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family)) {
            profiler.profile(List.of(), pass -> {});
            Profile profile = profiler.profile(List.of(WAVES), pass -> amd.sample(pass, "work", 3));

            assertFalse(profile.hasSteadyClocks());
            assertEquals(3_006_001_004L, profile.samples().getFirst().value(WAVES));
        }
        assertEquals(1, amd.get("ClockCallCount"));
    }

    @Test
    void clocksThatCannotBeRestoredCostNoFigure() {
        Profile profile = profile(List.of(WAVES), pass -> {
            amd.steer("FailClocks", 1);
            amd.sample(pass, "work", 3);
        });

        assertEquals(3_006_001_004L, profile.samples().getFirst().value(WAVES));
        assertEquals(VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD, amd.clockMode());
        amd.steer("FailClocks", 0);
        profile(List.of(), pass -> {});
    }

    @Test
    void aCounterOf32BitsThatWrapsIsStillRight() {
        PerfCounter narrow = new PerfCounter(VK_GPA_PERF_BLOCK_SQ_WGP_AMD, 2, 1);

        Profile profile = profile(List.of(narrow), pass -> amd.sample(pass, "work", 3));

        assertEquals(3_049_002_001L, profile.samples().getFirst().value(narrow));
    }

    @Test
    void theInstancesOfDfMallShareItsSlots() {
        List<PerfCounter> sixteen = GpaProfiler.blocks(amd.gpu).get(9).counters(5);

        Profile profile = profile(sixteen, pass -> amd.sample(pass, "work", 1));

        assertEquals(3, profile.passCount());
        assertEquals(1_048_015_005L, profile.samples().getFirst().value(sixteen.getLast()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            6; 2; 0; SQ[2].0: the instance must be from 0 to 1
            6; -1; 0; the instance must be from 0 to 1
            6; 0; 501; SQ[0].501: the event must be from 0 to 500
            11; 0; 0; TCC[0].0: this device has no such block. Choose from [CPF
            999; 0; 0; BLOCK_999[0].0
            """)
    void aCounterPastTheLimitsIsRefusedBeforeAnythingRuns(int block, int instance, int event, String message) {
        List<PerfCounter> badThenGood = List.of(new PerfCounter(block, instance, event), WAVES);

        assertFails(IllegalArgumentException.class, () -> profile(badThenGood, pass -> fail("ran")), message);
    }

    @Test
    void aCounterThatTheDriverDropsIsNoticed() {
        assertFails(
                IllegalStateException.class,
                () -> profile(List.of(ABSENT, WAVES), pass -> amd.sample(pass, "work", 1)),
                "1 of 2 values");

        // The layer reports the drop that a real driver would keep quiet about.
        assertEquals(1, amd.messages.size());
        amd.messages.clear();
    }

    @Test
    void aCounterThatTheDriverRefusesIsNamed() {
        assertFails(
                VulkanException.class,
                () -> profile(List.of(ABSENT), pass -> amd.sample(pass, "work", 1)),
                "[RPB[0].1] failed with VK_ERROR_UNKNOWN");
    }

    @Test
    void anExceptionInTheWorkLeavesNoSessionAndSparesTheProfiler() {
        RuntimeException failure = new ArithmeticException();
        try (GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family)) {
            Consumer<GpaProfiler.Pass> throwing = pass -> pass.sample("work", () -> {
                throw failure;
            });

            assertSame(
                    failure, assertThrows(ArithmeticException.class, () -> profiler.profile(List.of(WAVES), throwing)));

            assertEquals(0, amd.liveSessions());
            assertEquals(
                    1,
                    profiler.profile(List.of(WAVES), pass -> amd.sample(pass, "work", 1))
                            .samples()
                            .size());
        }
    }

    @Test
    void resultsThatNeverComeTimeOut() {
        amd.steer("StallSessions", 1);
        try (GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family, Duration.ofMillis(50))) {
            assertThrows(
                    ProfilerTimeoutException.class,
                    () -> profiler.profile(List.of(), pass -> amd.sample(pass, "work", 1)));

            vkQueueWaitIdle(amd.queue);
        }
        assertEquals(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD, amd.clockMode());
    }

    @Test
    void aPassThatIsStillRunningIsNotDestroyed() {
        VkDeviceCreateInfo info = amd.deviceInfo()
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(amd.stack)
                        .sType$Default()
                        .timelineSemaphore(true));
        GpaProfiler.enable(amd.gpu, info, amd.stack);
        VkDevice device = amd.open(info);
        VkQueue queue = Handles.getQueue(device, amd.family, 0);
        QueueGate gate = new QueueGate(queue);
        GpaProfiler profiler = new GpaProfiler(queue, amd.family, Duration.ofMillis(20));

        assertThrows(
                ProfilerTimeoutException.class,
                () -> profiler.profile(List.of(), pass -> pass.sample("idle", () -> {})));
        assertThrows(ProfilerTimeoutException.class, profiler::close);

        gate.open();
        profiler.close();
    }

    @Test
    void passesMustRecordTheSameSamples() {
        assertFails(
                IllegalStateException.class,
                () -> profile(List.of(WAVES), pass -> amd.sample(pass, "run " + pass.index(), 1)),
                "Pass 1 recorded the samples [run 1], but pass 0 recorded [run 0]");
    }

    @Test
    void samplesDoNotNestOrOutliveTheirPass() {
        List<GpaProfiler.Pass> kept = new ArrayList<>();
        profile(List.of(), kept::add);

        assertFails(IllegalStateException.class, kept.getFirst()::commandBuffer, "This pass is over");
        assertFails(
                IllegalStateException.class,
                () -> profile(List.of(), pass -> pass.sample("outer", () -> amd.sample(pass, "inner", 1))),
                "\"inner\" inside \"outer\"");
    }

    @Test
    void aClosedOrBusyProfilerRefuses() {
        GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family);

        var busy =
                assertThrows(IllegalStateException.class, () -> profiler.profile(List.of(), pass -> profiler.close()));
        assertTrue(busy.getMessage().contains("in the middle"), busy.getMessage());
        profiler.close();
        assertFails(IllegalStateException.class, () -> profiler.profile(List.of(), pass -> {}), "closed");
    }

    @Test
    void aDeviceOpenedWithoutTheExtensionSaysHowToEnableIt() {
        VkQueue plain = Handles.getQueue(amd.open(amd.deviceInfo()), amd.family, 0);

        assertFails(
                UnsupportedOperationException.class, () -> new GpaProfiler(plain, amd.family), "GpaProfiler.enable");
        assertFails(IllegalArgumentException.class, () -> new GpaProfiler(amd.queue, 9), "queue family");
    }

    @Test
    void enablingTwiceAddsNothingMore() {
        VkDeviceCreateInfo info = amd.deviceInfo();

        GpaProfiler.enable(amd.gpu, info, amd.stack);
        GpaProfiler.enable(amd.gpu, info, amd.stack);

        assertEquals(1, info.enabledExtensionCount());
        assertEquals(0, VkPhysicalDeviceGpaFeaturesAMD.create(info.pNext()).pNext());
    }

    private Profile profile(List<PerfCounter> counters, Consumer<GpaProfiler.Pass> work) {
        try (GpaProfiler profiler = new GpaProfiler(amd.queue, amd.family)) {
            return profiler.profile(counters, work);
        }
    }

    /** However a profile fails, the clocks are restored and no session is left. */
    private <T extends Throwable> T assertFails(Class<T> type, Executable call, String message) {
        T failure = assertThrows(type, call);
        assertTrue(String.valueOf(failure.getMessage()).contains(message), failure.getMessage());
        assertEquals(VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD, amd.clockMode());
        assertEquals(0, amd.liveSessions());
        return failure;
    }
}
