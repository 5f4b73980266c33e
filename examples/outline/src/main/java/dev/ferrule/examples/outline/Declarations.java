package dev.ferrule.examples.outline;

import static dev.ferrule.llvm.ClangIndex.CXCursor_CXXMethod;
import static dev.ferrule.llvm.ClangIndex.CXCursor_ClassDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_ClassTemplate;
import static dev.ferrule.llvm.ClangIndex.CXCursor_ClassTemplatePartialSpecialization;
import static dev.ferrule.llvm.ClangIndex.CXCursor_Constructor;
import static dev.ferrule.llvm.ClangIndex.CXCursor_ConversionFunction;
import static dev.ferrule.llvm.ClangIndex.CXCursor_Destructor;
import static dev.ferrule.llvm.ClangIndex.CXCursor_EnumConstantDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_EnumDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FieldDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FunctionDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FunctionTemplate;
import static dev.ferrule.llvm.ClangIndex.CXCursor_LinkageSpec;
import static dev.ferrule.llvm.ClangIndex.CXCursor_Namespace;
import static dev.ferrule.llvm.ClangIndex.CXCursor_StructDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_TypeAliasDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_TypedefDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_UnexposedDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_UnionDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_VarDecl;

import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Location;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The outline so far. A header that several files include is listed once. */
final class Declarations {
    private record Entry(int line, int offset, int depth, String text) {}

    private final Map<Path, Set<Entry>> files = new TreeMap<>();

    void print(PrintStream out) {
        Path here = Path.of("").toAbsolutePath();
        files.forEach((file, entries) -> {
            out.println(printable((file.startsWith(here) ? here.relativize(file) : file).toString()));
            entries.forEach(entry ->
                    out.printf("%6d  %s%s%n", entry.line(), "  ".repeat(entry.depth()), printable(entry.text())));
        });
    }

    void addChildren(Cursor parent, int depth) {
        parent.children().filter(child -> !child.isInSystemHeader()).forEach(child -> add(child, depth));
    }

    private void add(Cursor cursor, int depth) {
        if (cursor.kind() == CXCursor_LinkageSpec || cursor.kind() == CXCursor_UnexposedDecl) {
            addChildren(cursor, depth);
            return;
        }
        String scope = scopeKeyword(cursor);
        String text = scope.isEmpty() ? leaf(cursor) : scope + " " + name(cursor);
        Location place = cursor.location();
        if (!text.isEmpty() && !place.file().isEmpty()) {
            files.computeIfAbsent(Path.of(place.file()), _ -> new LinkedHashSet<>())
                    .add(new Entry(place.line(), place.offset(), depth, text));
        }
        if (!scope.isEmpty()) {
            addChildren(cursor, depth + 1);
        }
    }

    private static String scopeKeyword(Cursor cursor) {
        return switch (cursor.kind()) {
            case CXCursor_Namespace -> "namespace";
            case CXCursor_StructDecl -> "struct";
            case CXCursor_UnionDecl -> "union";
            case CXCursor_EnumDecl -> "enum";
            case CXCursor_ClassDecl -> "class";
            case CXCursor_ClassTemplate, CXCursor_ClassTemplatePartialSpecialization -> "template";
            default -> "";
        };
    }

    private static String leaf(Cursor cursor) {
        return switch (cursor.kind()) {
            case CXCursor_FunctionDecl, CXCursor_CXXMethod, CXCursor_FunctionTemplate ->
                name(cursor) + ": " + cursor.getType(ClangIndex::clang_getCursorResultType);
            case CXCursor_Constructor, CXCursor_Destructor, CXCursor_ConversionFunction -> name(cursor);
            case CXCursor_FieldDecl, CXCursor_VarDecl -> name(cursor) + ": " + cursor.type();
            case CXCursor_EnumConstantDecl -> name(cursor);
            case CXCursor_TypedefDecl, CXCursor_TypeAliasDecl ->
                "type " + name(cursor) + " = " + cursor.getType(ClangIndex::clang_getTypedefDeclUnderlyingType);
            default -> "";
        };
    }

    private static String name(Cursor cursor) {
        return cursor.get(ClangIndex::clang_Cursor_isAnonymous)
                ? "(anonymous)"
                : cursor.getString(ClangIndex::clang_getCursorDisplayName);
    }

    /** A file's name may hold characters that a terminal would obey. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
