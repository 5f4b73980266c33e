package dev.ferrule.generator.text;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns lines into the model, and refuses a line whose parts don't suit its kind. */
final class Declarations {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.]*+");

    private enum Part {
        TYPE,
        VALUE,
        CHILDREN
    }

    private Declarations() {}

    static Decl from(Line line) {
        if (line.words.size() != 2) {
            throw line.error("expected a keyword and a name, as in \"struct Point\".");
        }
        String name = line.name();
        String kind = line.keyword();
        return switch (kind) {
            case "package" -> new Decl.JavaPackage(name, checked(line, kind));
            case "class" -> new Decl.JavaClass(name, checked(line, kind));
            case "opaque" -> new Decl.Opaque(name, checked(line, kind));
            case "handle" -> new Decl.Handle(name, checked(line, kind));
            case "type" -> new Decl.Typedef(name, type(line), checked(line, kind, Part.TYPE));
            case "alias" -> new Decl.Alias(name, type(line).spelling(), checked(line, kind, Part.TYPE));
            case "const" ->
                new Decl.Constant(name, type(line), value(line), checked(line, kind, Part.TYPE, Part.VALUE));
            case "enum" ->
                new Decl.Enumeration(
                        name, type(line), enumerators(line), checked(line, kind, Part.TYPE, Part.CHILDREN));
            case "struct", "union" ->
                new Decl.Struct(name, kind.equals("union"), members(line), checked(line, "struct", Part.CHILDREN));
            case "callback" ->
                new Decl.Callback(name, type(line), parameters(line), checked(line, kind, Part.TYPE, Part.CHILDREN));
            case "function" ->
                new Decl.Function(name, type(line), parameters(line), checked(line, kind, Part.TYPE, Part.CHILDREN));
            case "capabilities" -> new Decl.Capabilities(name, flags(line), checked(line, kind, Part.CHILDREN));
            default -> throw line.error("unknown keyword \"" + kind + "\". docs/descriptions.md lists them.");
        };
    }

    private static List<Decl.Enumerator> enumerators(Line parent) {
        return children(parent).stream()
                .map(line -> new Decl.Enumerator(line.name(), value(line), checked(line, "const", Part.VALUE)))
                .toList();
    }

    private static List<Field> members(Line parent) {
        if (parent.children.isEmpty()) {
            throw parent.error(parent.name() + " has no members. Declare it with \"opaque\".");
        }
        return children(parent).stream().map(Declarations::member).toList();
    }

    private static Field member(Line line) {
        if (line.type.equals("struct") || line.type.equals("union")) {
            CType inline = new CType.Inline(line.type.equals("union"), members(line));
            return new Field(line.name(), inline, checked(line, "member", Part.TYPE, Part.CHILDREN));
        }
        return new Field(line.name(), type(line), checked(line, "member", Part.TYPE));
    }

    private static List<Field> parameters(Line parent) {
        return children(parent).stream()
                .map(line -> new Field(line.name(), type(line), checked(line, "parameter", Part.TYPE)))
                .toList();
    }

    private static List<Decl.Flag> flags(Line parent) {
        for (Line flag : children(parent)) {
            checked(flag, "flag", Part.CHILDREN);
            children(flag).forEach(function -> checked(function, "flag"));
        }
        return parent.children.stream()
                .map(flag -> new Decl.Flag(
                        flag.name(), flag.children.stream().map(Line::name).toList()))
                .toList();
    }

    private static List<Line> children(Line parent) {
        Set<String> names = new HashSet<>();
        for (Line child : parent.children) {
            if (child.words.size() != 1) {
                throw child.error("an indented line starts with one name, as in \"width: uint32_t\".");
            }
            if (!names.add(child.name()) && !child.name().equals(Field.ANONYMOUS)) {
                throw child.error(parent.name() + " already has a " + child.name() + ".");
            }
        }
        return parent.children;
    }

    private static CType type(Line line) {
        if (line.type.isEmpty()) {
            throw line.error(line.name() + " needs a type, as in \"" + line.name() + ": int\".");
        }
        return TypeParser.parse(line.attributes.get(Attr.TYPE).orElse(line.type), line.attributes.origin());
    }

    private static String value(Line line) {
        if (line.value.isEmpty()) {
            throw line.error(line.name() + " needs a value, as in \"= 1\".");
        }
        return line.value;
    }

    private static Attributes checked(Line line, String place, Part... allowed) {
        if (!NAME.matcher(line.name()).matches()) {
            throw line.error("\"" + line.name() + "\" is not a name.");
        }
        List<Part> parts = List.of(allowed);
        refuseIf(!line.type.isEmpty() && !parts.contains(Part.TYPE), line, "a type");
        refuseIf(!line.value.isEmpty() && !parts.contains(Part.VALUE), line, "a value");
        refuseIf(!line.children.isEmpty() && !parts.contains(Part.CHILDREN), line, "indented lines");
        refuseIf(!line.removals.isEmpty(), line, "@-, which is for rules");
        for (Attr attr : line.attributes.asMap().keySet()) {
            refuseIf(!attr.allowedOn(place), line, "@" + attr.key() + ", which is not for a " + place);
        }
        return line.attributes;
    }

    private static void refuseIf(boolean wrong, Line line, String part) {
        if (wrong) {
            throw line.error(line.name() + " cannot have " + part + ".");
        }
    }
}
