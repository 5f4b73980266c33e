package dev.ferrule.util.shaderc.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One text for the compiler, free of what an editor may have added.
 *
 * @param path where it was read from, if it is a file
 */
record Source(String name, String text, @Nullable Path path) {
    static final int MAX_MEBIBYTES = 64;
    static final int MAX_LENGTH = MAX_MEBIBYTES << 20;

    Source {
        checkLength(name, text.length());
        if (text.indexOf('\0') >= 0) {
            throw new ShaderException(
                    name, 0, "The source has NUL bytes, so it is binary or UTF-16. Save it as UTF-8 text.");
        }
        text = clean(text);
        StackBudget.checkDirectives(name, text);
    }

    static Source read(Path file) throws IOException {
        byte[] bytes = InputFiles.readUpTo(file, MAX_LENGTH + 1);
        checkLength(file.toString(), bytes.length);
        return new Source(file.toString(), new String(bytes, UTF_8), file);
    }

    private static void checkLength(String name, int length) {
        if (length > MAX_LENGTH) {
            throw new ShaderException(name, 0, "The source is larger than the limit of " + MAX_MEBIBYTES + " MiB.");
        }
    }

    /** Drops a byte-order mark and makes every line end in LF. */
    static String clean(String text) {
        return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
