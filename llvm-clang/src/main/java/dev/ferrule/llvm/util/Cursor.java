package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.memPutInt;
import static dev.ferrule.system.Pointer.POINTER_SIZE;

import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXSourceRange;
import dev.ferrule.llvm.CXString;
import dev.ferrule.llvm.CXType;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.system.MemoryStack;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CXCursor} held on the Java heap, which can be kept, compared and used as a key.
 *
 * <p>Any of libclang's cursor functions applies to it, by the kind of its result:
 *
 * {@snippet :
 * boolean defined = cursor.get(ClangIndex::clang_isCursorDefinition);
 * String usr = cursor.getString(ClangIndex::clang_getCursorUSR);
 * Cursor target = cursor.getCursor(ClangIndex::clang_getCursorReferenced);
 * Type result = cursor.getType(ClangIndex::clang_getCursorResultType);
 * }
 *
 * <p>Once its {@link TranslationUnit} is closed, only {@code kind}, {@code kindName}, {@code isNull}, {@code equals},
 * {@code hashCode} and {@code toString} work. The other methods throw {@link IllegalStateException}.
 */
public final class Cursor {
    private final TranslationUnit unit;
    private final int kind;
    private final int xdata;
    private final long data0;
    private final long data1;
    private final long data2;

    /** The node above this one, where a walk came by it. libclang cannot find that of a statement or expression. */
    private final @Nullable Cursor above;

    Cursor(TranslationUnit unit, CXCursor cursor) {
        this(unit, cursor, null);
    }

    Cursor(TranslationUnit unit, CXCursor cursor, @Nullable Cursor above) {
        this.unit = unit;
        this.above = above;
        this.kind = cursor.kind();
        this.xdata = cursor.xdata();
        this.data0 = cursor.data(0);
        this.data1 = cursor.data(1);
        this.data2 = cursor.data(2);
    }

    /** {@return one of the {@code CXCursor_…} constants} */
    public int kind() {
        return kind;
    }

    /** {@return libclang's name for the kind, such as {@code FunctionDecl}} */
    public String kindName() {
        return ClangStrings.read(text -> clang_getCursorKindSpelling(kind, text));
    }

    /** {@return whether this stands for nothing, as libclang answers where there is no such cursor} */
    public boolean isNull() {
        return clang_isInvalid(kind);
    }

    /** {@return the name of what this cursor declares or refers to, or an empty string} */
    public String spelling() {
        return getString(ClangIndex::clang_getCursorSpelling);
    }

    /** {@return the type, whose kind is {@code CXType_Invalid} where the cursor has none} */
    public Type type() {
        return getType(ClangIndex::clang_getCursorType);
    }

    /** {@return the cursor's place, which for a declaration is that of its name} */
    public Location location() {
        try (MemoryStack stack = stackPush()) {
            return unit.location(place(stack));
        }
    }

    /** {@return whether the cursor is in the parsed file, not in a header} A macro's output counts where it is used. */
    public boolean isInMainFile() {
        try (MemoryStack stack = stackPush()) {
            CXSourceLocation place = place(stack);
            return clang_Location_isFromMainFile(place) || unit.isMainFile(unit.location(place));
        }
    }

    /** {@return whether the cursor is in one of the system's headers, or of those found through {@code -isystem}} */
    public boolean isInSystemHeader() {
        try (MemoryStack stack = stackPush()) {
            return clang_Location_isInSystemHeader(place(stack));
        }
    }

    private CXSourceLocation place(MemoryStack stack) {
        CXCursor struct = toStruct(stack);
        CXSourceLocation place = CXSourceLocation.malloc(stack);
        return isCode()
                ? unit.alongExpression(() -> clang_getCursorLocation(struct, place))
                : clang_getCursorLocation(struct, place);
    }

    /**
     * {@return where the cursor's text starts and ends} What comes from a macro's body takes in the whole use of that
     * macro, and what lies within one of its arguments is found there.
     */
    public Extent extent() {
        return excerpt().extent();
    }

    /**
     * {@return the source text of the {@linkplain #extent extent}, with {@code \n} for each line end} It is empty unless
     * the extent lies in one file.
     */
    public String text() {
        return excerpt().text();
    }

    /** {@return the tokens of the {@linkplain #text text}, comments included} */
    public List<Token> tokens() {
        return excerpt().tokens();
    }

    private Excerpt excerpt() {
        try (MemoryStack stack = stackPush()) {
            CXCursor struct = toStruct(stack);
            CXSourceRange range = CXSourceRange.malloc(stack);
            return Excerpt.of(unit.alongExpression(() -> clang_getCursorExtent(struct, range)), unit.sources());
        }
    }

    /**
     * {@return a declaration's doc comment, with its markers and with {@code \n} for each line end} It may be that of
     * another declaration of the same thing. Plain comments count if the unit was parsed with
     * {@code -fparse-all-comments}.
     */
    public Optional<String> docComment() {
        return Optional.of(getString(ClangIndex::clang_Cursor_getRawCommentText))
                .filter(comment -> !comment.isEmpty())
                .map(SourceFile::withPlainLineEnds);
    }

    /**
     * {@return the value of an expression or an enumerator, or the initial value of a variable, if Clang can work it
     * out} It is a {@link Long}, a {@link Double} or a {@link String}, or a {@link java.math.BigInteger} for an unsigned
     * value past {@code Long.MAX_VALUE}. There is none for a macro's definition, a 128-bit integer, or a string that is
     * wide or holds a NUL.
     */
    public Optional<Object> constantValue() {
        unit.checkOpen();
        return Constants.valueOf(this, unit.stackBytes());
    }

    /** {@return the parameters of a function or the arguments of a call, and nothing for another cursor} */
    public List<Cursor> arguments() {
        if (kind == CXCursor_FunctionTemplate || kind == CXCursor_LambdaExpr) {
            // libclang does not count these.
            return children().filter(child -> child.kind == CXCursor_ParmDecl).toList();
        }
        return IntStream.range(0, get(ClangIndex::clang_Cursor_getNumArguments))
                .mapToObj(index -> getCursor((cursor, result) -> clang_Cursor_getArgument(cursor, index, result)))
                .map(argument -> argument.get(struct -> new Cursor(unit, struct, this)))
                .toList();
    }

    /**
     * {@return what this cursor is part of, which is nothing for the root} For a declaration that is the function, type,
     * namespace or unit that it belongs to, even if it is defined outside. For any other cursor it is the one that has
     * it among its {@link #children()}.
     */
    public Optional<Cursor> parent() {
        unit.checkOpen();
        if (above != null && !clang_isDeclaration(kind)) {
            return Optional.of(above);
        }
        if (isNull() || clang_isTranslationUnit(kind)) {
            return Optional.empty();
        }
        Cursor scope = getCursor(ClangIndex::clang_getCursorSemanticParent);
        if (clang_isDeclaration(kind)) {
            return scope.isNull() ? Optional.empty() : Optional.of(scope);
        }
        return foundUnder(scope).or(() -> foundUnder(unit.cursor())).map(found -> found.above);
    }

    private Optional<Cursor> foundUnder(Cursor scope) {
        return scope.isNull()
                ? Optional.empty()
                : scope.descendants().filter(this::equals).findFirst();
    }

    /** Finds what a walk names as a parent, among this cursor and those that the walk came by. */
    Cursor ancestor(CXCursor struct) {
        int wanted = struct.kind();
        Cursor lambda = null;
        for (Cursor node = this; node != null; node = node.above) {
            // The address of a statement or expression is the second word, and that of any other node the first.
            if (node.kind == wanted && (node.isCode() ? node.data1 == struct.data(1) : node.data0 == struct.data(0))) {
                return node;
            }
            if (lambda == null && node.kind == CXCursor_LambdaExpr) {
                lambda = node;
            }
        }
        // For what a lambda captures, libclang names a parent that it never visits.
        return lambda != null ? lambda : this;
    }

    private boolean isCode() {
        return clang_isExpression(kind) || clang_isStatement(kind);
    }

    /** {@return the direct children, in the order that libclang visits them} */
    public Stream<Cursor> children() {
        return unit.collector().collect(this, CXChildVisit_Continue).stream();
    }

    /** {@return every cursor below this one, each before its own children} They are all gathered by this call. */
    public Stream<Cursor> descendants() {
        return unit.collector().collect(this, CXChildVisit_Recurse).stream();
    }

    /**
     * Applies a function that returns a plain value.
     *
     * @param <T> the value's type
     * @param function is lent the struct until it returns
     * @return what the function returned
     */
    public <T> T get(Function<CXCursor, T> function) {
        try (MemoryStack stack = stackPush()) {
            return function.apply(toStruct(stack));
        }
    }

    /**
     * Applies a function that returns a {@link CXString}.
     *
     * @param function takes the cursor and the string to fill in
     * @return the text, which is empty where libclang has none
     */
    public String getString(BiConsumer<CXCursor, CXString> function) {
        try (MemoryStack stack = stackPush()) {
            CXString text = CXString.calloc(stack);
            function.accept(toStruct(stack), text);
            return ClangStrings.take(text);
        }
    }

    /**
     * Applies a function that returns a {@link CXCursor}.
     *
     * @param function takes this cursor and the one to fill in
     * @return the result, which may be {@linkplain #isNull null}
     */
    public Cursor getCursor(BiFunction<CXCursor, CXCursor, CXCursor> function) {
        try (MemoryStack stack = stackPush()) {
            return unit.keep(function.apply(toStruct(stack), CXCursor.calloc(stack)));
        }
    }

    /**
     * Applies a function that returns a {@link CXType}.
     *
     * @param function takes the cursor and the type to fill in
     * @return the result, which may be of the kind {@code CXType_Invalid}
     */
    public Type getType(BiFunction<CXCursor, CXType, CXType> function) {
        try (MemoryStack stack = stackPush()) {
            return unit.keep(function.apply(toStruct(stack), CXType.calloc(stack)));
        }
    }

    /**
     * Copies this cursor into a struct, for libclang's functions.
     *
     * @param stack where to allocate it
     * @return the struct, which lives until the frame is popped
     */
    public CXCursor toStruct(MemoryStack stack) {
        unit.checkOpen();
        return copyTo(stack);
    }

    private CXCursor copyTo(MemoryStack stack) {
        CXCursor struct = CXCursor.malloc(stack);
        long address = struct.address();
        memPutInt(address + CXCursor.KIND, kind);
        memPutInt(address + CXCursor.XDATA, xdata);
        memPutAddress(address + CXCursor.DATA, data0);
        memPutAddress(address + CXCursor.DATA + POINTER_SIZE, data1);
        memPutAddress(address + CXCursor.DATA + 2L * POINTER_SIZE, data2);
        return struct;
    }

    /** Tells whether both cursors stand for the same node of the same unit, however each was reached. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof Cursor other) || unit != other.unit || kind != other.kind) {
            return false;
        }
        if (isCode()) {
            // clang_equalCursors also compares the enclosing declaration, which depends on where the walk began.
            return data1 == other.data1;
        }
        try (MemoryStack stack = stackPush()) {
            return clang_equalCursors(copyTo(stack), other.copyTo(stack));
        }
    }

    /** Returns libclang's hash of the cursor. */
    @Override
    public int hashCode() {
        try (MemoryStack stack = stackPush()) {
            return clang_hashCursor(copyTo(stack));
        }
    }

    /** Returns the kind, the spelling and the place. */
    @Override
    public String toString() {
        return kindName() + (unit.isClosed() ? " of the closed unit " + unit : " " + spelling() + " at " + location());
    }
}
