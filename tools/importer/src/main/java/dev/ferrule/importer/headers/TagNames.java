package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_EnumDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FunctionDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_StructDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_TypedefDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_UnionDecl;

import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each struct, union and enum one name, since a description has no separate name space for C's tags. */
final class TagNames {
    private final Map<Cursor, String> typedefNames = new HashMap<>();
    private final Set<String> ordinaryNames = new HashSet<>();

    TagNames(List<Cursor> topLevel) {
        for (Cursor cursor : topLevel) {
            if (cursor.kind() == CXCursor_TypedefDecl) {
                Type target = cursor.getType(ClangIndex::clang_getTypedefDeclUnderlyingType);
                Cursor tag = target.getCursor(ClangIndex::clang_getTypeDeclaration);
                if (isTag(tag) && !target.get(ClangIndex::clang_isConstQualifiedType)) {
                    typedefNames.putIfAbsent(tag.getCursor(ClangIndex::clang_getCanonicalCursor), cursor.spelling());
                }
            }
            if (cursor.kind() == CXCursor_TypedefDecl || cursor.kind() == CXCursor_FunctionDecl) {
                ordinaryNames.add(cursor.spelling());
            }
        }
    }

    static boolean isTag(Cursor cursor) {
        return cursor.kind() == CXCursor_StructDecl
                || cursor.kind() == CXCursor_UnionDecl
                || cursor.kind() == CXCursor_EnumDecl;
    }

    /** The name of the first typedef for it, or else its tag. Some have neither. */
    Optional<String> of(Cursor tag) {
        String typedef = typedefNames.get(tag.getCursor(ClangIndex::clang_getCanonicalCursor));
        if (typedef != null || tag.get(ClangIndex::clang_Cursor_isAnonymous)) {
            return Optional.ofNullable(typedef);
        }
        String name = tag.spelling();
        return Optional.of(ordinaryNames.contains(name) ? name + "_tag" : name);
    }
}
