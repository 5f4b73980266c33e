package dev.ferrule.vulkan.profiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.vulkan.profiler.FrameReport.Frame;
import dev.ferrule.vulkan.profiler.FrameReport.Span;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FrameReportTest {
    @Test
    void statisticsAddUpAScopesRunsInEachFrame() {
        List<Frame> frames = LongStream.rangeClosed(1, 100)
                .map(i -> i * 37 % 101)
                .mapToObj(ms -> {
                    Span half =
                            new Span("draw\n", 0, ms * 500_000, Map.of("vertices", ms, "primitives", 0L), List.of());
                    return new Frame(ms, List.of(span("frame", 0, ms * 2_000_000, half, half)));
                })
                .toList();

        assertEquals("""
                Scope    Frames  Runs  Median ms  95th ms  Worst ms  Vertices
                frame       100   100    100.000  190.000   200.000
                  draw      100   200     50.000   95.000   100.000       100
                """, new FrameReport(frames, 0).toTable());
    }

    @Test
    void scopesThatOverlapGetLanesOfTheirOwn() {
        Frame frame = new Frame(
                7,
                List.of(
                        span("primary", 1000, 5001, span("child", 1500, 250)),
                        span("secondary", 2000, 1000),
                        span("after", 6001, 1)));

        assertEquals("""
                {"displayTimeUnit":"ns","traceEvents":[
                {"name":"process_name","ph":"M","pid":1,"tid":1,"args":{"name":"GPU"}},
                {"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"Lane 1"}},
                {"name":"primary","cat":"gpu","ph":"X","pid":1,"tid":1,"ts":0.000,"dur":5.001,"args":{"frame":7,"depth":0}},
                {"name":"child","cat":"gpu","ph":"X","pid":1,"tid":1,"ts":0.500,"dur":0.250,"args":{"frame":7,"depth":1}},
                {"name":"thread_name","ph":"M","pid":1,"tid":2,"args":{"name":"Lane 2"}},
                {"name":"secondary","cat":"gpu","ph":"X","pid":1,"tid":2,"ts":1.000,"dur":1.000,"args":{"frame":7,"depth":0}},
                {"name":"after","cat":"gpu","ph":"X","pid":1,"tid":1,"ts":5.001,"dur":0.001,"args":{"frame":7,"depth":0}}
                ]}
                """, new FrameReport(List.of(frame), 0).toChromeTrace());
    }

    @Test
    void namesStayTextInTheTraceAndThePage() {
        String name = "</script><b>\"\\\n{{rows}}$1核\ud800";
        FrameReport report = new FrameReport(List.of(new Frame(0, List.of(span(name, 0, 1)))), 0);
        String inJson = "~003c/script~003e~003cb~003e~0022~005c~000a{{rows}}$1~6838~d800".replace("~", "\\u");

        assertTrue(report.toChromeTrace().contains('"' + inJson + '"'), report.toChromeTrace());
        String page = report.toHtml();
        assertTrue(page.contains(report.toChromeTrace()));
        assertTrue(page.contains("<td>&#60;/script&#62;&#60;b&#62;&#34;\\&#10;{{rows}}$1&#26680;&#55296;</td>"), page);
        assertFalse(page.contains("<b>") || page.contains("http://") || page.contains("https://"));
    }

    @Test
    void theTableKeepsWholeCharactersAndLosesHalves() {
        FrameReport report = new FrameReport(List.of(new Frame(0, List.of(span("a\ud800b🎮", 0, 1)))), 0);

        assertTrue(report.toTable().contains("a b🎮"), report.toTable());
    }

    private static Span span(String name, long start, long duration, Span... children) {
        return new Span(name, start, duration, Map.of(), List.of(children));
    }
}
