package dev.ferrule.util.shaderc.tools;

import java.io.Serializable;

/**
 * One error or warning from the compiler.
 *
 * @param file the source or included file that it is about
 * @param line the line, counted from 1, or 0 if it is about the whole file
 * @param text what is wrong
 */
public record ShaderMessage(String file, int line, String text) implements Serializable {
    /** Returns {@code file:line: text}, the form that editors turn into a link. */
    @Override
    public String toString() {
        return line > 0 ? file + ":" + line + ": " + text : file + ": " + text;
    }
}
