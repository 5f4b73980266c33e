package dev.ferrule.vulkan.profiler;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static dev.ferrule.vulkan.VK10.vkCmdBeginQuery;
import static dev.ferrule.vulkan.VK10.vkCmdEndQuery;
import static dev.ferrule.vulkan.VK10.vkCmdWriteTimestamp;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkCommandBuffer;
import dev.ferrule.vulkan.VkDebugUtilsLabelEXT;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.LongUnaryOperator;

/** The scopes of one command buffer in one frame. Vulkan lets one thread at a time record it, so it has no lock. */
final class Recording {
    /** Both timestamps wait for earlier commands, so that one scope's tail is not charged to the next. */
    private static final int STAGE = VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;

    private static final int LONGEST_LABEL = 256;
    private static final int NONE = -1;
    private static final int SCOPES_PER_BLOCK = QueryPools.BLOCK_SIZE / 2;

    final long handle;

    private final QueryPools.Loan timestamps;
    private final QueryPools.Loan statistics;
    private final List<PipelineStatistic> counted;
    private final boolean labelled;

    /** By the scope's number, in order of opening. Scope i has the timestamps 2i and 2i + 1. */
    private String[] names;

    private int[] parents;

    /** The arrays of a released recording, for a later one to fill. */
    @SuppressWarnings("ArrayRecordComponent")
    record Spare(String[] names, int[] parents) {}

    private final Queue<Spare> spares;

    /** The number of each scope's statistics query, for those that have one. */
    private final Map<Integer, Integer> statisticsNumbers = new HashMap<>();

    private int scopeCount;

    /** Where the newest scope's first timestamp goes. Its second is the next query. */
    private long newestPool;

    private int newestQuery;
    private int innermost = NONE;
    private int withStatistics = NONE;
    private long statisticsPool;
    private int statisticsQuery;

    Recording(
            long handle,
            QueryPools timestamps,
            QueryPools statistics,
            List<PipelineStatistic> counted,
            boolean labelled,
            Queue<Spare> spares) {
        Spare spare = spares.poll();
        names = spare != null ? spare.names : new String[SCOPES_PER_BLOCK];
        parents = spare != null ? spare.parents : new int[SCOPES_PER_BLOCK];
        this.spares = spares;
        this.handle = handle;
        this.timestamps = timestamps.newLoan();
        this.statistics = statistics.newLoan();
        this.counted = counted;
        this.labelled = labelled;
    }

    /** Nothing keeps this, so the JIT need not allocate it. */
    record TimedScope(Recording recording, VkCommandBuffer commands, int number, long pool, int endQuery)
            implements FrameProfiler.Scope {
        @Override
        public void close() {
            recording.end(commands, number, pool, endQuery);
        }
    }

    /** The usual scope is kept small enough for C2 to inline: a plain one, named as in an earlier frame. */
    @SuppressWarnings("ReferenceEquality")
    TimedScope open(VkCommandBuffer commands, String name, boolean wantsStatistics) {
        int scope = scopeCount;
        if (wantsStatistics || labelled || scope % SCOPES_PER_BLOCK == 0 || names[scope] != name) {
            openApart(commands, name, wantsStatistics);
        } else {
            newestQuery += 2;
            begin(commands, scope);
        }
        return new TimedScope(this, commands, scope, newestPool, newestQuery + 1);
    }

    private void begin(VkCommandBuffer commands, int scope) {
        parents[scope] = innermost;
        innermost = scope;
        scopeCount = scope + 1;
        vkCmdWriteTimestamp(commands, STAGE, newestPool, newestQuery);
    }

    private void openApart(VkCommandBuffer commands, String name, boolean wantsStatistics) {
        Slow.open(this, commands, name, wantsStatistics);
    }

    private void openAny(VkCommandBuffer commands, String name, boolean wantsStatistics) {
        if (wantsStatistics && withStatistics != NONE) {
            throw new IllegalStateException("Cannot count statistics in scope \"" + name + "\", inside \""
                    + names[withStatistics] + "\": Vulkan's queries do not nest. Make one of them a plain scope.");
        }
        int scope = scopeCount;
        if (scope % SCOPES_PER_BLOCK == 0) {
            makeRoom();
        } else {
            newestQuery += 2;
        }
        names[scope] = name;
        if (labelled) {
            beginLabel(commands, name);
        }
        begin(commands, scope);
        if (wantsStatistics) {
            beginStatistics(commands, scope);
        }
    }

    private void makeRoom() {
        if (scopeCount == names.length) {
            names = Arrays.copyOf(names, 2 * scopeCount);
            parents = Arrays.copyOf(parents, 2 * scopeCount);
        }
        QueryPools.Block block = timestamps.addBlock();
        newestPool = block.pool();
        newestQuery = block.first();
    }

    private static void beginLabel(VkCommandBuffer commands, String name) {
        String text = name.substring(0, Math.min(name.length(), LONGEST_LABEL)).replace('\0', ' ');
        try (MemoryStack stack = stackPush()) {
            vkCmdBeginDebugUtilsLabelEXT(
                    commands, VkDebugUtilsLabelEXT.calloc(stack).sType$Default().pLabelName(stack.UTF8(text)));
        }
    }

    private void beginStatistics(VkCommandBuffer commands, int scope) {
        if (!counted.isEmpty()) {
            int number = statisticsNumbers.size();
            if (number % QueryPools.BLOCK_SIZE == 0) {
                QueryPools.Block block = statistics.addBlock();
                statisticsPool = block.pool();
                statisticsQuery = block.first();
            } else {
                statisticsQuery++;
            }
            vkCmdBeginQuery(commands, statisticsPool, statisticsQuery, 0);
            statisticsNumbers.put(scope, number);
        }
        withStatistics = scope;
    }

    private void end(VkCommandBuffer commands, int scope, long pool, int query) {
        if (scope != innermost) {
            checkClosedAlready(scope);
            return;
        }
        if (withStatistics == scope) {
            withStatistics = NONE;
            if (!counted.isEmpty()) {
                vkCmdEndQuery(commands, statisticsPool, statisticsQuery);
            }
        }
        vkCmdWriteTimestamp(commands, STAGE, pool, query);
        if (labelled) {
            vkCmdEndDebugUtilsLabelEXT(commands);
        }
        innermost = parents[scope];
    }

    private void checkClosedAlready(int scope) {
        for (int open = innermost; open != NONE; open = parents[open]) {
            if (open == scope) {
                throw new IllegalStateException("Cannot close scope \"" + names[scope] + "\": \"" + names[innermost]
                        + "\" is still open inside it. Close that first, as try-with-resources does.");
            }
        }
    }

    void checkScopesClosed() {
        if (innermost != NONE) {
            throw new IllegalStateException("The frame has ended with scope \"" + names[innermost]
                    + "\" still open. Close each scope before vkEndCommandBuffer, as try-with-resources does.");
        }
    }

    int scopeCount() {
        return scopeCount;
    }

    /** Returns the outermost scopes. One that has no results is left out, with those inside it. */
    List<FrameReport.Span> read(LongUnaryOperator toNanos) {
        return new Reader(toNanos).spansIn(NONE);
    }

    private final class Reader {
        private final QueryPools.Results times = timestamps.read(2 * scopeCount);
        private final QueryPools.Results counts = statistics.read(statisticsNumbers.size());
        private final LongUnaryOperator toNanos;
        private int next;

        Reader(LongUnaryOperator toNanos) {
            this.toNanos = toNanos;
        }

        List<FrameReport.Span> spansIn(int parent) {
            List<FrameReport.Span> spans = new ArrayList<>();
            while (next < scopeCount && parents[next] == parent) {
                int first = 2 * next;
                int scope = next++;
                List<FrameReport.Span> children = spansIn(scope);
                if (times.isAvailable(first) && times.isAvailable(first + 1)) {
                    long start = toNanos.applyAsLong(times.value(first, 0));
                    long end = toNanos.applyAsLong(times.value(first + 1, 0));
                    spans.add(new FrameReport.Span(
                            names[scope], start, Math.max(0, end - start), statisticsOf(scope), children));
                }
            }
            return spans;
        }

        private Map<String, Long> statisticsOf(int scope) {
            Integer number = statisticsNumbers.isEmpty() ? null : statisticsNumbers.get(scope);
            if (number == null || !counts.isAvailable(number)) {
                return Map.of();
            }
            Map<String, Long> values = new LinkedHashMap<>();
            for (int i = 0; i < counted.size(); i++) {
                values.put(counted.get(i).label, counts.value(number, i));
            }
            return values;
        }
    }

    /** Returns the queries. A scope that is closed after this must not write to them. */
    void release() {
        innermost = NONE;
        spares.add(new Spare(names, parents));
        timestamps.giveBack();
        statistics.giveBack();
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void open(Recording recording, VkCommandBuffer commands, String name, boolean wantsStatistics) {
            recording.openAny(commands, name, wantsStatistics);
        }
    }
}
