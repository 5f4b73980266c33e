package dev.ferrule.generator.emit;

import static dev.ferrule.generator.emit.Template.fill;
import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Prints the class that makes one call of each count-then-fill function. It needs a {@code CountThenFill} beside it. */
record Enumerations(Api api, Sources sources) {
    /** A function's parameters: those before the count pointer, and the arrays after it. */
    private record Enumeration(Decl.Function function, List<Field> inputs, List<Field> arrays) {}

    /** The result's type, and the method of {@code CountThenFill} that gives it, with its own arguments. */
    private record Loop(String result, String method, String arguments) {}

    void print(ClassName name) {
        String methods = api.all(Decl.Function.class).stream()
                .flatMap(function -> enumeration(function).stream())
                .map(this::method)
                .collect(joining("\n"));
        String doc = """
                One call for each function that first gives a count and then fills an array. Each method is named like its
                function, less {@code vk}. It starts again on {@code VK_INCOMPLETE}, and throws {@link VulkanException} on an
                error. The garbage collector owns the results, so don't free them.""";
        sources.add(
                name, Docs.comment(doc) + "public final class " + name, List.of("private " + name + "() {}", methods));
    }

    private static Optional<Enumeration> enumeration(Decl.Function function) {
        List<Field> all = function.parameters();
        return IntStream.range(0, all.size() - 1)
                .filter(i -> all.get(i).type() instanceof CType.Pointer
                        && all.subList(i + 1, all.size()).stream().allMatch(array -> counts(all.get(i), array)))
                .mapToObj(i -> new Enumeration(function, all.subList(0, i), all.subList(i + 1, all.size())))
                .findFirst();
    }

    private static boolean counts(Field count, Field array) {
        return array.has(Attr.NULLABLE) && array.get(Attr.LEN).equals(Optional.of(count.name()));
    }

    private String method(Enumeration enumeration) {
        Decl.Function function = enumeration.function();
        Loop loop = loop(enumeration);
        String outputs = enumeration.arrays().size() == 1 ? "count, items" : "count, first, second";
        String inputs =
                enumeration.inputs().stream().map(input -> input.name() + ", ").collect(joining());
        String owner = function.attributes().list(Attr.IN).getFirst();
        String call = owner + "." + function.name() + "(" + inputs + outputs + ")";
        boolean returnsNothing = function.result().equals(CType.named("void"));
        return fill(
                """
                /** {@return all that {@code ${function}} gives} */
                public static ${result} ${method}(${parameters}) {
                    return CountThenFill.${loop}("${function}", ${arguments}
                            (${outputs}) -> ${call});
                }
                """,
                Map.of(
                        "function", function.name(),
                        "result", loop.result(),
                        "method", EnumNames.methodName(function.name()),
                        "parameters",
                                enumeration.inputs().stream()
                                        .map(this::parameter)
                                        .collect(joining(", ")),
                        "loop", loop.method(),
                        "arguments", loop.arguments(),
                        "outputs", outputs,
                        "call", returnsNothing ? "CountThenFill.always(() -> " + call + ")" : call));
    }

    private Loop loop(Enumeration enumeration) {
        List<Type> items = enumeration.arrays().stream().map(this::target).toList();
        Type item = items.getFirst();
        if (items.size() == 2 && item instanceof Type.Struct first && items.getLast() instanceof Type.Struct second) {
            return new Loop(
                    "BufferPair<" + first.javaClass() + ".Buffer, " + second.javaClass() + ".Buffer>",
                    "pairs",
                    creator(first) + " " + creator(second));
        }
        if (items.size() > 1) {
            throw enumeration.function().error("no enumeration helper fills these arrays together.");
        }
        return switch (item) {
            case Type.Struct struct -> new Loop(struct.javaClass() + ".Buffer", "structs", creator(struct));
            case Type.Handle(ClassName handle) -> {
                String parent = enumeration.inputs().getFirst().name();
                yield new Loop(
                        "List<" + handle + ">", "handles", "handle -> new " + handle + "(handle, " + parent + "),");
            }
            case Type.Scalar(Primitive kind, var _) when kind == Primitive.INT -> new Loop("int[]", "ints", "");
            case Type.Scalar(Primitive kind, var _) when kind == Primitive.LONG -> new Loop("long[]", "longs", "");
            case Type.Nothing _ -> new Loop("ByteBuffer", "bytes", "");
            default -> throw enumeration.function().error("no enumeration helper fills an array of this type.");
        };
    }

    private static String creator(Type.Struct struct) {
        ClassName name = struct.javaClass();
        return struct.decl().members().getFirst().has(Attr.DEFAULT)
                ? "size -> CountThenFill.typed(" + name + ".create(size), " + name + "::sType$Default),"
                : name + "::create,";
    }

    private String parameter(Field input) {
        String type = switch (api.resolve(input.type(), input)) {
            case Type.Handle(ClassName handle) -> handle.simpleName();
            case Type.Scalar(Primitive kind, var _) ->
                api.typedefHas(input.type(), Attr.BOOL) ? "boolean" : kind.javaType();
            case Type.Pointer(Type.Struct struct, var _) -> struct.javaClass().simpleName();
            case Type.Pointer _ when input.has(Attr.TEXT) -> "CharSequence";
            default -> throw input.error("no enumeration helper takes a parameter of this type.");
        };
        return (input.has(Attr.NULLABLE) ? "@Nullable " : "") + type + " " + input.name();
    }

    private Type target(Field array) {
        if (api.resolve(array.type(), array) instanceof Type.Pointer(Type target, var _)) {
            return target;
        }
        throw array.error("only a pointer can have a length.");
    }
}
