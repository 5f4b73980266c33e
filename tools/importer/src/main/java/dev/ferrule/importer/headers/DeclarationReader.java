package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_EnumConstantDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_EnumDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FunctionDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_StructDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_TypedefDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_UnionDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_VarDecl;
import static dev.ferrule.llvm.ClangIndex.CXLinkage_External;

import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.importer.headers.TypeReader.Site;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the types and functions of the headers into their descriptions. */
final class DeclarationReader {
    private final Headers headers;
    private final TagNames tagNames;
    private final TypeReader types;
    private final RecordReader records;
    private final Set<Cursor> visited = new HashSet<>();
    private final Set<String> declared = new HashSet<>();

    private DeclarationReader(Headers headers, TagNames tagNames) {
        this.headers = headers;
        this.tagNames = tagNames;
        this.types = new TypeReader(headers, tagNames);
        this.records = new RecordReader(types, tagNames);
    }

    static void read(Headers headers, List<Cursor> topLevel) {
        topLevel.forEach(new DeclarationReader(headers, new TagNames(topLevel))::visit);
    }

    private void visit(Cursor cursor) {
        boolean tag = TagNames.isTag(cursor);
        Optional<Description> owner = headers.owner(cursor);
        // A struct that is never defined is declared opaque by its first use.
        if (owner.isEmpty()
                || (tag && !cursor.get(ClangIndex::clang_isCursorDefinition))
                || !visited.add(cursor.getCursor(ClangIndex::clang_getCanonicalCursor))) {
            return;
        }
        if (tag) {
            // In C, a tag defined inside a struct is still a top-level type.
            cursor.children().filter(TagNames::isTag).forEach(this::visit);
        }
        String name = tag ? tagNames.of(cursor).orElse("") : cursor.spelling();
        List<Decl> found = new ArrayList<>();
        try {
            describe(cursor, new Site(cursor, name, found));
        } catch (Unsupported skip) {
            owner.get().skip(name, skip.reason());
            types.markSkipped(name);
            found.clear();
            if (tag) {
                found.add(new Decl.Opaque(name, Attributes.NONE));
            }
        }
        found.stream().filter(decl -> declared.add(decl.name())).forEach(owner.get()::add);
    }

    private void describe(Cursor cursor, Site site) {
        String name = site.path();
        List<Decl> found = site.needs();
        switch (cursor.kind()) {
            case CXCursor_StructDecl, CXCursor_UnionDecl -> {
                // One without a name is read with the member that has it as its type.
                if (!name.isEmpty()) {
                    CType.Inline body = records.read(cursor, site);
                    found.add(new Decl.Struct(name, body.union(), body.members(), Attributes.NONE));
                }
            }
            case CXCursor_EnumDecl -> found.addAll(enumeration(cursor, name));
            case CXCursor_TypedefDecl -> {
                CType target = types.spell(cursor.getType(ClangIndex::clang_getTypedefDeclUnderlyingType), site);
                // A struct, enum or callback has taken the name of its typedef.
                if (!target.equals(CType.named(name))) {
                    found.add(new Decl.Typedef(name, target, Attributes.NONE));
                }
            }
            case CXCursor_FunctionDecl -> {
                if (cursor.get(ClangIndex::clang_getCursorLinkage) != CXLinkage_External
                        || cursor.get(ClangIndex::clang_Cursor_isFunctionInlined)) {
                    throw new Unsupported("it is static or inline, so no library exports it");
                }
                CType result = types.result(cursor.type(), site);
                found.add(new Decl.Function(name, result, types.parameters(cursor.type(), site), Attributes.NONE));
            }
            case CXCursor_VarDecl -> throw new Unsupported("it is a variable");
            default -> {
                // Directives and static assertions declare nothing.
            }
        }
    }

    private static List<? extends Decl> enumeration(Cursor cursor, String name) {
        CType base = TypeReader.enumBase(cursor);
        boolean unsigned = base.spelling().startsWith("u");
        List<Decl.Enumerator> enumerators = cursor.children()
                .filter(child -> child.kind() == CXCursor_EnumConstantDecl)
                .map(child -> new Decl.Enumerator(child.spelling(), value(child, unsigned), Attributes.NONE))
                .toList();
        return name.isEmpty()
                ? enumerators.stream()
                        .map(e -> new Decl.Constant(e.name(), base, e.value(), Attributes.NONE))
                        .toList()
                : List.of(new Decl.Enumeration(name, base, enumerators, Attributes.NONE));
    }

    private static String value(Cursor enumerator, boolean unsigned) {
        return unsigned
                ? Long.toUnsignedString(enumerator.get(ClangIndex::clang_getEnumConstantDeclUnsignedValue))
                : Long.toString(enumerator.get(ClangIndex::clang_getEnumConstantDeclValue));
    }
}
