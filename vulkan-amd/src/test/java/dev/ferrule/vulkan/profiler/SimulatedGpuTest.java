package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.vulkan.VkQueryPoolCreateInfo;
import dev.ferrule.vulkan.amd.SimulatedAmd;
import dev.ferrule.vulkan.util.Handles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What lavapipe alone cannot show: it is no GPU, and has 64 valid bits and ticks of 1 ns. */
class SimulatedGpuTest {
    @RegisterExtension
    final SimulatedAmd radv = SimulatedAmd.radv();

    @Test
    void ticksAreScaledByThePeriod() {
        try (var gpu = new ProfiledDevice(radv.gpu, radv.stack, _ -> {});
                var profiler = new FrameProfiler(gpu.queue, 0)) {
            var info = VkQueryPoolCreateInfo.create().sType$Default().queryType(VK_QUERY_TYPE_TIMESTAMP);
            long pool = Handles.create(out -> vkCreateQueryPool(gpu.device, info.queryCount(4), null, out));
            vkResetQueryPool(gpu.device, pool, 0, 4);
            gpu.frame(profiler, commands -> {
                int stage = VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
                vkCmdWriteTimestamp(commands, stage, pool, 0);
                try (var _ = profiler.scope(commands, "work")) {
                    vkCmdWriteTimestamp(commands, stage, pool, 1);
                    vkCmdDispatch(commands, 2000, 1, 1);
                    vkCmdWriteTimestamp(commands, stage, pool, 2);
                }
                vkCmdWriteTimestamp(commands, stage, pool, 3);
            });
            gpu.waitIdle();
            long[] ticks = new long[4];
            vkGetQueryPoolResults(gpu.device, pool, 0, 4, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT);
            vkDestroyQueryPool(gpu.device, pool, null);

            long nanos = profiler.report().statistics().getFirst().medianNanos();
            assertTrue(10 * (ticks[2] - ticks[1]) <= nanos && nanos <= 10 * (ticks[3] - ticks[0]), "" + nanos);
        }
    }

    @Test
    void framesThatAreReadWhileOthersRunAreAllThere() {
        try (var gpu = new ProfiledDevice(radv.gpu, radv.stack, _ -> {});
                var profiler = new FrameProfiler(gpu.queue, 0)) {
            for (int frame = 0; frame < 80; frame++) {
                gpu.frame(profiler, commands -> {
                    try (var _ = profiler.scopeWithStatistics(commands, "work")) {
                        vkCmdDispatch(commands, 50, 1, 1);
                    }
                });
            }
            gpu.waitIdle();

            FrameReport.ScopeStatistics work = profiler.report().statistics().getFirst();
            assertEquals(80, work.frames());
            assertEquals(
                    50L * ProfiledDevice.GROUP_SIZE, work.pipelineStatistics().get("compute invocations"));
        }
    }

    @Test
    void aQueueWithoutTimestampsIsRefused() {
        radv.steer("SetTimestampBits", 0);

        String message = assertThrows(
                        UnsupportedOperationException.class, () -> new FrameProfiler(radv.queue, radv.family))
                .getMessage();

        assertTrue(message.contains("has no timestamps. Profile on a family whose"), message);
    }
}
