package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.EXTDebugUtils.*;
import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.profiler.FrameReport.Frame;
import dev.ferrule.vulkan.profiler.FrameReport.ScopeStatistics;
import dev.ferrule.vulkan.profiler.FrameReport.Span;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.OneTimeCommands;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class FrameProfilerTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    private ProfiledDevice gpu;
    private FrameProfiler profiler;

    @BeforeEach
    void open() {
        gpu = new ProfiledDevice(
                vk.gpu,
                vk.stack,
                info -> info.pNext(VkPhysicalDeviceVulkan12Features.calloc(vk.stack)
                        .sType$Default()
                        .timelineSemaphore(true)));
        profiler = new FrameProfiler(gpu.queue, 0);
    }

    @AfterEach
    void close() {
        profiler.close();
        gpu.close();
    }

    @Test
    void moreWorkGivesALongerScopeAndAChildLiesInsideItsParent() {
        for (int frame = 0; frame < 9; frame++) {
            gpu.frame(profiler, commands -> {
                try (var _ = profiler.scope(commands, "frame")) {
                    dispatch(commands, "little", 1);
                    dispatch(commands, "much", 5000);
                }
            });
        }
        FrameReport report = finish();

        assertEquals(9, report.frames().size());
        long previousEnd = Long.MIN_VALUE;
        for (Frame frame : report.frames()) {
            Span parent = frame.spans().getFirst();
            Span little = parent.children().getFirst();
            Span much = parent.children().getLast();
            List<Long> times = List.of(
                    previousEnd,
                    parent.startNanos(),
                    little.startNanos(),
                    little.endNanos(),
                    much.startNanos(),
                    much.endNanos(),
                    parent.endNanos());
            assertEquals(times.stream().sorted().toList(), times);
            previousEnd = parent.endNanos();
        }
        List<ScopeStatistics> scopes = report.statistics();
        assertEquals(List.of(List.of("frame"), List.of("frame", "little"), List.of("frame", "much")), paths(report));
        assertTrue(scopes.get(2).medianNanos() > scopes.get(1).medianNanos(), report.toString());
    }

    @Test
    void nothingWaitsForAGpuThatIsHeldUp() {
        gpu.frame(profiler, commands -> dispatch(commands, "finished, and not read yet", 1));
        gpu.waitIdle();
        QueueGate gate = new QueueGate(gpu.queue);
        for (int frame = 0; frame < 40; frame++) {
            gpu.frame(profiler, commands -> dispatch(commands, "held up", 1));
            assertTrue(profiler.report().frames().size() <= 1);
        }

        gate.open();

        assertEquals(41, profiler.report().frames().size());
        assertEquals(0, profiler.report().droppedScopes());
    }

    @Test
    void threadsRecordAtOnceWhileThePoolsGrow() throws Exception {
        int threads = 4;
        int scopesEach = 700;
        try (ExecutorService workers = Executors.newFixedThreadPool(threads)) {
            for (int frame = 0; frame < 6; frame++) {
                Phaser together = new Phaser(threads);
                List<Future<VkCommandBuffer>> parts = new ArrayList<>();
                for (int thread = 0; thread < threads; thread++) {
                    String name = "thread " + thread;
                    parts.add(workers.submit(() -> gpu.record(VK_COMMAND_BUFFER_LEVEL_SECONDARY, commands -> {
                        together.arriveAndAwaitAdvance();
                        try (var _ = profiler.scope(commands, name)) {
                            for (int i = 0; i < scopesEach; i++) {
                                profiler.scope(commands, "inner").close();
                            }
                        }
                    })));
                }
                List<VkCommandBuffer> recorded = new ArrayList<>();
                for (Future<VkCommandBuffer> part : parts) {
                    recorded.add(part.get());
                }
                gpu.frame(profiler, commands -> recorded.forEach(part -> vkCmdExecuteCommands(commands, part)));
                gpu.waitIdle();
                assertEquals(frame + 1, profiler.report().frames().size());
            }
        }

        List<ScopeStatistics> scopes = finish().statistics();
        assertEquals(2 * threads, scopes.size());
        for (int thread = 0; thread < threads; thread++) {
            assertEquals(
                    List.of("thread " + thread, "inner"),
                    scopes.get(2 * thread + 1).path());
            assertEquals(6L * scopesEach, scopes.get(2 * thread + 1).runs());
        }
    }

    @Test
    void onlyTheLatestFramesAreKeptAndReusedQueriesGiveNewTimes() {
        profiler.close();
        profiler = new FrameProfiler(gpu.queue, 0, 50);
        for (int frame = 0; frame < 120; frame++) {
            String name = "scope " + frame;
            gpu.frame(profiler, commands -> dispatch(commands, name, 1));
        }
        FrameReport report = finish();

        assertEquals(
                LongStream.range(70, 120).boxed().toList(),
                report.frames().stream().map(Frame::number).toList());
        assertEquals(50, report.statistics().size());
        List<Long> starts = report.frames().stream()
                .map(frame -> frame.spans().getFirst().startNanos())
                .toList();
        assertEquals(starts.stream().distinct().sorted().toList(), starts);
    }

    @Test
    void aScopeWithStatisticsCountsItsOwnInvocations() {
        gpu.frame(profiler, commands -> {
            vkCmdDispatch(commands, 100, 1, 1);
            try (var _ = profiler.scopeWithStatistics(commands, "first")) {
                dispatch(commands, "plain", 3);
                assertFails(() -> profiler.scopeWithStatistics(commands, "nested"), "\"nested\", inside \"first\"");
            }
            try (var _ = profiler.scopeWithStatistics(commands, "second")) {
                vkCmdDispatch(commands, 5, 1, 1);
            }
        });
        List<Span> spans = finish().frames().getFirst().spans();

        assertEquals(
                List.of(3L * ProfiledDevice.GROUP_SIZE, 5L * ProfiledDevice.GROUP_SIZE),
                spans.stream()
                        .map(span -> span.pipelineStatistics().get("compute invocations"))
                        .toList());
        assertEquals(0, spans.getFirst().pipelineStatistics().get("fragment invocations"));
        assertEquals(Map.of(), spans.getFirst().children().getFirst().pipelineStatistics());
    }

    @Test
    void anUnclosedScopeIsNamedAndCostsNoOtherFigure() {
        gpu.submit(gpu.record(commands -> {
            dispatch(commands, "closed", 1);
            var _ = profiler.scope(commands, "forgotten");
        }));

        assertFails(profiler::endFrame, "scope \"forgotten\" still open");

        gpu.frame(profiler, commands -> dispatch(commands, "next frame", 1));
        FrameReport report = finish();
        assertEquals(List.of(List.of("closed"), List.of("next frame")), paths(report));
        assertEquals(1, report.droppedScopes());
    }

    @Test
    void scopesCloseInnermostFirstAndOnlyOnce() {
        gpu.frame(profiler, commands -> {
            FrameProfiler.Scope outer = profiler.scope(commands, "outer");
            FrameProfiler.Scope inner = profiler.scope(commands, "inner");
            assertFails(outer::close, "\"inner\" is still open");
            inner.close();
            inner.close();
            outer.close();
        });

        assertEquals(List.of(List.of("outer"), List.of("outer", "inner")), paths(finish()));
    }

    @Test
    void aLateCommandBufferCountsAndADiscardedOneIsDropped() {
        gpu.record(commands -> dispatch(commands, "discarded", 1));
        VkCommandBuffer late = gpu.record(commands -> dispatch(commands, "late", 1));
        profiler.endFrame();
        gpu.waitIdle();
        assertEquals(List.of(), profiler.report().frames());

        gpu.submit(late);
        for (int frame = 0; frame < 3; frame++) {
            profiler.endFrame();
        }
        gpu.waitIdle();

        FrameReport report = profiler.report();
        assertEquals(List.of(List.of("late")), paths(report));
        assertTrue(report.toTable().contains("Scopes without results: 1."), report.toTable());
    }

    @Test
    void switchedOffItRecordsNothingAndAnOpenScopeStillCloses() {
        gpu.frame(profiler, commands -> {
            try (var _ = profiler.scope(commands, "on")) {
                profiler.setEnabled(false);
                dispatch(commands, "off", 1);
                assertSame(profiler.scope(commands, "a"), profiler.scopeWithStatistics(commands, "b"));
            }
        });
        profiler.setEnabled(true);
        gpu.frame(profiler, commands -> dispatch(commands, "on again", 1));

        assertEquals(List.of(List.of("on"), List.of("on again")), paths(finish()));
        assertFails(profiler::endFrame, "closed");
    }

    @Test
    void scopesAreDebugLabels() {
        List<String> labels = new ArrayList<>();
        try (var callback = VkDebugUtilsMessengerCallbackEXT.create((_, _, data, _) -> {
            VkDebugUtilsMessengerCallbackDataEXT.create(data)
                    .pCmdBufLabels()
                    .forEach(label -> labels.add(label.pLabelNameString()));
            return VK_TRUE;
        })) {
            var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(vk.stack)
                    .sType$Default()
                    .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                    .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback(callback);
            long messenger = Handles.create(out -> vkCreateDebugUtilsMessengerEXT(vk.instance, info, null, out));
            gpu.frame(profiler, commands -> {
                dispatch(commands, "x".repeat(100_000), 1);
                try (var _ = profiler.scope(commands, "schatten\0ä")) {
                    // The layer's complaint about this carries the open labels.
                    vkCmdSetLineWidth(commands, 7);
                }
            });
            vkDestroyDebugUtilsMessengerEXT(vk.instance, messenger, null);
        }

        assertEquals(List.of("schatten ä"), labels);
        assertEquals(1, vk.messages.size());
        vk.messages.clear();
    }

    @Test
    void enablingKeepsTheUsersFeaturesWhereverTheyAre() {
        var direct = VkPhysicalDeviceFeatures.calloc(vk.stack).wideLines(true);
        var chained = VkPhysicalDeviceFeatures2.calloc(vk.stack).sType$Default().features(direct);

        for (boolean inChain : List.of(false, true)) {
            try (var other = new ProfiledDevice(
                            vk.gpu,
                            vk.stack,
                            inChain ? info -> info.pNext(chained) : info -> info.pEnabledFeatures(direct));
                    var timer = new FrameProfiler(other.queue, 0)) {
                other.frame(timer, commands -> {
                    try (var _ = timer.scopeWithStatistics(commands, "wide")) {
                        vkCmdSetLineWidth(commands, 7);
                    }
                });
            }
        }

        assertEquals(List.of(), vk.messages);
        assertFalse(direct.pipelineStatisticsQuery());
    }

    @Test
    void beforeVulkan12TheExtensionResetsTheQueries() {
        VkInstance instance =
                Handles.createInstance(VK_API_VERSION_1_1, List.of("VK_LAYER_KHRONOS_validation"), List.of());
        VkPhysicalDevice old = Enumerations.enumeratePhysicalDevices(instance).getFirst();
        VkDevice plain = Handles.createDevice(old, 0, List.of());
        String message = assertThrows(
                        UnsupportedOperationException.class, () -> new FrameProfiler(Handles.getQueue(plain, 0, 0), 0))
                .getMessage();
        vkDestroyDevice(plain, null);

        try (var other = new ProfiledDevice(old, vk.stack, _ -> {});
                var timer = new FrameProfiler(other.queue, 0)) {
            other.frame(timer, commands -> timer.scope(commands, "old").close());
            other.waitIdle();
            assertEquals(List.of(List.of("old")), paths(timer.report()));
            other.record(commands -> assertThrows(IllegalArgumentException.class, () -> profiler.scope(commands, "x")));
        }
        vkDestroyInstance(instance, null);
        assertTrue(message.contains("FrameProfiler.enable"), message);
    }

    @Test
    void aVulkan12DeviceWithoutTheFeatureIsRefused() {
        String message = assertThrows(UnsupportedOperationException.class, () -> new FrameProfiler(vk.queue, vk.family))
                .getMessage();

        assertTrue(message.contains("hostQueryReset") && message.contains("FrameProfiler.enable"), message);
    }

    @Test
    void withOnlyHostResetEnabledScopesAreTimedAndNotCounted() {
        var features = VkPhysicalDeviceVulkan12Features.calloc(vk.stack).sType$Default();
        VkDevice device = Handles.createDevice(vk.gpu, vk.family, List.of(), features.hostQueryReset(true));
        VkQueue queue = Handles.getQueue(device, vk.family, 0);
        FrameProfiler timer = new FrameProfiler(queue, vk.family);

        OneTimeCommands.run(
                queue,
                vk.family,
                Duration.ofMinutes(1),
                commands -> timer.scopeWithStatistics(commands, "plain").close());
        timer.close();
        vkDestroyDevice(device, null);

        assertEquals(
                Map.of(), timer.report().frames().getFirst().spans().getFirst().pipelineStatistics());
    }

    @Test
    void aProfiledDeviceStillRefusesDestroyedHandles() {
        gpu.frame(profiler, commands -> dispatch(commands, "work", 1));
        var info = VkFenceCreateInfo.calloc(vk.stack).sType$Default();
        long fence = Handles.create(out -> vkCreateFence(gpu.device, info, null, out));
        vkDestroyFence(gpu.device, fence, null);

        assertFails(() -> vkGetFenceStatus(gpu.device, fence), "vkDestroyFence");
    }

    private void dispatch(VkCommandBuffer commands, String name, int groups) {
        try (var _ = profiler.scope(commands, name)) {
            vkCmdDispatch(commands, groups, 1, 1);
        }
    }

    private FrameReport finish() {
        profiler.close();
        return profiler.report();
    }

    private static List<List<String>> paths(FrameReport report) {
        return report.statistics().stream().map(ScopeStatistics::path).toList();
    }

    private static void assertFails(Executable call, String part) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.contains(part), message);
    }
}
