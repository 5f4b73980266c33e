package dev.ferrule.internal.library;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/**
 * Estimates how deep Clang recurses on text of C's family: a level for each operator and control keyword of a
 * statement, and of the statements around it. A long file or a long table is not deep. Brackets are left to Clang's own
 * limit, and macros and headers are not expanded.
 */
public final class SourceDepth {
    public static final int LIMIT = 100_000;

    /** What a refusal says, after the name of the text. */
    public static final String TOO_DEEP = " has a statement with more than " + LIMIT + " operators and branches, which"
            + " could overflow the compiler's stack. Split it into several, or use a loop or a table.";

    /** The worst case measured is 6,750 bytes, for a cast. An {@code else if} takes 1,400, and a term of a sum 330. */
    private static final long BYTES_PER_LEVEL = 7_680;

    /** A comma takes 240 bytes as an operator, and none between arguments, which look the same. */
    private static final int COMMAS_PER_LEVEL = 16;

    /** Clang gives up on brackets long before this, so the count may too. */
    private static final int MOST_GROUPS = LIMIT;

    private static final char DIRECTIVE = '#';
    private static final String OPERATORS = "+-*/%&|^!~<>=?:.";
    private static final Set<String> KEYWORDS =
            Set.of("if", "for", "while", "do", "switch", "sizeof", "not", "compl", "and", "or", "xor", "throw");

    /** What stands between two brackets, or in a directive, and the statement or list item that is being read there. */
    private static final class Group {
        private final char opener;
        private int levels;
        private int branches;
        private int commas;
        private int inner;
        private int deepest;

        Group(char opener) {
            this.opener = opener;
        }

        /** After a comma or an {@code else}, only the statement's {@code if}s still enclose what follows. */
        void endItem() {
            deepest = Math.max(deepest, levels + inner);
            levels = branches;
            inner = 0;
        }

        /** Commas are operators here, unlike those of a list in braces, which no semicolon ends. */
        void endStatement() {
            deepest = Math.max(deepest, commas / COMMAS_PER_LEVEL);
            commas = 0;
            branches = 0;
            endItem();
        }
    }

    private final String text;
    private final Deque<Group> enclosing = new ArrayDeque<>();
    private Group group = new Group('{');
    private int position;
    private char previous;
    private int directiveNesting = -1;
    private char beforeDirective;

    private SourceDepth(String text) {
        this.text = text;
    }

    public static int of(CharSequence source) {
        return new SourceDepth(source.toString()).measure();
    }

    /** What to ask {@link DeepStack} for. */
    public static long stackBytes(int depth) {
        return DeepStack.UNCOUNTED_BYTES + depth * BYTES_PER_LEVEL;
    }

    private int measure() {
        while (position < text.length() && enclosing.size() < MOST_GROUPS) {
            readToken();
        }
        closeTo(0);
        group.endStatement();
        return group.deepest;
    }

    private void readToken() {
        int start = position;
        char first = text.charAt(position++);
        if (first == '\n' || first == '\r') {
            endDirective();
        } else if (first == '\\') {
            position += text.startsWith("\r\n", position) ? 2 : 1;
        } else if (text.startsWith("//", start)) {
            skipInLine('\n');
        } else if (text.startsWith("/*", start)) {
            skipPast("*/", start + 2);
        } else if (first == DIRECTIVE && directiveNesting < 0) {
            directiveNesting = enclosing.size();
            beforeDirective = previous;
            open(DIRECTIVE);
        } else if (!Character.isWhitespace(first)) {
            if (Character.isJavaIdentifierPart(first)) {
                word(start);
            } else {
                punctuation(first);
            }
            previous = first;
        }
    }

    private void word(int start) {
        boolean number = Character.isDigit(text.charAt(start));
        while (position < text.length() && continuesWord(text.charAt(position), number)) {
            position++;
        }
        String word = text.substring(start, position);
        if ((previous == ';' || previous == '}') && !word.equals("else")) {
            group.endStatement();
        }
        if (KEYWORDS.contains(word)) {
            group.levels++;
            group.branches += word.equals("if") ? 1 : 0;
        } else if (word.equals("else")) {
            group.endItem();
        } else if (word.endsWith("R") && word.length() <= 3 && text.startsWith("\"", position)) {
            skipRawString();
        }
    }

    private static boolean continuesWord(char next, boolean number) {
        return Character.isJavaIdentifierPart(next) || (number && (next == '.' || next == '\''));
    }

    private void punctuation(char mark) {
        if (previous == ';') {
            group.endStatement();
        }
        switch (mark) {
            case '"', '\'' -> skipInLine(mark);
            case '(', '[', '{' -> {
                // A cast, call or subscript in a row of them.
                if (mark != '{' && (previous == ')' || previous == ']')) {
                    group.levels++;
                }
                open(mark);
            }
            case ')', ']', '}' -> {
                if (enclosing.size() > directiveNesting + 1) {
                    closeTo(enclosing.size() - 1);
                }
            }
            case ',' -> {
                group.commas++;
                group.endItem();
            }
            default -> {
                if (OPERATORS.indexOf(mark) >= 0) {
                    group.levels++;
                }
            }
        }
    }

    private void open(char opener) {
        enclosing.push(group);
        group = new Group(opener);
    }

    private void closeTo(int nesting) {
        while (enclosing.size() > nesting) {
            Group closed = group;
            if (closed.opener == '(' || previous == ';') {
                closed.endStatement();
            }
            closed.endItem();
            group = enclosing.pop();
            group.inner = Math.max(group.inner, closed.deepest);
        }
    }

    private void endDirective() {
        if (directiveNesting >= 0) {
            closeTo(directiveNesting);
            directiveNesting = -1;
            previous = beforeDirective;
        }
    }

    /** Stops after the mark, or before the end of the line. */
    private void skipInLine(char mark) {
        while (position < text.length() && text.charAt(position) != '\n' && text.charAt(position) != '\r') {
            char next = text.charAt(position++);
            if (next == mark) {
                return;
            }
            if (next == '\\') {
                position += text.startsWith("\r\n", position) ? 2 : 1;
            }
        }
    }

    private void skipRawString() {
        int longestDelimiter = 16;
        int open = text.indexOf('(', position, Math.min(text.length(), position + longestDelimiter + 2));
        if (open >= 0) {
            skipPast(")" + text.substring(position + 1, open) + '"', open);
        }
    }

    private void skipPast(String end, int from) {
        int found = text.indexOf(end, from);
        position = found < 0 ? text.length() : found + end.length();
    }
}
