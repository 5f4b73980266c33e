package dev.ferrule.importer.opencl;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads typedefs and structs. Macros are left to {@link Constants}. */
final class Types {
    /** The alignment attribute only restates a scalar's size. */
    private static final Pattern TYPEDEF =
            Pattern.compile("typedef (struct )?(.+?)(?: __attribute__\\(\\(aligned\\(\\d\\)\\)\\))? ?;");

    private static final Pattern UNION = Pattern.compile("union \\{(.*); }");

    private Types() {}

    static List<Decl> read(XmlElement registry) {
        XmlElement types = registry.requiredChild("types");
        types.allowOnly(Set.of("comment"), Set.of("comment", "type"));
        List<Decl> declarations = new ArrayList<>();
        for (XmlElement type : types.children("type")) {
            type.allowOnly(Set.of("category", "comment", "name", "requires"), Set.of("type", "name", "member"));
            switch (type.required("category")) {
                // Other APIs' types are only named here, so the rules declare them.
                case "include", "basetype" -> {}
                case "define" -> {
                    if (!isMacro(type)) {
                        declarations.addAll(typedef(type));
                    }
                }
                case "struct" -> declarations.add(struct(type));
                default -> throw type.unknown("the category " + type.required("category"));
            }
        }
        return declarations;
    }

    static boolean isMacro(XmlElement type) {
        return type.required("category").equals("define")
                && Declarator.textOf(type).startsWith("#");
    }

    private static List<Decl> typedef(XmlElement type) {
        Matcher shape = TYPEDEF.matcher(Declarator.textOf(type));
        if (!shape.matches()) {
            throw type.unknown("a definition that is no typedef");
        }
        Field alias = Declarator.field(shape.group(2), type);
        Decl typedef = new Decl.Typedef(alias.name(), alias.type(), Attributes.NONE);
        if (shape.group(1) == null) {
            return List.of(typedef);
        }
        return List.of(new Decl.Opaque(alias.type().spelling().replace("*", ""), Attributes.NONE), typedef);
    }

    private static Decl struct(XmlElement type) {
        List<Field> members =
                type.children("member").stream().map(Types::member).toList();
        return new Decl.Struct(
                type.name(), false, members, Attributes.NONE.with(Attr.CLASS, ClassNames.ofStruct(type.name())));
    }

    private static Field member(XmlElement member) {
        member.allowOnly(Set.of(), Set.of("type", "name", "enum"));
        String text = Declarator.textOf(member);
        Matcher union = UNION.matcher(text);
        if (!union.matches()) {
            return Declarator.field(text, member);
        }
        List<Field> choices = Arrays.stream(union.group(1).split(";", -1))
                .map(choice -> Declarator.field(choice, member))
                .toList();
        return new Field(Field.ANONYMOUS, new CType.Inline(true, choices), Attributes.NONE);
    }
}
