package dev.ferrule.vulkan.profiler;

import dev.ferrule.vulkan.profiler.FrameReport.Frame;
import dev.ferrule.vulkan.profiler.FrameReport.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** Writes frames in Chrome's trace event format. The text is ASCII, and safe inside a page's script element. */
final class ChromeTrace {
    private record Outermost(long frame, Span span) {}

    private final StringJoiner events =
            new StringJoiner(",\n", "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n", "\n]}\n");

    /** Events of one thread must nest, so scopes of different command buffers that overlap get a lane each. */
    private final List<Long> laneEnds = new ArrayList<>();

    private final long origin;

    private ChromeTrace(long origin) {
        this.origin = origin;
    }

    static String of(List<Frame> frames) {
        List<Outermost> all = frames.stream()
                .flatMap(frame -> frame.spans().stream().map(span -> new Outermost(frame.number(), span)))
                .sorted(Comparator.comparingLong(outermost -> outermost.span.startNanos()))
                .toList();
        ChromeTrace trace =
                new ChromeTrace(all.isEmpty() ? 0 : all.getFirst().span.startNanos());
        trace.addName("process_name", 0, "GPU");
        all.forEach(outermost -> trace.add(outermost.span, outermost.frame, trace.laneFor(outermost.span), 0));
        return trace.events.toString();
    }

    private int laneFor(Span span) {
        int lane = 0;
        while (lane < laneEnds.size() && laneEnds.get(lane) > span.startNanos()) {
            lane++;
        }
        if (lane == laneEnds.size()) {
            laneEnds.add(0L);
            addName("thread_name", lane, "Lane " + (lane + 1));
        }
        laneEnds.set(lane, span.endNanos());
        return lane;
    }

    private void addName(String kind, int lane, String name) {
        events.add("{\"name\":" + quoted(kind) + ",\"ph\":\"M\",\"pid\":1,\"tid\":" + (lane + 1)
                + ",\"args\":{\"name\":" + quoted(name) + "}}");
    }

    private void add(Span span, long frame, int lane, int depth) {
        StringJoiner arguments =
                new StringJoiner(",", "{", "}").add("\"frame\":" + frame).add("\"depth\":" + depth);
        span.pipelineStatistics().forEach((name, count) -> arguments.add(quoted(name) + ":" + count));
        events.add("{\"name\":" + quoted(span.name()) + ",\"cat\":\"gpu\",\"ph\":\"X\",\"pid\":1,\"tid\":" + (lane + 1)
                + ",\"ts\":" + microseconds(span.startNanos() - origin)
                + ",\"dur\":" + microseconds(span.durationNanos())
                + ",\"args\":" + arguments + "}");
        span.children().forEach(child -> add(child, frame, lane, depth + 1));
    }

    private static String microseconds(long nanos) {
        return BigDecimal.valueOf(nanos, 3).toPlainString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || "\"\\<>&".indexOf(c) >= 0) {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
