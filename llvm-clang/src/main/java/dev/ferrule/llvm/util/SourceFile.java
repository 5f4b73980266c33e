package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXSourceRange;
import dev.ferrule.llvm.CXToken;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One file of an open translation unit, as Clang read it. */
final class SourceFile {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final long unit;
    private final long handle;
    private final String name;
    private final ByteBuffer contents;
    private final int markLength;

    SourceFile(long unit, long handle, String name) {
        this.unit = unit;
        this.handle = handle;
        this.name = name;
        contents = Objects.requireNonNullElse(clang_getFileContents(unit, handle), ByteBuffer.allocate(0));
        boolean marked = size() >= BYTE_ORDER_MARK.length
                && contents.slice(0, BYTE_ORDER_MARK.length).equals(ByteBuffer.wrap(BYTE_ORDER_MARK));
        markLength = marked ? BYTE_ORDER_MARK.length : 0;
    }

    static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    String name() {
        return name;
    }

    int size() {
        return contents.capacity();
    }

    Location location(int line, int column, int offset) {
        return new Location(name, line, Math.max(1, column - (line == 1 ? markLength : 0)), offset);
    }

    String text(int start, int end) {
        int to = Math.min(end, size());
        int from = Math.min(Math.max(start, markLength), to);
        return withPlainLineEnds(UTF_8.decode(contents.slice(from, to - from)).toString());
    }

    /** The tokens that begin between two offsets. */
    List<Token> tokens(int start, int end) {
        try (MemoryStack stack = stackPush()) {
            CXSourceRange range = clang_getRange(
                    clang_getLocationForOffset(unit, handle, start, CXSourceLocation.malloc(stack)),
                    clang_getLocationForOffset(unit, handle, Math.min(end, size()), CXSourceLocation.malloc(stack)),
                    CXSourceRange.malloc(stack));
            PointerBuffer array = stack.callocPointer(1);
            IntBuffer count = stack.callocInt(1);
            clang_tokenize(unit, range, array, count);
            if (array.get(0) == NULL) {
                return List.of();
            }
            CXToken.Buffer found = CXToken.create(array.get(0), count.get(0));
            List<Token> tokens = new ArrayList<>();
            found.forEach(token -> tokens.add(copy(token)));
            clang_disposeTokens(unit, found);
            // libclang also gives the token that follows white space at the end.
            tokens.removeIf(token -> token.extent().start().offset() >= end);
            return List.copyOf(tokens);
        }
    }

    private Token copy(CXToken token) {
        try (MemoryStack stack = stackPush()) {
            CXSourceRange range = clang_getTokenExtent(unit, token, CXSourceRange.malloc(stack));
            Location start = location(clang_getRangeStart(range, CXSourceLocation.malloc(stack)), stack);
            Location end = location(clang_getRangeEnd(range, CXSourceLocation.malloc(stack)), stack);
            return new Token(clang_getTokenKind(token), text(start.offset(), end.offset()), new Extent(start, end));
        }
    }

    private Location location(CXSourceLocation place, MemoryStack stack) {
        IntBuffer line = stack.callocInt(1);
        IntBuffer column = stack.callocInt(1);
        IntBuffer offset = stack.callocInt(1);
        clang_getFileLocation(place, null, line, column, offset);
        return location(line.get(0), column.get(0), offset.get(0));
    }
}
