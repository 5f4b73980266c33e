package dev.ferrule.vulkan.profiler;

import dev.ferrule.vulkan.profiler.FrameReport.Frame;
import dev.ferrule.vulkan.profiler.FrameReport.ScopeStatistics;
import dev.ferrule.vulkan.profiler.FrameReport.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds up the runs of one scope, and of those inside it, by frame number. */
final class ScopeTally {
    private final Map<String, ScopeTally> children = new LinkedHashMap<>();
    private final Map<Long, Long> nanos = new HashMap<>();
    private final Map<String, Map<Long, Long>> counts = new LinkedHashMap<>();
    private long runs;

    private ScopeTally() {}

    static List<ScopeStatistics> of(List<Frame> frames) {
        ScopeTally root = new ScopeTally();
        frames.forEach(frame -> root.addChildren(frame.number(), frame.spans()));
        List<ScopeStatistics> all = new ArrayList<>();
        root.listChildren(List.of(), all);
        return List.copyOf(all);
    }

    private void addChildren(long frame, List<Span> spans) {
        for (Span span : spans) {
            children.computeIfAbsent(span.name(), _ -> new ScopeTally()).add(frame, span);
        }
    }

    private void add(long frame, Span span) {
        runs++;
        nanos.merge(frame, span.durationNanos(), Long::sum);
        span.pipelineStatistics()
                .forEach((name, count) ->
                        counts.computeIfAbsent(name, _ -> new HashMap<>()).merge(frame, count, Long::sum));
        addChildren(frame, span.children());
    }

    private void listChildren(List<String> path, List<ScopeStatistics> all) {
        children.forEach((name, child) -> {
            List<String> childPath =
                    Stream.concat(path.stream(), Stream.of(name)).toList();
            all.add(child.statistics(childPath));
            child.listChildren(childPath, all);
        });
    }

    private ScopeStatistics statistics(List<String> path) {
        Map<String, Long> medians = new LinkedHashMap<>();
        counts.forEach((name, byFrame) -> medians.put(name, percentile(sorted(byFrame), 50)));
        long[] times = sorted(nanos);
        return new ScopeStatistics(
                path,
                times.length,
                runs,
                percentile(times, 50),
                percentile(times, 95),
                percentile(times, 100),
                medians);
    }

    private static long[] sorted(Map<Long, Long> byFrame) {
        return byFrame.values().stream().mapToLong(Long::longValue).sorted().toArray();
    }

    private static long percentile(long[] sorted, int percent) {
        return sorted[(int) Math.ceilDiv((long) sorted.length * percent, 100) - 1];
    }
}
