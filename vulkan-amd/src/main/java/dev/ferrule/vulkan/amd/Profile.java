package dev.ferrule.vulkan.amd;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** What {@link GpaProfiler#profile} measured. Profiles are immutable. */
public final class Profile {
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern SPREADSHEET_FORMULA = Pattern.compile("\\s*[=+@-]");
    private static final Pattern CSV_SYNTAX = Pattern.compile("[\",\r\n]");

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

    /** {@return whether the clocks were held steady, which needs the {@code clockModes} feature} */
    public boolean hasSteadyClocks() {
        return steadyClocks;
    }

    /** {@return aligned text with one figure a line; control characters in names become spaces} */
    public String toTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Sample", "Figure", "Value"));
        for (Sample sample : samples) {
            String name = CONTROL_CHARACTER.matcher(sample.name()).replaceAll(" ");
            rows.add(List.of(name, "time (ns)", Long.toString(sample.nanoseconds())));
            for (PerfCounter counter : counters) {
                rows.add(List.of("", counter.toString(), Long.toUnsignedString(sample.value(counter))));
            }
        }
        String format = "%-" + width(rows, 0) + "s  %-" + width(rows, 1) + "s  %" + width(rows, 2) + "s\n";
        StringBuilder table = new StringBuilder();
        rows.forEach(row -> table.append(String.format(format, row.toArray())));
        if (!steadyClocks) {
            table.append("The device cannot hold its clocks steady, so times may vary between runs.\n");
        }
        return table.toString();
    }

    /**
     * Exports the figures as CSV (RFC 4180): a header, then one row for each sample, with its name,
     * its nanoseconds and a column for each counter. A name that a spreadsheet would run as a formula
     * gets a leading apostrophe.
     *
     * @return the text, with CRLF line ends
     */
    public String toCsv() {
        StringJoiner header = new StringJoiner(",", "", "\r\n").add("sample").add("nanoseconds");
        counters.forEach(counter -> header.add(counter.toString()));
        StringBuilder csv = new StringBuilder(header.toString());
        for (Sample sample : samples) {
            csv.append(csvText(sample.name())).append(',').append(sample.nanoseconds());
            for (PerfCounter counter : counters) {
                csv.append(',').append(Long.toUnsignedString(sample.value(counter)));
            }
            csv.append("\r\n");
        }
        return csv.toString();
    }

    /** {@return the same as {@link #toTable}} */
    @Override
    public String toString() {
        return toTable();
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }

    private static String csvText(String name) {
        String text = SPREADSHEET_FORMULA.matcher(name).lookingAt() ? "'" + name : name;
        return CSV_SYNTAX.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
