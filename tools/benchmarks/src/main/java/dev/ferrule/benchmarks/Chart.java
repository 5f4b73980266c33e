package dev.ferrule.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Draws the ratios as bars, for the documentation. */
final class Chart {
    private static final int ROW = 22;
    private static final int LABELS = 180;
    private static final int UNIT = 200;
    private static final double LONGEST = 2.2;

    private Chart() {}

    static String svg(List<Comparison> comparisons) {
        List<Comparison> sorted = comparisons.stream()
                .sorted(Comparator.comparingDouble(Comparison::ratio))
                .toList();
        StringBuilder bars = new StringBuilder();
        int y = 2 * ROW;
        for (Comparison comparison : sorted) {
            bars.append(bar(comparison, y));
            y += ROW;
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="680" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="%d" y="20" font-weight="bold">Ferrule's time over LWJGL's (lower is faster)</text>
                <path d="M%d 32V%d" stroke="gray" stroke-dasharray="4"/>
                %s</svg>
                """.formatted(y + ROW / 2, LABELS, LABELS + UNIT, y, bars);
    }

    private static String bar(Comparison comparison, int y) {
        long width = Math.round(UNIT * Math.min(comparison.ratio(), LONGEST));
        return String.format(
                Locale.ROOT,
                """
                <g transform="translate(%d %d)"><text x="-8" y="12" text-anchor="end">%s</text>\
                <rect width="%d" height="15" fill="%s"/><text x="%d" y="12">%.2f</text></g>
                """,
                LABELS,
                y,
                comparison.name(),
                width,
                comparison.ratio() <= 1 ? "#2a7ab0" : "#d9822b",
                width + 6,
                comparison.ratio());
    }
}
