package dev.ferrule.vulkan.profiler;

import dev.ferrule.vulkan.profiler.FrameReport.ScopeStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The cells of the statistics table, for the terminal and the page. A count that is 0 throughout gets no column. */
final class StatisticsRows {
    private final List<ScopeStatistics> scopes;
    private final List<String> countNames;

    StatisticsRows(List<ScopeStatistics> scopes) {
        this.scopes = scopes;
        countNames = scopes.stream()
                .flatMap(scope -> scope.pipelineStatistics().entrySet().stream())
                .filter(count -> count.getValue() != 0)
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    List<String> titles() {
        List<String> titles = new ArrayList<>(List.of("Scope", "Frames", "Runs", "Median ms", "95th ms", "Worst ms"));
        countNames.forEach(name -> titles.add(name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1)));
        return titles;
    }

    List<List<String>> cells() {
        return scopes.stream().map(this::cellsOf).toList();
    }

    private List<String> cellsOf(ScopeStatistics scope) {
        List<String> cells = new ArrayList<>(List.of(
                "  ".repeat(scope.path().size() - 1) + scope.path().getLast(),
                Integer.toString(scope.frames()),
                Long.toString(scope.runs()),
                milliseconds(scope.medianNanos()),
                milliseconds(scope.p95Nanos()),
                milliseconds(scope.worstNanos())));
        for (String name : countNames) {
            Long count = scope.pipelineStatistics().get(name);
            cells.add(count == null ? "" : count.toString());
        }
        return cells;
    }

    private static String milliseconds(long nanos) {
        return String.format(Locale.ROOT, "%.3f", nanos / 1e6);
    }
}
