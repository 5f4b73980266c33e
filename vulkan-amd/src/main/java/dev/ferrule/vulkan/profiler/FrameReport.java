package dev.ferrule.vulkan.profiler;

import dev.ferrule.vulkan.internal.profiling.TextTable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The latest frames of a {@link FrameProfiler}: their scopes, statistics over them, and exports. It is immutable. */
public final class FrameReport {
    /**
     * One run of a scope.
     *
     * @param name as given to {@link FrameProfiler#scope}
     * @param startNanos on the GPU's clock, from an origin that all of a profiler's frames share
     * @param durationNanos how long the GPU took, the scopes inside included
     * @param pipelineStatistics the counts of a {@linkplain FrameProfiler#scopeWithStatistics scope with statistics},
     *     as far as the queue has them: {@code vertices}, {@code primitives}, {@code vertex invocations}, {@code
     *     fragment invocations} and {@code compute invocations}
     * @param children the scopes directly inside it, in the order recorded
     */
    public record Span(
            String name,
            long startNanos,
            long durationNanos,
            Map<String, Long> pipelineStatistics,
            List<Span> children) {
        /** Copies the collections. */
        public Span {
            pipelineStatistics = copyInOrder(pipelineStatistics);
            children = List.copyOf(children);
        }

        /** {@return when the scope ended} */
        public long endNanos() {
            return startNanos + durationNanos;
        }
    }

    /**
     * One frame.
     *
     * @param number how many calls of {@link FrameProfiler#endFrame} came before its own
     * @param spans the outermost scopes of all its command buffers, earliest first
     */
    public record Frame(long number, List<Span> spans) {
        /** Copies the list. */
        public Frame {
            spans = List.copyOf(spans);
        }
    }

    /**
     * A scope's time in a frame, over the frames that have it. Its runs within one frame are added up. A percentile is
     * the figure of the nearest rank.
     *
     * @param path the names of the scopes around it, outermost first, and then its own
     * @param frames how many frames have it
     * @param runs how often it ran in all of them
     * @param medianNanos the 50th percentile
     * @param p95Nanos the 95th percentile
     * @param worstNanos the longest
     * @param pipelineStatistics the median of each count
     */
    public record ScopeStatistics(
            List<String> path,
            int frames,
            long runs,
            long medianNanos,
            long p95Nanos,
            long worstNanos,
            Map<String, Long> pipelineStatistics) {
        /** Copies the collections. */
        public ScopeStatistics {
            path = List.copyOf(path);
            pipelineStatistics = copyInOrder(pipelineStatistics);
        }
    }

    private final List<Frame> frames;
    private final long droppedScopes;

    FrameReport(List<Frame> frames, long droppedScopes) {
        this.frames = frames;
        this.droppedScopes = droppedScopes;
    }

    /** {@return the frames that have scopes, oldest first} */
    public List<Frame> frames() {
        return frames;
    }

    /** {@return the statistics of each scope, followed by those of the scopes inside it} */
    public List<ScopeStatistics> statistics() {
        return ScopeTally.of(frames);
    }

    /** {@return how many scopes, since the profiler was made, were never closed or never reached its queue} */
    public long droppedScopes() {
        return droppedScopes;
    }

    /** {@return the statistics as aligned text; control characters in names become spaces} */
    public String toTable() {
        StatisticsRows rows = new StatisticsRows(statistics());
        TextTable table = new TextTable(1, rows.titles());
        rows.cells().forEach(table::add);
        return table + (droppedScopes == 0 ? "" : droppedNote() + "\n");
    }

    /** {@return the timeline as JSON in Chrome's trace format, which Perfetto opens} */
    public String toChromeTrace() {
        return ChromeTrace.of(frames);
    }

    /** {@return one page with the timeline and the statistics, which loads nothing else} */
    public String toHtml() {
        return HtmlPage.of(toChromeTrace(), new StatisticsRows(statistics()), droppedScopes == 0 ? "" : droppedNote());
    }

    /** {@return the same as {@link #toTable}} */
    @Override
    public String toString() {
        return toTable();
    }

    private String droppedNote() {
        return "Scopes without results: " + droppedScopes
                + ". Close each, and submit its command buffer to the profiler's queue before endFrame().";
    }

    private static Map<String, Long> copyInOrder(Map<String, Long> values) {
        return values.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }
}
