package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.Shapes;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints a callback's interface, and the class that owns its native stub. */
record CallbackEmitter(Api api, StructChecks checks, Sources sources) {
    private static final String INTERFACE = """
            /** Makes a native stub for this function. It lives until {@code ${self}.create(address).free()}. */
            @Override
            default long address() {
                return ${self}.create(this).address();
            }

            /** Called by C, on any thread. A struct that it is given, by value or by address, dies when this returns. */
            ${nativeType}${result} invoke(${annotatedParameters});
            """;

    private static final String CLASS = """
            private static final CallbackType<${self}> TYPE =
                    new CallbackType<>(${self}.class, MethodHandles.lookup(), ${kept}, ${signature});

            /** For subclasses, which implement {@code invoke}. */
            protected ${self}() {
                super(TYPE.reserve(null));
            }

            private ${self}(${self}I delegate) {
                super(TYPE.reserve(delegate));
            }

            /** The callback that has this function pointer. */
            public static ${self} create(long functionPointer) {
                return TYPE.find(functionPointer);
            }

            /** As {@link #create(long)}, but null for NULL. */
            public static @Nullable ${self} createSafe(long functionPointer) {
                return functionPointer == 0L ? null : create(functionPointer);
            }

            /** Gives the function a native stub, which the caller frees. */
            public static ${self} create(${self}I instance) {
                return instance instanceof ${self} callback ? callback : new Adapter(instance);
            }

            private static ${rawResult} upcall(Stub stub$${rawParameters}) {
                Invocation call$ = Upcall.enter();
                try {
                    ${upcall}
                } catch (Throwable failure$) {
                    Upcall.fail(call$, failure$);${stop}
                } finally {
                    Upcall.exit(call$);
                }
            }

            private static final class Adapter extends ${self} {
                private final ${self}I delegate;

                Adapter(${self}I delegate) {
                    super(delegate);
                    this.delegate = delegate;
                }

                @Override
                public ${result} invoke(${parameters}) {
                    ${return}this.delegate.invoke(${arguments});
                }
            }
            """;

    void callback(Decl.Callback decl) {
        ClassName self = api.className(decl);
        Map<String, String> holes = holes(decl);
        String doc = Docs.prototype(decl.result(), "(*" + decl.name() + ")", decl.parameters()) + "."
                + Docs.link(api, decl, decl.name());
        sources.add(
                self.callbackInterface(),
                Docs.comment(doc) + "@FunctionalInterface\n@NativeType(" + Template.quote(decl.name())
                        + ")\npublic interface " + self + "I extends CallbackI",
                List.of(Template.fill(INTERFACE, holes)));
        sources.add(
                self,
                Docs.comment("A {@link " + self + "I} with a native stub. Free it once C will no longer call it.")
                        + "public abstract class " + self + " extends Callback implements " + self + "I",
                List.of(Template.fill(CLASS, holes)));
    }

    private Map<String, String> holes(Decl.Callback decl) {
        Shapes shapes = new Shapes(api);
        Shape result = shapes.inCallback(decl, decl.result());
        if (result instanceof Shape.ByValue) {
            throw decl.error("a callback cannot return a struct by value.");
        }
        List<Parameter> parameters = decl.parameters().stream()
                .map(field -> new Parameter(field, shapes.inCallback(field, field.type())))
                .toList();
        boolean returns = !(result instanceof Shape.Nothing);
        String self = api.className(decl).simpleName();
        String call = "((" + self + "I) stub$.targetOfCall()).invoke(" + list(parameters, this::argument) + ")";
        String nativeType = Variable.nativeType(decl.result(), Carriers.publicType(result));

        Map<String, String> holes = new HashMap<>();
        holes.put("self", self);
        holes.put("result", Carriers.publicType(result));
        holes.put("nativeType", nativeType.isEmpty() ? "" : "@NativeType(" + Template.quote(nativeType) + ")\n");
        holes.put(
                "annotatedParameters",
                list(
                        parameters,
                        p -> Variable.of(p.field().type(), type(p), p.javaName())
                                .declaration()));
        holes.put("parameters", list(parameters, p -> type(p) + " " + p.javaName()));
        holes.put("arguments", list(parameters, Parameter::javaName));
        holes.put("signature", Carriers.classLiteral(result) + each(parameters, p -> Carriers.classLiteral(p.shape())));
        holes.put("rawResult", Carriers.type(result));
        holes.put("rawParameters", each(parameters, p -> Carriers.type(p.shape()) + " " + p.javaName()));
        holes.put("return", returns ? "return " : "");
        holes.put("kept", String.valueOf(isKept(decl)));
        CallbackOwnership ownership = new CallbackOwnership(api, decl, parameters);
        String body = ownership.around(body(decl, result, ownership.returned(call)));
        holes.put("upcall", body.replace("\n", "\n        "));
        holes.put("stop", returns ? "\n        return " + ownership.returned(stop(decl, result)) + ";" : "");
        return holes;
    }

    private String body(Decl.Callback decl, Shape result, String call) {
        String room = decl.has(Attr.NESTS) ? "Upcall.ensureRoomForNext(call$);\n" : "";
        if (result instanceof Shape.Nothing) {
            return room + call + ";";
        }
        Optional<String> returned = decl.get(Attr.RETURNS);
        if (returned.isEmpty()) {
            return room + "return " + (Carriers.isBoolean(result) ? Carriers.fromBoolean(call, result) : call) + ";";
        }
        ClassName self = api.className(decl);
        String check = "Owner owner$ = Reach.returned(call$, result$, " + Template.quote(self.simpleName()) + ");"
                + checks.call(
                                api.struct(returned.get(), decl).decl(),
                                new StructChecks.Site("owner$", "result$", "Reach.INPUT", "Domain.PROCESS"),
                                self.packageName())
                        .map(walk -> "\n" + walk)
                        .orElse("");
        return room + "long result$ = " + call + ";\n"
                + (decl.has(Attr.NULLABLE) ? Template.block("if (result$ != 0L)", check) : check) + "\nreturn result$;";
    }

    /** Whether C may call it after the function that it was given to has returned. */
    private boolean isKept(Decl.Callback decl) {
        return Stream.concat(
                        api.all(Decl.Struct.class).stream().flatMap(struct -> struct.members().stream()),
                        api.all(Decl.Function.class).stream().flatMap(function -> function.parameters().stream()))
                .anyMatch(field -> field.type() instanceof CType.Named named
                        && named.name().equals(decl.name())
                        && !field.has(Attr.SCOPED));
    }

    private String stop(Decl.Callback decl, Shape result) {
        String value = decl.get(Attr.STOP).orElse("0");
        boolean plain = value.matches("\\d+");
        return plain ? value : Literals.constantOrJava(value, result.carrier(), api, decl);
    }

    private static String type(Parameter parameter) {
        return parameter.shape() instanceof Shape.ByValue byValue
                ? byValue.struct().javaClass().simpleName()
                : Carriers.publicType(parameter.shape());
    }

    private String argument(Parameter parameter) {
        Field field = parameter.field();
        String value = Carriers.received(parameter.javaName(), parameter.shape());
        if (parameter.shape() instanceof Shape.ByValue) {
            return "Views.ownedBy(" + type(parameter) + ".create(UNPLACED), " + value + ", call$)";
        }
        if (api.resolve(field.type(), field) instanceof Type.Pointer(Type.Struct _, boolean readOnly) && readOnly) {
            return "call$.lend(" + value + ")";
        }
        return api.handleKind(field, field.type())
                .map(kind -> "HandleTable.seen(" + OwnershipCode.table(kind, "Domain.PROCESS") + ", " + value + ")")
                .orElse(Carriers.isBoolean(parameter.shape()) ? value + " != 0" : value);
    }

    private static String list(List<Parameter> parameters, Function<Parameter, String> text) {
        return parameters.stream().map(text).collect(joining(", "));
    }

    /** A list that continues another. */
    private static String each(List<Parameter> parameters, Function<Parameter, String> text) {
        return parameters.stream()
                .map(parameter -> ", " + text.apply(parameter))
                .collect(joining());
    }
}
