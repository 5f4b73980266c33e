package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.llvm.ClangIndex;
import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out a cursor's value, and gives none where libclang would give a part of it. */
final class Constants {
    private static final Set<Integer> UNSIGNED = Set.of(
            CXType_Bool,
            CXType_Char_U,
            CXType_UChar,
            CXType_Char16,
            CXType_Char32,
            CXType_UShort,
            CXType_UInt,
            CXType_ULong,
            CXType_ULongLong);

    /** In a literal as Clang spells it: a wide prefix, or a NUL whose backslash is not itself escaped. */
    private static final Pattern CUT_SHORT = Pattern.compile("^[LuU]\"|(?<!\\\\)(?:\\\\\\\\)*+\\\\000");

    private Constants() {}

    static Optional<Object> valueOf(Cursor cursor, long stackBytes) {
        if (cursor.kind() == CXCursor_EnumConstantDecl) {
            return enumerator(cursor);
        }
        if (cursor.kind() != CXCursor_VarDecl
                && cursor.kind() != CXCursor_FieldDecl
                && !clang_isExpression(cursor.kind())) {
            return Optional.empty();
        }
        // The evaluator recurses, through constexpr calls too.
        long result = DeepStack.call(stackBytes, () -> cursor.get(ClangIndex::clang_Cursor_Evaluate));
        if (result == NULL) {
            return Optional.empty();
        }
        try {
            return switch (clang_EvalResult_getKind(result)) {
                case CXEval_Int -> isWide(cursor.type()) ? Optional.empty() : Optional.of(integer(result));
                case CXEval_Float -> Optional.of(clang_EvalResult_getAsDouble(result));
                case CXEval_StrLiteral, CXEval_ObjCStrLiteral, CXEval_CFStr ->
                    isCutShort(cursor) ? Optional.empty() : Optional.ofNullable(clang_EvalResult_getAsStr(result));
                default -> Optional.empty();
            };
        } finally {
            clang_EvalResult_dispose(result);
        }
    }

    private static Optional<Object> enumerator(Cursor cursor) {
        Type type = cursor.getCursor(ClangIndex::clang_getCursorSemanticParent)
                .getType(ClangIndex::clang_getEnumDeclIntegerType)
                .canonical();
        // In a template, libclang gives 0 for a value that depends on the parameters.
        if (isWide(type) || type.kind() == CXType_Invalid || isDependent(cursor)) {
            return Optional.empty();
        }
        return Optional.of(
                UNSIGNED.contains(type.kind())
                        ? unsigned(cursor.get(ClangIndex::clang_getEnumConstantDeclUnsignedValue))
                        : cursor.get(ClangIndex::clang_getEnumConstantDeclValue));
    }

    private static boolean isDependent(Cursor enumerator) {
        return enumerator.type().get(ClangIndex::clang_Type_getSizeOf) == CXTypeLayoutError_Dependent;
    }

    private static Number integer(long result) {
        return clang_EvalResult_isUnsignedInt(result)
                ? unsigned(clang_EvalResult_getAsUnsigned(result))
                : Long.valueOf(clang_EvalResult_getAsLongLong(result));
    }

    private static Number unsigned(long bits) {
        return bits >= 0 ? Long.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
    }

    private static boolean isWide(Type type) {
        return type.get(ClangIndex::clang_Type_getSizeOf) > Long.BYTES;
    }

    private static boolean isCutShort(Cursor cursor) {
        return Stream.concat(Stream.of(cursor), cursor.descendants())
                .filter(node -> node.kind() == CXCursor_StringLiteral)
                .anyMatch(literal -> CUT_SHORT.matcher(literal.spelling()).find());
    }
}
