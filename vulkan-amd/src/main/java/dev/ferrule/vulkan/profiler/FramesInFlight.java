package dev.ferrule.vulkan.profiler;

import static dev.ferrule.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;

import dev.ferrule.vulkan.VkQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Follows frames from their end until their results are in, and keeps the latest results. */
final class FramesInFlight implements AutoCloseable {
    /** A command buffer may be submitted this many frames late. After that it counts as discarded. */
    private static final int GRACE_FRAMES = 3;

    /**
     * Lavapipe waits for the whole device in vkGetQueryPoolResults, whatever the flags. So on a CPU, frames are read
     * when the queue is idle, or else this many at once.
     */
    private static final int CPU_BATCH_FRAMES = 16;

    private static final class Frame {
        final long number;
        final List<Recording> recordings;
        final long hostNanos = System.nanoTime();
        boolean isRead;

        Frame(long number, List<Recording> recordings) {
            this.number = number;
            this.recordings = recordings;
        }
    }

    private final FrameFences fences;
    private final boolean readingWaits;
    private final GpuClock clock;
    private final int framesKept;
    private final Deque<Frame> pending = new ArrayDeque<>();
    private final NavigableMap<Long, FrameReport.Frame> results = new TreeMap<>();
    private long framesEnded;
    private long droppedScopes;

    FramesInFlight(VkQueue queue, int deviceType, GpuClock clock, int framesKept) {
        this.fences = new FrameFences(queue);
        this.readingWaits = deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
        this.clock = clock;
        this.framesKept = framesKept;
    }

    void add(List<Recording> recordings) {
        long number = framesEnded++;
        if (!recordings.isEmpty()) {
            pending.add(new Frame(number, recordings));
        }
        if (!pending.isEmpty()) {
            fences.markEnd(number);
        }
    }

    void collect() {
        if (pending.isEmpty()) {
            return;
        }
        long finished = fences.lastFinished();
        boolean idle = finished == framesEnded - 1;
        if (!readingWaits || idle || finished - pending.getFirst().number >= CPU_BATCH_FRAMES + GRACE_FRAMES) {
            collectUpTo(finished, finished - GRACE_FRAMES);
        }
    }

    /** The queue must be idle. */
    void collectAll() {
        collectUpTo(framesEnded, framesEnded);
    }

    private void collectUpTo(long finished, long expired) {
        for (Frame frame : pending) {
            if (frame.number > finished) {
                break;
            }
            if (!frame.isRead) {
                read(frame, frame.number <= expired);
            }
        }
        // A late command buffer may still be running when its results appear, so the queries stay out until then.
        while (!pending.isEmpty() && pending.getFirst().number <= expired) {
            pending.removeFirst().recordings.forEach(Recording::release);
        }
    }

    private void read(Frame frame, boolean lastChance) {
        List<FrameReport.Span> spans = new ArrayList<>();
        int missing = 0;
        for (Recording recording : frame.recordings) {
            spans.addAll(recording.read(timestamp -> clock.nanos(timestamp, frame.hostNanos)));
            missing += recording.scopeCount();
        }
        missing -= count(spans);
        if (missing > 0 && !lastChance) {
            return;
        }
        frame.isRead = true;
        droppedScopes += missing;
        if (!spans.isEmpty()) {
            spans.sort(Comparator.comparingLong(FrameReport.Span::startNanos));
            results.put(frame.number, new FrameReport.Frame(frame.number, spans));
        }
        if (results.size() > framesKept) {
            results.pollFirstEntry();
        }
    }

    private static int count(List<FrameReport.Span> spans) {
        int count = spans.size();
        for (FrameReport.Span span : spans) {
            count += count(span.children());
        }
        return count;
    }

    FrameReport report() {
        return new FrameReport(List.copyOf(results.values()), droppedScopes);
    }

    @Override
    public void close() {
        fences.close();
    }
}
