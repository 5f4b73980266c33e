package dev.ferrule.benchmarks;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The figures of one workload, with one sample for each side in each round. */
final class Comparison {
    enum Side {
        FERRULE,
        LWJGL,
        FFM,
        C;

        static Side of(String benchmark) {
            if (benchmark.startsWith("org.lwjgl.")) {
                return LWJGL;
            }
            if (benchmark.contains(".InFfm.")) {
                return FFM;
            }
            return benchmark.contains(".InC.") ? C : FERRULE;
        }
    }

    static final String HEADER = """
            | Workload | Ratio | Spread | Ferrule, ns | LWJGL, ns | FFM, ns | C, ns | Ferrule, B | LWJGL, B |
            |---|--:|--:|--:|--:|--:|--:|--:|--:|""";

    private final String name;
    private final Map<Side, List<Double>> times = new EnumMap<>(Side.class);
    private final Map<Side, List<Double>> garbage = new EnumMap<>(Side.class);

    Comparison(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void add(Side side, double nanoseconds, double bytes) {
        times.computeIfAbsent(side, _ -> new ArrayList<>()).add(nanoseconds);
        garbage.computeIfAbsent(side, _ -> new ArrayList<>()).add(bytes);
    }

    /** Ferrule's time over LWJGL's in each round, lowest first. */
    private List<Double> ratios() {
        List<Double> ours = times.getOrDefault(Side.FERRULE, List.of());
        List<Double> theirs = times.getOrDefault(Side.LWJGL, List.of());
        return IntStream.range(0, ours.size())
                .mapToObj(i -> ours.get(i) / theirs.get(i))
                .sorted()
                .toList();
    }

    double ratio() {
        return median(ratios());
    }

    String row() {
        StringJoiner row = new StringJoiner(" | ", "| ", " |").add(name).add(format("%.2f", ratio()));
        row.add(format("%.2f", ratios().getFirst()) + "-" + format("%.2f", ratios().getLast()));
        for (Side side : Side.values()) {
            double time = median(times.getOrDefault(side, List.of()));
            row.add(format(time < 10 ? "%.2f" : "%,.0f", time));
        }
        for (Side side : List.of(Side.FERRULE, Side.LWJGL)) {
            row.add(format("%.0f", median(garbage.getOrDefault(side, List.of()))));
        }
        return row.toString();
    }

    private static String format(String pattern, double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, pattern, value);
    }

    private static double median(List<Double> samples) {
        List<Double> sorted = samples.stream().sorted().toList();
        return sorted.isEmpty()
                ? Double.NaN
                : (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
