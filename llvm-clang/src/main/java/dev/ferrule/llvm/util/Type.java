package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.clang_getTypeKindSpelling;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.memPutInt;
import static dev.ferrule.system.Pointer.POINTER_SIZE;

import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXString;
import dev.ferrule.llvm.CXType;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.system.MemoryStack;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link CXType} held on the Java heap, which can be kept, compared and used as a key.
 *
 * <p>Any of libclang's type functions applies to it, by the kind of its result:
 *
 * {@snippet :
 * long bytes = type.get(ClangIndex::clang_Type_getSizeOf);
 * Type target = type.getType(ClangIndex::clang_getPointeeType);
 * Cursor declaration = type.getCursor(ClangIndex::clang_getTypeDeclaration);
 * }
 *
 * <p>Once its {@link TranslationUnit} is closed, only {@code kind}, {@code kindName}, {@code equals}, {@code hashCode}
 * and {@code toString} work. The other methods throw {@link IllegalStateException}.
 */
public final class Type {
    private final TranslationUnit unit;
    private final int kind;
    private final long data0;
    private final long data1;

    Type(TranslationUnit unit, CXType type) {
        this.unit = unit;
        this.kind = type.kind();
        this.data0 = type.data(0);
        this.data1 = type.data(1);
    }

    /** {@return one of the {@code CXType_…} constants} */
    public int kind() {
        return kind;
    }

    /** {@return libclang's name for the kind, such as {@code Pointer}} */
    public String kindName() {
        return ClangStrings.read(text -> clang_getTypeKindSpelling(kind, text));
    }

    /** {@return the type as source code would spell it} */
    public String spelling() {
        return getString(ClangIndex::clang_getTypeSpelling);
    }

    /** {@return this type with every typedef resolved} */
    public Type canonical() {
        return getType(ClangIndex::clang_getCanonicalType);
    }

    /**
     * Applies a function that returns a plain value.
     *
     * @param <T> the value's type
     * @param function is lent the struct until it returns
     * @return what the function returned
     */
    public <T> T get(Function<CXType, T> function) {
        try (MemoryStack stack = stackPush()) {
            return function.apply(toStruct(stack));
        }
    }

    /**
     * Applies a function that returns a {@link CXString}.
     *
     * @param function takes the type and the string to fill in
     * @return the text, which is empty where libclang has none
     */
    public String getString(BiConsumer<CXType, CXString> function) {
        try (MemoryStack stack = stackPush()) {
            CXString text = CXString.calloc(stack);
            function.accept(toStruct(stack), text);
            return ClangStrings.take(text);
        }
    }

    /**
     * Applies a function that returns a {@link CXCursor}.
     *
     * @param function takes the type and the cursor to fill in
     * @return the result, which may be of the kind {@code CXCursor_NoDeclFound}
     */
    public Cursor getCursor(BiFunction<CXType, CXCursor, CXCursor> function) {
        try (MemoryStack stack = stackPush()) {
            return unit.keep(function.apply(toStruct(stack), CXCursor.calloc(stack)));
        }
    }

    /**
     * Applies a function that returns a {@link CXType}.
     *
     * @param function takes this type and the one to fill in
     * @return the result, which may be of the kind {@code CXType_Invalid}
     */
    public Type getType(BiFunction<CXType, CXType, CXType> function) {
        try (MemoryStack stack = stackPush()) {
            return unit.keep(function.apply(toStruct(stack), CXType.calloc(stack)));
        }
    }

    /**
     * Copies this type into a struct, for libclang's functions.
     *
     * @param stack where to allocate it
     * @return the struct, which lives until the frame is popped
     */
    public CXType toStruct(MemoryStack stack) {
        unit.checkOpen();
        CXType struct = CXType.malloc(stack);
        long address = struct.address();
        memPutInt(address + CXType.KIND, kind);
        memPutAddress(address + CXType.DATA, data0);
        memPutAddress(address + CXType.DATA + POINTER_SIZE, data1);
        return struct;
    }

    /** Tells whether both are the same type of the same unit. A typedef differs from its {@link #canonical()} type. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Type other && unit == other.unit && data0 == other.data0 && data1 == other.data1;
    }

    /** Returns a hash that agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return Long.hashCode(data0);
    }

    /** Returns the spelling. */
    @Override
    public String toString() {
        return unit.isClosed() ? kindName() + " type of the closed unit " + unit : spelling();
    }
}
