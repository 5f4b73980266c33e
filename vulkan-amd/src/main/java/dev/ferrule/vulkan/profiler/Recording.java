package dev.ferrule.vulkan.profiler;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static dev.ferrule.vulkan.VK10.vkCmdBeginQuery;
import static dev.ferrule.vulkan.VK10.vkCmdEndQuery;
import static dev.ferrule.vulkan.VK10.vkCmdWriteTimestamp;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDebugUtilsLabelEXT;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The scopes of one command buffer in one frame. Vulkan lets one thread at a time record it, so it has no lock. */
final class Recording {
    /** Both timestamps wait for earlier commands, so that one scope's tail is not charged to the next. */
    private static final int STAGE = VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;

    private static final int LONGEST_LABEL = 256;
    private static final int NO_QUERY = -1;

    final long handle;

    private final QueryPools.Loan timestamps;
    private final QueryPools.Loan statistics;
    private final List<PipelineStatistic> counted;
    private final boolean labelled;

    /** The head of a list in reverse order of opening. Scope i has the timestamps 2i and 2i + 1. */
    private @Nullable TimedScope latest;

    private @Nullable TimedScope innermost;
    private @Nullable TimedScope withStatistics;
    private int statisticsQuery;

    Recording(
            long handle,
            QueryPools timestamps,
            QueryPools statistics,
            List<PipelineStatistic> counted,
            boolean labelled) {
        this.handle = handle;
        this.timestamps = timestamps.newLoan();
        this.statistics = statistics.newLoan();
        this.counted = counted;
        this.labelled = labelled;
    }

    final class TimedScope implements FrameProfiler.Scope {
        private final VkCommandBuffer commands;
        private final String name;
        private final @Nullable TimedScope parent = innermost;
        private final @Nullable TimedScope previous = latest;
        private final long pool = timestamps.lastPool();
        private final int query;
        private int statisticsNumber = NO_QUERY;
        private boolean closed;

        private TimedScope(VkCommandBuffer commands, String name, int query) {
            this.commands = commands;
            this.name = name;
            this.query = query;
        }

        @Override
        public void close() {
            if (!closed) {
                end(this);
            }
        }
    }

    TimedScope open(VkCommandBuffer commands, String name, boolean wantsStatistics) {
        if (wantsStatistics && withStatistics != null) {
            throw new IllegalStateException("Cannot count statistics in scope \"" + name + "\", inside \""
                    + withStatistics.name + "\": Vulkan's queries do not nest. Make one of them a plain scope.");
        }
        TimedScope scope = new TimedScope(commands, name, timestamps.reserve(2));
        latest = scope;
        if (labelled) {
            beginLabel(commands, name);
        }
        vkCmdWriteTimestamp(commands, STAGE, scope.pool, scope.query);
        if (wantsStatistics) {
            beginStatistics(scope);
        }
        innermost = scope;
        return scope;
    }

    private static void beginLabel(VkCommandBuffer commands, String name) {
        String text = name.substring(0, Math.min(name.length(), LONGEST_LABEL)).replace('\0', ' ');
        try (MemoryStack stack = stackPush()) {
            vkCmdBeginDebugUtilsLabelEXT(
                    commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(text)));
        }
    }

    private void beginStatistics(TimedScope scope) {
        if (!counted.isEmpty()) {
            statisticsQuery = statistics.reserve(1);
            vkCmdBeginQuery(scope.commands, statistics.lastPool(), statisticsQuery, 0);
            scope.statisticsNumber = statistics.count() - 1;
        }
        withStatistics = scope;
    }

    @SuppressWarnings("ReferenceEquality")
    private void end(TimedScope scope) {
        if (innermost != scope && innermost != null) {
            throw new IllegalStateException("Cannot close scope \"" + scope.name + "\": \"" + innermost.name
                    + "\" is still open inside it. Close that first, as try-with-resources does.");
        }
        if (withStatistics == scope) {
            withStatistics = null;
            if (scope.statisticsNumber != NO_QUERY) {
                vkCmdEndQuery(scope.commands, statistics.lastPool(), statisticsQuery);
            }
        }
        vkCmdWriteTimestamp(scope.commands, STAGE, scope.pool, scope.query + 1);
        if (labelled) {
            vkCmdEndDebugUtilsLabelEXT(scope.commands);
        }
        scope.closed = true;
        innermost = scope.parent;
    }

    void checkScopesClosed() {
        if (innermost != null) {
            throw new IllegalStateException("The frame has ended with scope \"" + innermost.name
                    + "\" still open. Close each scope before vkEndCommandBuffer, as try-with-resources does.");
        }
    }

    int scopeCount() {
        return timestamps.count() / 2;
    }

    /** Returns the outermost scopes. One that has no results is left out, with those inside it. */
    List<FrameReport.Span> read(LongUnaryOperator toNanos) {
        return new Reader(toNanos).spansIn(null);
    }

    private final class Reader {
        private final QueryPools.Results times = timestamps.read();
        private final QueryPools.Results counts = statistics.read();
        private final TimedScope[] scopes = new TimedScope[scopeCount()];
        private final LongUnaryOperator toNanos;
        private int next;

        Reader(LongUnaryOperator toNanos) {
            this.toNanos = toNanos;
            int index = scopes.length;
            for (TimedScope scope = latest; scope != null; scope = scope.previous) {
                scopes[--index] = scope;
            }
        }

        @SuppressWarnings("ReferenceEquality")
        List<FrameReport.Span> spansIn(@Nullable TimedScope parent) {
            List<FrameReport.Span> spans = new ArrayList<>();
            while (next < scopes.length && scopes[next].parent == parent) {
                int first = 2 * next;
                TimedScope scope = scopes[next++];
                List<FrameReport.Span> children = spansIn(scope);
                if (times.isAvailable(first) && times.isAvailable(first + 1)) {
                    long start = toNanos.applyAsLong(times.value(first, 0));
                    long end = toNanos.applyAsLong(times.value(first + 1, 0));
                    spans.add(new FrameReport.Span(
                            scope.name, start, Math.max(0, end - start), statisticsOf(scope), children));
                }
            }
            return spans;
        }

        private Map<String, Long> statisticsOf(TimedScope scope) {
            if (scope.statisticsNumber == NO_QUERY || !counts.isAvailable(scope.statisticsNumber)) {
                return Map.of();
            }
            Map<String, Long> values = new LinkedHashMap<>();
            for (int i = 0; i < counted.size(); i++) {
                values.put(counted.get(i).label, counts.value(scope.statisticsNumber, i));
            }
            return values;
        }
    }

    /** Returns the queries. A scope that is closed after this must not write to them. */
    void release() {
        for (; innermost != null; innermost = innermost.parent) {
            innermost.closed = true;
        }
        timestamps.giveBack();
        statistics.giveBack();
    }
}
