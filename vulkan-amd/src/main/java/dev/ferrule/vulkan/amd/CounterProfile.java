package dev.ferrule.vulkan.amd;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleFunction;

/** What {@link CounterProfiler#profile} measured. Profiles are immutable. */
public final class CounterProfile {
    /**
     * The figures of one named run of commands.
     *
     * @param name as given to {@link GpaProfiler.Pass#sample}
     * @param nanoseconds how long the GPU took
     * @param values by counter name, in any case; a ratio of no events is NaN
     */
    public record Sample(String name, long nanoseconds, Map<String, Double> values) {
        /** Copies the values. */
        public Sample {
            Map<String, Double> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            copy.putAll(values);
            values = Collections.unmodifiableMap(copy);
        }

        /**
         * {@return a counter's value, in its unit}
         *
         * @param counter the name of one of those that were profiled
         * @throws IllegalArgumentException if it was not
         */
        public double value(String counter) {
            Double value = values.get(counter);
            if (value == null) {
                throw new IllegalArgumentException(
                        "\"" + counter + "\" was not counted. Add it to the names that profile() is given.");
            }
            return value;
        }
    }

    private final List<Counter> counters;
    private final List<Sample> samples;
    private final int passCount;
    private final boolean steadyClocks;

    CounterProfile(List<Counter> counters, List<Sample> samples, int passCount, boolean steadyClocks) {
        this.counters = List.copyOf(counters);
        this.samples = List.copyOf(samples);
        this.passCount = passCount;
        this.steadyClocks = steadyClocks;
    }

    /** {@return the counters in the order asked for, each once} */
    public List<Counter> counters() {
        return counters;
    }

    /** {@return the samples in the order recorded} */
    public List<Sample> samples() {
        return samples;
    }

    /** {@return how many times the work ran, the timing pass included} */
    public int passCount() {
        return passCount;
    }

    /** {@return whether the clocks are known to have been steady, which only {@code VK_AMD_gpa_interface} tells} */
    public boolean hasSteadyClocks() {
        return steadyClocks;
    }

    /** {@return aligned text with one figure a line, and a star on each counter that is not confirmed} */
    public String toTable() {
        List<String> labels = counters.stream()
                .map(counter -> label(counter) + (counter.confirmed() ? "" : " *"))
                .toList();
        String table = ProfileText.table(labels, rows(value -> decimal(value, 2, "n/a")), steadyClocks);
        return counters.stream().allMatch(Counter::confirmed)
                ? table
                : table + "* Only one source gives this formula for this GPU.\n";
    }

    /** {@return CSV as {@link Profile#toCsv} gives it, with units in the header and NaN as an empty field} */
    public String toCsv() {
        return ProfileText.csv(
                counters.stream().map(CounterProfile::label).toList(), rows(value -> decimal(value, 6, "")));
    }

    /** {@return the same as {@link #toTable}} */
    @Override
    public String toString() {
        return toTable();
    }

    private List<ProfileText.Row> rows(DoubleFunction<String> format) {
        return samples.stream()
                .map(sample -> new ProfileText.Row(
                        sample.name(),
                        sample.nanoseconds(),
                        counters.stream()
                                .map(counter -> format.apply(sample.value(counter.name())))
                                .toList()))
                .toList();
    }

    private static String label(Counter counter) {
        return counter.unit().isEmpty() ? counter.name() : counter.name() + " (" + counter.unit() + ")";
    }

    private static String decimal(double value, int places, String undefined) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : undefined;
    }
}
