package dev.ferrule.vulkan.profiler;

/** Turns timestamps, which wrap at their valid bits, into nanoseconds since the first one that it saw. */
final class GpuClock {
    private final int unusedBits;
    private final double nanosPerTick;
    private boolean started;
    private long firstTimestamp;
    private long lastTicks;
    private long lastHostNanos;

    GpuClock(int validBits, double nanosPerTick) {
        this.unusedBits = Long.SIZE - validBits;
        this.nanosPerTick = nanosPerTick;
    }

    /** The host's time at the end of the timestamp's frame tells how often the counter wrapped in a long pause. */
    long nanos(long timestamp, long hostNanos) {
        if (!started) {
            started = true;
            firstTimestamp = timestamp;
            lastHostNanos = hostNanos;
        }
        long expected = lastTicks + (long) ((hostNanos - lastHostNanos) / nanosPerTick);
        long error = (timestamp - firstTimestamp - expected) << unusedBits >> unusedBits;
        lastTicks = expected + error;
        lastHostNanos = hostNanos;
        return Math.round(lastTicks * nanosPerTick);
    }
}
