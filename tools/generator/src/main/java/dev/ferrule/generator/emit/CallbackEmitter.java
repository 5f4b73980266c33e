package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.Shapes;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Prints a callback's interface, and the class that owns its native stub. */
record CallbackEmitter(Api api, Sources sources) {
    private static final String INTERFACE = """
            /** Makes a native stub for this function. It lives until {@code ${self}.create(address).free()}. */
            @Override
            default long address() {
                return ${self}.create(this).address();
            }

            /** Called by C, on any thread. A struct that is passed by value dies when this returns. */
            ${nativeType}${result} invoke(${annotatedParameters});
            """;

    private static final String CLASS = """
            private static final CallbackType<${self}> TYPE =
                    new CallbackType<>(${self}.class, MethodHandles.lookup(), ${signature});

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

            private static ${rawResult} upcall(Upcall upcall$${rawParameters}) {
                Invocation call$ = upcall$.enter();
                try {
                    ${upcall};
                } catch (Throwable failure$) {
                    call$.fail(failure$);${stop}
                } finally {
                    call$.exit();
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
        String call = "((" + self + "I) upcall$.target()).invoke(" + list(parameters, CallbackEmitter::argument) + ")";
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
        holes.put(
                "upcall",
                !returns ? call : "return " + (Carriers.isBoolean(result) ? Carriers.fromBoolean(call, result) : call));
        holes.put("stop", returns ? "\n        return " + stop(decl, result) + ";" : "");
        return holes;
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

    private static String argument(Parameter parameter) {
        String value = Carriers.received(parameter.javaName(), parameter.shape());
        return parameter.shape() instanceof Shape.ByValue
                ? "call$.lend(" + type(parameter) + ".create(" + value + "))"
                : Carriers.isBoolean(parameter.shape()) ? value + " != 0" : value;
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
