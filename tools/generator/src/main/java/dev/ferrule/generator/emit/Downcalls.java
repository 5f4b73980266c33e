package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The expression that enters C. Most functions share the core's handles; any other signature gets a small class. */
record Downcalls(Sources sources, String packageName) {
    private enum Mode {
        NORMAL("call", 8, ""),
        LEAF("leaf", 6, "Leaf"),
        COMMAND("command", 8, "Command");

        final String sharedMethod;
        final int sharedArguments;
        final String prefix;

        Mode(String sharedMethod, int sharedArguments, String prefix) {
            this.sharedMethod = sharedMethod;
            this.sharedArguments = sharedArguments;
            this.prefix = prefix;
        }
    }

    private static final String HOLDER = """
            private static final MethodHandle HANDLE = link(Mode.${mode}, ${signature});

            static ${result} invoke(long function${parameters}) {${declare}
                try {
                    ${assign}HANDLE.invokeExact(function${arguments});
                } catch (Throwable failure) {
                    throw unchecked(failure);
                }
                returned();${return}
            }
            """;

    /** The arguments have their carrier types. The last one of a function that returns a struct says where to. */
    String call(FunctionPlan function, String address, List<String> arguments) {
        Mode mode = function.decl()
                .get(Attr.CRITICAL)
                .map(v -> v.isEmpty() ? Mode.LEAF : Mode.COMMAND)
                .orElse(Mode.NORMAL);
        List<Shape> shapes =
                function.parameters().stream().map(Parameter::shape).toList();
        Shape result = function.result();
        List<String> all = new ArrayList<>(List.of(address));
        if (shapes.size() > mode.sharedArguments
                || !isInteger(result)
                || !shapes.stream().allMatch(Downcalls::isInteger)) {
            all.addAll(arguments);
            return Carriers.received(holder(mode, result, shapes) + ".invoke(" + String.join(", ", all) + ")", result);
        }
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            all.add(
                    shape.carrier().bytes() < Integer.BYTES
                            ? Sizes.widened(arguments.get(i), shape)
                            : arguments.get(i));
        }
        String cast = result.carrier().bytes() < Long.BYTES ? "(" + Carriers.type(result) + ") " : "";
        return Carriers.received(cast + "Downcall." + mode.sharedMethod + "(" + String.join(", ", all) + ")", result);
    }

    private static boolean isInteger(Shape shape) {
        return !(shape instanceof Shape.ByValue)
                && shape.carrier() != Primitive.FLOAT
                && shape.carrier() != Primitive.DOUBLE;
    }

    private String holder(Mode mode, Shape result, List<Shape> parameters) {
        String name = mode.prefix + "Call_"
                + parameters.stream().map(Downcalls::code).collect(joining()) + "_" + code(result);
        ClassName holder = new ClassName(packageName, name);
        if (!sources.has(holder)) {
            String head = "/** Calls C functions of one signature. */\nfinal class " + name + " extends Downcall";
            sources.add(holder, head, List.of(holderMembers(mode, result, parameters)));
        }
        return name;
    }

    private static String holderMembers(Mode mode, Shape result, List<Shape> parameters) {
        boolean byValue = result instanceof Shape.ByValue;
        String type = byValue ? "void" : Carriers.type(result);
        boolean returns = !type.equals("void");
        List<Integer> indexes = IntStream.range(0, parameters.size()).boxed().toList();
        return Template.fill(
                HOLDER,
                Map.of(
                        "mode",
                        mode,
                        "signature",
                        Carriers.classLiteral(result)
                                + parameters.stream()
                                        .map(shape -> ", " + Carriers.classLiteral(shape))
                                        .collect(joining()),
                        "result",
                        type,
                        "parameters",
                        indexes.stream()
                                        .map(i -> ", " + Carriers.type(parameters.get(i)) + " a" + i)
                                        .collect(joining())
                                + (byValue ? ", long result" : ""),
                        "arguments",
                        indexes.stream().map(i -> ", a" + i).collect(joining()) + (byValue ? ", result" : ""),
                        "declare",
                        returns ? "\n    " + type + " result;" : "",
                        "assign",
                        returns ? "result = (" + type + ") " : "",
                        "return",
                        returns ? "\n    return result;" : ""));
    }

    /** A letter as in the JVM's descriptors, or a struct's name. */
    private static String code(Shape shape) {
        if (shape instanceof Shape.ByValue byValue) {
            return byValue.struct().javaClass().simpleName();
        }
        String type = Carriers.type(shape);
        return type.equals("long") ? "J" : String.valueOf(Character.toUpperCase(type.charAt(0)));
    }
}
