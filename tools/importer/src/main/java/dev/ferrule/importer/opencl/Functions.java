package dev.ferrule.importer.opencl;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads commands. Callback types have no names in C: each is named after the first function that takes it. */
final class Functions {
    private static final Pattern CALLBACK = Pattern.compile("(\\w+) \\(CL_CALLBACK ?\\* ?(\\w+)\\) ?\\((.*)\\)");

    private final Map<List<CType>, Decl.Callback> callbacksBySignature = new LinkedHashMap<>();

    private Functions() {}

    static List<Decl> read(XmlElement registry, List<Feature> features) {
        XmlElement commands = registry.requiredChild("commands");
        commands.allowOnly(Set.of(), Set.of("command"));
        Map<String, XmlElement> byName = new HashMap<>();
        commands.children().forEach(command -> byName.put(command.name(), command));

        Homes homes = new Homes();
        features.forEach(feature -> feature.commands().forEach(name -> homes.add(name, feature)));
        Functions reader = new Functions();
        List<Decl> functions = new ArrayList<>();
        for (String name : homes.names()) {
            XmlElement command = byName.get(name);
            if (command == null) {
                throw commands.error("lacks " + name + ", which " + homes.of(name) + " requires");
            }
            functions.add(reader.function(command, homes.of(name)));
        }
        functions.addAll(0, reader.callbacksBySignature.values());
        return functions;
    }

    private Decl function(XmlElement command, String classes) {
        command.allowOnly(Set.of("comment", "prefix", "suffix"), Set.of("proto", "param"));
        Field head = Declarator.field(Declarator.textOf(command.requiredChild("proto")), command);
        List<Field> parameters = command.children("param").stream()
                .map(parameter -> parameter(parameter, head.name()))
                .toList();
        return new Decl.Function(head.name(), head.type(), parameters, Attributes.NONE.with(Attr.IN, classes));
    }

    private Field parameter(XmlElement parameter, String function) {
        parameter.allowOnly(Set.of(), Set.of("type", "name"));
        String text = Declarator.textOf(parameter);
        Matcher callback = CALLBACK.matcher(text);
        if (!callback.matches()) {
            return Declarator.field(text, parameter);
        }
        CType result = Declarator.type(callback.group(1), parameter);
        List<CType> signature = new ArrayList<>(List.of(result));
        List<Field> arguments = new ArrayList<>();
        for (String argument : callback.group(3).split(",", -1)) {
            boolean unnamed = argument.strip().endsWith("*");
            Field field = Declarator.field(unnamed ? argument + " arg" + arguments.size() : argument, parameter);
            arguments.add(field);
            signature.add(field.type());
        }
        Decl.Callback type = callbacksBySignature.computeIfAbsent(
                signature, _ -> new Decl.Callback(function + "_callback", result, arguments, Attributes.NONE));
        return new Field(callback.group(2), CType.named(type.name()), Attributes.NONE);
    }
}
