package dev.ferrule.llvm.util;

/**
 * A stretch of source text.
 *
 * @param start the first byte
 * @param end the place just after the last byte
 */
public record Extent(Location start, Location end) {
    /** Returns {@code file:line:column-line:column}. */
    @Override
    public String toString() {
        return start + "-" + end.line() + ":" + end.column();
    }
}
