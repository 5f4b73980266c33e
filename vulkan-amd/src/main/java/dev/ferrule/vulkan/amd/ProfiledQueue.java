package dev.ferrule.vulkan.amd;

import dev.ferrule.vulkan.VkDevice;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.internal.profiling.DeviceQueries;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Runs one profile at a time on a queue, and keeps the objects of any that timed out until the GPU is done. */
final class ProfiledQueue {
    static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

    final VkQueue queue;
    final VkDevice device;
    final int family;
    final Duration timeout;
    final int timestampBits;

    private final List<Submissions> undestroyed = new ArrayList<>();
    private boolean profiling;
    private boolean closed;

    ProfiledQueue(VkQueue queue, int family, Duration timeout) {
        if (!timeout.isPositive()) {
            throw new IllegalArgumentException("The time-out must be positive, not " + timeout + ".");
        }
        this.queue = queue;
        this.device = queue.getDevice();
        this.family = family;
        this.timeout = timeout;
        timestampBits =
                DeviceQueries.timedFamily(device.getPhysicalDevice(), family).timestampValidBits();
    }

    <T> T profile(Function<Submissions, T> passes) {
        checkIdle();
        if (closed) {
            throw new IllegalStateException("This profiler is closed. Make a new one.");
        }
        if (!destroyFinished(timeout)) {
            throw new ProfilerTimeoutException(
                    "The GPU is still running a pass that timed out. Profile again once the queue is idle.");
        }
        Submissions submissions = new Submissions(queue, family, timeout);
        undestroyed.add(submissions);
        profiling = true;
        try {
            return passes.apply(submissions);
        } finally {
            profiling = false;
            destroyFinished(Duration.ZERO);
        }
    }

    void checkIdle() {
        if (profiling) {
            throw new IllegalStateException("This profiler is in the middle of a profile. Let profile() return first.");
        }
    }

    void close() {
        checkIdle();
        closed = true;
        if (!destroyFinished(timeout)) {
            throw new ProfilerTimeoutException(
                    "Cannot close this profiler: the GPU is still running a pass. Close it again once the queue is idle.");
        }
    }

    private boolean destroyFinished(Duration wait) {
        undestroyed.removeIf(submissions -> submissions.destroy(wait));
        return undestroyed.isEmpty();
    }
}
