package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says where each function of one class finds its address, and declares the tables that this takes. */
final class Addresses {
    private final Decl.JavaClass owner;
    private final Map<String, Set<String>> flagsByFunction;
    private final Map<String, List<String>> symbolsByLibrary = new LinkedHashMap<>();

    Addresses(Decl.JavaClass owner, Map<String, Set<String>> flagsByFunction) {
        this.owner = owner;
        this.flagsByFunction = flagsByFunction;
    }

    /** An expression for the address, which throws if there is none. The function's own attributes win. */
    String of(FunctionPlan function) {
        Decl.Function decl = function.decl();
        Decl source = decl.has(Attr.ADDRESS) || decl.has(Attr.LIBRARY) ? decl : owner;
        Optional<String> needs = decl.get(Attr.NEEDS)
                .or(() -> owner.get(Attr.NEEDS))
                .or(() -> Optional.ofNullable(flagsByFunction.get(decl.name()))
                        .map(flags ->
                                flags.stream().map(CapabilitiesEmitter::remedy).collect(joining(" or "))))
                .map(Template::quote);
        String name = Template.quote(decl.name());
        if (!source.has(Attr.ADDRESS) && source.has(Attr.LIBRARY)) {
            String library = source.get(Attr.LIBRARY).orElseThrow();
            List<String> symbols = symbolsByLibrary.computeIfAbsent(library, _ -> new ArrayList<>());
            symbols.add(decl.name());
            return table(library) + ".address(" + (symbols.size() - 1) + ", " + name
                    + needs.map(n -> ", " + n).orElse("") + ")";
        }
        Optional<Parameter> first = function.parameters().stream().findFirst();
        String template = source.get(Attr.ADDRESS)
                .or(() -> first.filter(p -> p.shape() instanceof Shape.Handle).map(_ -> "{0}.getCapabilities().{name}"))
                .orElseThrow(() -> decl.error("nothing says where it is. Give it or its class @library or @address."));
        String address = template.replace("{name}", decl.name())
                .replace("{0}", first.map(Parameter::javaName).orElse(""));
        return "Checks.loaded(" + address + ", " + name + ", " + needs.orElse(Template.quote(owner.name())) + ")";
    }

    /** The fields for the functions seen so far. */
    String tables() {
        StringBuilder out = new StringBuilder();
        symbolsByLibrary.forEach((library, symbols) -> out.append("private static final Symbols " + table(library)
                + " = new Symbols(" + library + ", " + symbols.size() + ");\n"));
        return out.toString();
    }

    private String table(String library) {
        int index = List.copyOf(symbolsByLibrary.keySet()).indexOf(library);
        return index == 0 ? "SYMBOLS" : "SYMBOLS_" + (index + 1);
    }
}
