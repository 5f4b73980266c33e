package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import dev.ferrule.generator.plan.ClassPlan;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints the classes that hold constants and functions. */
final class ClassEmitter {
    private record Home(FunctionPlan function, String className) {}

    private final Api api;
    private final StructChecks checks;
    private final Sources sources;
    private final Faults faults;
    private final Map<String, Set<String>> flagsByFunction;
    /** Each function's plan, and the first class that holds it. */
    private final Map<String, Home> homes = new LinkedHashMap<>();

    private final Map<String, String> rawForms = new HashMap<>();

    ClassEmitter(Api api, StructChecks checks, Sources sources, Faults faults) {
        this.api = api;
        this.checks = checks;
        this.sources = sources;
        this.faults = faults;
        flagsByFunction = CapabilitiesEmitter.flagsByFunction(api.all(Decl.Capabilities.class));
    }

    void all() {
        List<ClassPlan> classes = ClassPlan.all(api, faults);
        for (ClassPlan plan : classes) {
            faults.each(
                    plan.functions(),
                    decl -> homes.computeIfAbsent(
                            decl.name(),
                            _ -> new Home(
                                    FunctionPlan.of(decl, api),
                                    api.className(plan.decl()).simpleName())));
        }
        homes.forEach((name, home) -> rawForms.put(
                name, home.className + (home.function.hasRawForm() ? ".n" : ".") + home.function.javaName()));
        faults.each(classes, this::print);
    }

    private void print(ClassPlan plan) {
        Decl.JavaClass decl = plan.decl();
        ClassName name = api.className(decl);
        if (decl.has(Attr.NAMES)) {
            new EnumNames(api, sources).print(name);
        } else if (decl.has(Attr.ENUMERATIONS)) {
            new Enumerations(api, sources).print(name);
        } else {
            printMembers(plan, name);
        }
    }

    private void printMembers(ClassPlan plan, ClassName name) {
        Decl.JavaClass decl = plan.decl();
        Addresses addresses = new Addresses(decl, flagsByFunction);
        List<String> constants = new ArrayList<>();
        faults.each(plan.constants(), constant -> constants.add(Literals.declaration(constant, api)));
        List<Method> methods = new ArrayList<>();
        faults.each(plan.functions(), function -> {
            Home home = homes.get(function.name());
            if (home != null) {
                methods.addAll(methods(home.function, decl, addresses));
            }
        });
        String head = "public class " + name
                + decl.get(Attr.EXTENDS).map(parent -> " extends " + parent).orElse("");
        sources.add(
                name,
                Docs.comment(summary(decl)) + head,
                List.of(
                        String.join("\n", constants),
                        addresses.tables(),
                        "/** For subclasses, which inherit the static members. */\nprotected " + name + "() {}",
                        decl.get(Attr.LIBRARY).map(ClassEmitter::getLibrary).orElse(""),
                        methods.stream().map(Method::print).collect(joining("\n"))));
    }

    private static String summary(Decl.JavaClass decl) {
        return "The constants and functions of "
                + decl.get(Attr.SOURCE).or(() -> decl.get(Attr.NEEDS)).orElse(decl.name()) + ".";
    }

    private static String getLibrary(String library) {
        Variable head = Variable.of("SharedLibrary", "getLibrary");
        String doc = "The native library, which this loads if need be.";
        return new Method(doc, Method.Kind.STATIC, head, List.of(), "return " + library + ".get();").print();
    }

    private List<Method> methods(FunctionPlan function, Decl.JavaClass owner, Addresses addresses) {
        Decl.Function decl = function.decl();
        String doc = Docs.prototype(decl.result(), decl.name(), decl.parameters()) + "." + ownership(function)
                + Docs.link(api, owner, decl.name());
        String packageName = api.className(owner).packageName();
        RawCall raw = new RawCall(api, function, new Downcalls(sources, packageName));
        if (!function.hasRawForm()) {
            return List.of(raw.method(doc, addresses.of(function)));
        }
        List<Method> methods = new ArrayList<>();
        methods.add(raw.method(
                "Unchecked form of {@code " + decl.name() + "}, which takes addresses.", addresses.of(function)));
        function.overloads()
                .forEach(overload ->
                        methods.add(new TypedCall(api, function, overload, rawForms, checks, packageName).method(doc)));
        return methods;
    }

    private static String ownership(FunctionPlan function) {
        return switch (function.result()) {
            case Shape.ByValue _ -> "\nWrites the result to the last argument, and returns that.";
            case Shape.Many many
            when many.text() -> function.decl().has(Attr.FREE) ? "\nC's copy of the text is freed." : "";
            case Shape.One _, Shape.Many _ -> "\nThe result is a view of memory that C owns.";
            default -> "";
        };
    }
}
