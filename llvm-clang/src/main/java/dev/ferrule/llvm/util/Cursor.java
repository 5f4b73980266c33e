package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Continue;
import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Recurse;
import static dev.ferrule.llvm.ClangIndex.clang_Location_isFromMainFile;
import static dev.ferrule.llvm.ClangIndex.clang_equalCursors;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorKindSpelling;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorLocation;
import static dev.ferrule.llvm.ClangIndex.clang_hashCursor;
import static dev.ferrule.llvm.ClangIndex.clang_isExpression;
import static dev.ferrule.llvm.ClangIndex.clang_isStatement;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.memPutInt;
import static dev.ferrule.system.Pointer.POINTER_SIZE;

import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXString;
import dev.ferrule.llvm.CXType;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.system.MemoryStack;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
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
 * <p>Once its {@link TranslationUnit} is closed, only {@code kind}, {@code kindName}, {@code equals}, {@code hashCode}
 * and {@code toString} work. The other methods throw {@link IllegalStateException}.
 */
public final class Cursor {
    private final TranslationUnit unit;
    private final int kind;
    private final int xdata;
    private final long data0;
    private final long data1;
    private final long data2;

    Cursor(TranslationUnit unit, CXCursor cursor) {
        this.unit = unit;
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
            return unit.location(clang_getCursorLocation(toStruct(stack), CXSourceLocation.malloc(stack)));
        }
    }

    /** {@return whether the cursor is in the parsed file, not in a header} A macro's output counts where it is used. */
    public boolean isInMainFile() {
        try (MemoryStack stack = stackPush()) {
            CXSourceLocation place = clang_getCursorLocation(toStruct(stack), CXSourceLocation.malloc(stack));
            return clang_Location_isFromMainFile(place) || unit.isMainFile(unit.location(place));
        }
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
     * @return the result, which may be libclang's null cursor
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
        if (clang_isExpression(kind) || clang_isStatement(kind)) {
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
