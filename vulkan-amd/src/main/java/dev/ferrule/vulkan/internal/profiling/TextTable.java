package dev.ferrule.vulkan.internal.profiling;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Aligned columns for a terminal. What could steer it, or has no encoding, becomes a space. */
public final class TextTable {
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private final int textColumns;
    private final List<List<String>> rows = new ArrayList<>();

    /** The first {@code textColumns} columns are aligned to the left, and the rest to the right. */
    public TextTable(int textColumns, List<String> titles) {
        this.textColumns = textColumns;
        add(titles);
    }

    public void add(List<String> cells) {
        rows.add(cells.stream()
                .map(cell -> CONTROL_CHARACTER.matcher(cell).replaceAll(" "))
                .toList());
    }

    @Override
    public String toString() {
        int[] widths =
                IntStream.range(0, rows.getFirst().size()).map(this::width).toArray();
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                line.append(column < textColumns ? cell + padding : padding + cell)
                        .append("  ");
            }
            table.append(line.toString().stripTrailing()).append('\n');
        }
        return table.toString();
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }
}
