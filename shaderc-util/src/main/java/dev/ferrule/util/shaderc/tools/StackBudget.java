package dev.ferrule.util.shaderc.tools;

import java.util.regex.Pattern;

/**
 * Works out how much stack glslang can need for a text. It recurses at most once for each operator, and a chain of
 * constants carries that across statements, so the whole text is counted.
 */
final class StackBudget {
    static final int MAX_OPERATORS = 400_000;

    /** For the preprocessor, which takes 210 bytes for each operator of an {@code #if}. */
    static final long PREPROCESSOR_BYTES = MAX_OPERATORS * 256L;

    /** The worst case measured is 2,290 bytes, for a parenthesis in HLSL. A term of a sum takes 630. */
    private static final long BYTES_PER_OPERATOR = 2_560;

    private static final Pattern OPERATOR = Pattern.compile("[-+*/%&|^!~<>=?,(\\[{]|\\.(?= ?[A-Za-z_])|\\bdo\\b");

    private StackBudget() {}

    /** Returns the bytes of stack that compiling this text can take, or refuses it. */
    static long forCompiling(String file, String preprocessed) {
        long operators = count(preprocessed);
        if (operators > MAX_OPERATORS) {
            throw tooMany(file, "The shader, with its macros and includes expanded,");
        }
        return operators * BYTES_PER_OPERATOR;
    }

    /** Refuses a text that could overflow the preprocessor itself. */
    static void checkDirectives(String file, String text) {
        if (text.length() > MAX_OPERATORS
                && text.replace("\\\n", "")
                        .lines()
                        .anyMatch(line -> line.contains("#") && count(line) > MAX_OPERATORS)) {
            throw tooMany(file, "A preprocessor directive");
        }
    }

    private static long count(String text) {
        return OPERATOR.matcher(text).results().limit(MAX_OPERATORS + 1).count();
    }

    private static ShaderException tooMany(String file, String subject) {
        return new ShaderException(
                file,
                0,
                subject + " has more than " + MAX_OPERATORS + " operators, commas and opening brackets, which could"
                        + " overflow the compiler's stack. Use a loop, or move the data to a buffer.");
    }
}
