package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_AlignedAttr;
import static dev.ferrule.llvm.ClangIndex.CXCursor_FieldDecl;
import static dev.ferrule.llvm.ClangIndex.CXCursor_PackedAttr;
import static dev.ferrule.llvm.ClangIndex.CXCursor_UnionDecl;
import static dev.ferrule.llvm.ClangIndex.CXType_Record;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Field;
import dev.ferrule.importer.headers.TypeReader.Site;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads the members of a struct or union. */
final class RecordReader {
    private static final String UNNATURAL = "it is packed or over-aligned";

    private final TypeReader types;
    private final TagNames tagNames;

    RecordReader(TypeReader types, TagNames tagNames) {
        this.types = types;
        this.tagNames = tagNames;
    }

    CType.Inline read(Cursor record, Site site) {
        if (record.descendants().anyMatch(c -> c.kind() == CXCursor_PackedAttr || c.kind() == CXCursor_AlignedAttr)) {
            throw new Unsupported(UNNATURAL);
        }
        long alignment = record.type().get(ClangIndex::clang_Type_getAlignOf);
        List<Field> members = new ArrayList<>();
        for (Cursor child : record.children().toList()) {
            if (child.kind() == CXCursor_FieldDecl) {
                members.add(field(child, alignment, site));
            } else if (child.get(ClangIndex::clang_Cursor_isAnonymousRecordDecl)) {
                members.add(new Field(Field.ANONYMOUS, read(child, site), Attributes.NONE));
            }
        }
        if (members.isEmpty()) {
            throw new Unsupported("it has no members");
        }
        return new CType.Inline(record.kind() == CXCursor_UnionDecl, members);
    }

    private Field field(Cursor field, long recordAlignment, Site site) {
        String name = field.spelling().isEmpty() ? Field.ANONYMOUS : field.spelling();
        Type canonical = field.type().canonical();
        long natural = canonical.get(ClangIndex::clang_Type_getAlignOf);
        // Neither #pragma pack nor an aligned typedef leaves an attribute in the struct.
        boolean packed = natural > recordAlignment && !name.equals(Field.ANONYMOUS);
        if (packed || natural != field.type().get(ClangIndex::clang_Type_getAlignOf)) {
            throw new Unsupported(UNNATURAL);
        }
        Site inner = site.inside(field, name);
        Cursor declaration = canonical.getCursor(ClangIndex::clang_getTypeDeclaration);
        if (canonical.kind() == CXType_Record && tagNames.of(declaration).isEmpty()) {
            return new Field(name, read(declaration, inner), Attributes.NONE);
        }
        int bits = field.get(ClangIndex::clang_getFieldDeclBitWidth);
        Attributes attributes = bits < 0 ? Attributes.NONE : Attributes.NONE.with(Attr.BITS, Integer.toString(bits));
        return new Field(name, types.value(field.type(), inner), attributes);
    }
}
