package dev.ferrule.llvm.util;

/**
 * A place in a source file. A place inside a macro is given as the place where the macro is used.
 *
 * @param file the file's name as Clang opened it, or empty where there is no file, as for a builtin
 * @param line the line, from 1, or 0 where there is no file
 * @param column the column in UTF-8 bytes, from 1, not counting a byte order mark
 * @param offset the number of bytes before this place in the file
 */
public record Location(String file, int line, int column, int offset) {
    /** Returns {@code file:line:column}. */
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
