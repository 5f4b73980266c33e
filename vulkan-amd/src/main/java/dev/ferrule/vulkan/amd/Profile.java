package dev.ferrule.vulkan.amd;

import java.util.List;
import java.util.Map;

/** What {@link GpaProfiler#profile} measured. Profiles are immutable. */
public final class Profile {
    /**
     * The figures of one named run of commands.
     *
     * @param name as given to {@link GpaProfiler.Pass#sample}
     * @param nanoseconds how long the GPU took
     * @param values how far each counter advanced, as unsigned 64-bit numbers
     */
    public record Sample(String name, long nanoseconds, Map<PerfCounter, Long> values) {
        /** Copies the values. */
        public Sample {
            values = Map.copyOf(values);
        }

        /**
         * {@return how far a counter advanced}
         *
         * @param counter one of those that were profiled
         * @throws IllegalArgumentException if it was not
         */
        public long value(PerfCounter counter) {
            Long value = values.get(counter);
            if (value == null) {
                throw new IllegalArgumentException(
                        counter + " was not counted. Add it to the counters that profile() is given.");
            }
            return value;
        }
    }

    private final List<PerfCounter> counters;
    private final List<Sample> samples;
    private final int passCount;
    private final boolean steadyClocks;

    Profile(List<PerfCounter> counters, List<Sample> samples, int passCount, boolean steadyClocks) {
        this.counters = List.copyOf(counters);
        this.samples = List.copyOf(samples);
        this.passCount = passCount;
        this.steadyClocks = steadyClocks;
    }

    /** {@return the counters in the order asked for, each once} */
    public List<PerfCounter> counters() {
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

    /** {@return whether the clocks were held steady, which needs the {@code clockModes} feature and the driver's consent} */
    public boolean hasSteadyClocks() {
        return steadyClocks;
    }

    /** {@return aligned text with one figure a line; control characters in names become spaces} */
    public String toTable() {
        return ProfileText.table(labels(), rows(), steadyClocks);
    }

    /**
     * Exports the figures as CSV (RFC 4180): a header, then one row for each sample, with its name,
     * its nanoseconds and a column for each counter. A name that a spreadsheet would run as a formula
     * gets a leading apostrophe.
     *
     * @return the text, with CRLF line ends
     */
    public String toCsv() {
        return ProfileText.csv(labels(), rows());
    }

    /** {@return the same as {@link #toTable}} */
    @Override
    public String toString() {
        return toTable();
    }

    private List<String> labels() {
        return counters.stream().map(PerfCounter::toString).toList();
    }

    private List<ProfileText.Row> rows() {
        return samples.stream()
                .map(sample -> new ProfileText.Row(
                        sample.name(),
                        sample.nanoseconds(),
                        counters.stream()
                                .map(sample::value)
                                .map(Long::toUnsignedString)
                                .toList()))
                .toList();
    }
}
