package dev.ferrule.llvm.util;

/**
 * A header that a translation unit read.
 *
 * @param file the header's name, as a {@link Location} gives it
 * @param from the place of its name in the {@code #include}; it has no file for the argument {@code -include}
 */
public record Include(String file, Location from) {}
