package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import java.util.List;

/** The pieces of generated Javadoc: C declarations and links to the specification. */
final class Docs {
    private Docs() {}

    static String comment(String text) {
        if (!text.contains("\n")) {
            return "/** " + text + " */\n";
        }
        return text.lines().map(line -> (" * " + line).stripTrailing()).collect(joining("\n", "/**\n", "\n */\n"));
    }

    /** A sentence that links to the specification, or nothing. The owner's {@code @link} wins over the package's. */
    static String link(Api api, Decl owner, String name) {
        return owner.get(Attr.LINK)
                .or(() -> api.setting(Attr.LINK))
                .map(url -> url.replace("{name}", name).replace("&", "&amp;"))
                .map(url -> "\nSee <a href=\"" + url + "\">the specification</a>.")
                .orElse("");
    }

    static String declaration(Decl.Struct struct) {
        String keyword = struct.union() ? "union " : "struct ";
        return "<pre>{@code\n" + Template.block(keyword + struct.name(), members(struct.members())) + "\n}</pre>";
    }

    static String prototype(CType result, String name, List<Field> parameters) {
        String list = parameters.isEmpty()
                ? "void"
                : parameters.stream().map(Docs::field).collect(joining(", "));
        return "{@code " + result.spelling() + " " + name + "(" + list + ")}";
    }

    private static String members(List<Field> members) {
        return members.stream().map(member -> field(member) + ";").collect(joining("\n"));
    }

    private static String field(Field field) {
        String name = field.isAnonymous() ? "" : " " + field.name();
        String type = field.type().spelling();
        if (field.type() instanceof CType.Inline inline) {
            return Template.block(type, members(inline.members())) + name;
        }
        int lengths = type.contains("[") ? type.indexOf('[') : type.length();
        return type.substring(0, lengths)
                + name
                + type.substring(lengths)
                + field.get(Attr.BITS).map(width -> " : " + width).orElse("");
    }
}
