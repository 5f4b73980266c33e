package dev.ferrule.generator.text;

import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import java.util.List;

/** Prints declarations in the form that {@link DescriptionParser} reads. */
public final class DescriptionWriter {
    private final StringBuilder out = new StringBuilder();

    private DescriptionWriter() {}

    /** The text of a file that opens with a comment, such as the name and version of its source. */
    public static String write(String comment, List<? extends Decl> declarations) {
        DescriptionWriter writer = new DescriptionWriter();
        comment.lines().forEach(line -> writer.out.append(("# " + line).strip()).append('\n'));
        declarations.forEach(writer::declaration);
        return writer.out.toString();
    }

    private void declaration(Decl decl) {
        String name = decl.name();
        Attributes attributes = decl.attributes();
        switch (decl) {
            case Decl.JavaPackage _ -> line(0, "package " + name, attributes);
            case Decl.JavaClass _ -> line(0, "class " + name, attributes);
            case Decl.Opaque _ -> line(0, "opaque " + name, attributes);
            case Decl.Handle _ -> line(0, "handle " + name, attributes);
            case Decl.Typedef typedef -> line(0, typed("type " + name, typedef.type()), attributes);
            case Decl.Alias alias -> line(0, "alias " + name + ": " + alias.target(), attributes);
            case Decl.Constant constant ->
                line(0, typed("const " + name, constant.type()) + " = " + constant.value(), attributes);
            case Decl.Enumeration enumeration -> {
                line(0, typed("enum " + name, enumeration.type()), attributes);
                enumeration.enumerators().forEach(e -> line(1, e.name() + " = " + e.value(), e.attributes()));
            }
            case Decl.Struct struct -> block((struct.union() ? "union " : "struct ") + name, decl, struct.members());
            case Decl.Callback callback ->
                block(typed("callback " + name, callback.result()), decl, callback.parameters());
            case Decl.Function function ->
                block(typed("function " + name, function.result()), decl, function.parameters());
            case Decl.Capabilities capabilities -> {
                line(0, "capabilities " + name, attributes);
                for (Decl.Flag flag : capabilities.flags()) {
                    line(1, flag.name(), Attributes.NONE);
                    flag.functions().forEach(function -> line(2, function, Attributes.NONE));
                }
            }
        }
    }

    private void block(String head, Decl decl, List<Field> fields) {
        line(0, head, decl.attributes());
        fields(1, fields);
    }

    private void fields(int depth, List<Field> fields) {
        for (Field field : fields) {
            line(depth, typed(field.name(), field.type()), field.attributes());
            if (field.type() instanceof CType.Inline inline) {
                fields(depth + 1, inline.members());
            }
        }
    }

    private static String typed(String head, CType type) {
        return head + ": " + type.spelling();
    }

    private void line(int depth, String head, Attributes attributes) {
        out.append("  ".repeat(depth)).append(head);
        attributes.asMap().forEach((attr, value) -> {
            out.append(" @").append(attr.key());
            if (!value.isEmpty()) {
                out.append('=').append(quotedIfNeeded(value));
            }
        });
        out.append('\n');
    }

    private static String quotedIfNeeded(String value) {
        boolean plain = value.chars().noneMatch(c -> Character.isWhitespace(c) || c == '"' || c == '\\');
        return plain ? value : '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
