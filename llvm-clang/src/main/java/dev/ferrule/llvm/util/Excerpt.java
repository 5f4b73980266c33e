package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXToken_Comment;
import static dev.ferrule.llvm.ClangIndex.CXToken_Identifier;
import static dev.ferrule.llvm.ClangIndex.clang_getRangeEnd;
import static dev.ferrule.llvm.ClangIndex.clang_getRangeStart;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXSourceRange;
import dev.ferrule.llvm.util.Sources.Place;
import dev.ferrule.system.MemoryStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text that a range was written as. libclang's own ends may lie inside a macro's use, which would cut it in two, so
 * these are moved outwards unless both are in one argument.
 *
 * @param file null unless the range is in one file
 */
record Excerpt(@Nullable SourceFile file, Extent extent) {
    private static final int FIRST_LOOK_BYTES = 64;

    static Excerpt of(CXSourceRange range, Sources sources) {
        try (MemoryStack stack = stackPush()) {
            CXSourceLocation first = clang_getRangeStart(range, CXSourceLocation.malloc(stack));
            CXSourceLocation last = clang_getRangeEnd(range, CXSourceLocation.malloc(stack));
            return between(
                    sources.expanded(first), sources.written(first), sources.expanded(last), sources.written(last));
        }
    }

    private static Excerpt between(Place start, Place writtenStart, Place end, Place writtenEnd) {
        SourceFile file = start.file();
        if (file == null || !file.equals(end.file())) {
            return new Excerpt(null, new Extent(start.location(), end.location()));
        }
        if (end.equals(writtenEnd)) {
            return new Excerpt(file, new Extent(start.location(), end.location()));
        }
        if (start.equals(end) && !start.equals(writtenStart)) {
            Location argumentEnd = endOfMacroUse(file, writtenEnd.location());
            if (isInOneArgument(file.tokens(writtenStart.offset(), argumentEnd.offset()))) {
                return new Excerpt(file, new Extent(writtenStart.location(), argumentEnd));
            }
        }
        return new Excerpt(file, new Extent(start.location(), endOfMacroUse(file, end.location())));
    }

    String text() {
        return file == null
                ? ""
                : file.text(extent.start().offset(), extent.end().offset());
    }

    List<Token> tokens() {
        return file == null
                ? List.of()
                : file.tokens(extent.start().offset(), extent.end().offset());
    }

    private static boolean isInOneArgument(List<Token> tokens) {
        int depth = 0;
        for (Token token : tokens) {
            depth += nesting(token);
            if (depth < 0 || (depth == 0 && token.spelling().equals(","))) {
                return false;
            }
        }
        return depth == 0 && !tokens.isEmpty();
    }

    /** Moves past the name that starts at a place, and its arguments. A place where no name starts stays as it is. */
    private static Location endOfMacroUse(SourceFile file, Location place) {
        for (long look = FIRST_LOOK_BYTES; ; look *= 2) {
            int limit = (int) Math.min(place.offset() + look, file.size());
            List<Token> tokens = file.tokens(place.offset(), limit).stream()
                    .filter(token -> token.kind() != CXToken_Comment)
                    .toList();
            if (tokens.isEmpty()
                    || tokens.getFirst().kind() != CXToken_Identifier
                    || !tokens.getFirst().extent().start().equals(place)) {
                return place;
            }
            Location end = tokens.getFirst().extent().end();
            int depth = 0;
            for (Token token : tokens.subList(1, tokens.size())) {
                if (depth == 0 && nesting(token) <= 0) {
                    return end;
                }
                depth += nesting(token);
                end = token.extent().end();
            }
            if (limit == file.size()) {
                return end;
            }
        }
    }

    private static int nesting(Token token) {
        return switch (token.spelling()) {
            case "(" -> 1;
            case ")" -> -1;
            default -> 0;
        };
    }
}
