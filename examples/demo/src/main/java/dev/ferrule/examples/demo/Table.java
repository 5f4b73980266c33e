package dev.ferrule.examples.demo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows in aligned columns, with numbers to the right. */
final class Table {
    private final List<String> titles;
    private final List<List<Object>> rows = new ArrayList<>();

    Table(String... titles) {
        this.titles = List.of(titles);
    }

    /** Lists amounts, largest first, with their shares and their total. */
    static Table ofAmounts(String nameTitle, String amountTitle, Map<String, Long> amounts) {
        long total = amounts.values().stream().mapToLong(Long::longValue).sum();
        Table table = new Table(nameTitle, amountTitle, "Share");
        amounts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .forEach(entry ->
                        table.add(entry.getKey(), entry.getValue(), (double) entry.getValue() / Math.max(1, total)));
        table.add("Total", total, 1.0);
        return table;
    }

    /** A {@code Double} is a share, and prints as a percentage. */
    void add(Object... cells) {
        rows.add(List.of(cells));
    }

    void print() {
        int[] widths = IntStream.range(0, titles.size()).map(this::width).toArray();
        printRow(titles, widths);
        printRow(IntStream.of(widths).mapToObj("-"::repeat).toList(), widths);
        rows.forEach(row -> printRow(row, widths));
    }

    private int width(int column) {
        return Stream.concat(Stream.of(titles.get(column)), rows.stream().map(row -> text(row.get(column))))
                .mapToInt(String::length)
                .max()
                .orElseThrow();
    }

    private void printRow(List<?> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String text = text(cells.get(column));
            String padding = " ".repeat(widths[column] - text.length());
            boolean numeric = !rows.isEmpty() && rows.getFirst().get(column) instanceof Number;
            line.append("  ").append(numeric ? padding + text : text + padding);
        }
        Terminal.line(line.toString().stripTrailing());
    }

    private static String text(Object cell) {
        return switch (cell) {
            case Double share -> String.format(Locale.ROOT, "%.1f%%", 100 * share);
            case Number amount -> String.format(Locale.ROOT, "%,d", amount.longValue());
            default -> cell.toString();
        };
    }
}
