package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.CallSignature;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.ClassName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The expression that enters C. Most functions share the core's handles; any other signature gets a small class. */
record Downcalls(Sources sources, String packageName) {
    private static final int FEW_ARGUMENTS = 6;
    private static final int SHARED_ARGUMENTS = 8;
    private static final String QUICK = "quick$";

    private static final String HOLDER = """
            private static ${final}MethodHandle HANDLE = link(${leaf}, ${signature});

            static ${result} invoke(long function${parameters}) {${declare}
                try {
                    ${assign}${handle}.invokeExact(function${arguments});
                } catch (Throwable failure) {
                    throw unchecked(failure);
                }${returned}${return}
            }
            """;

    /** For a function that is only sometimes critical, the statement that decides it before {@link #call}. */
    static Optional<String> decision(FunctionPlan function) {
        return function.decl()
                .get(Attr.CRITICAL)
                .filter(condition -> !condition.isEmpty())
                .map(condition -> condition.replace(
                        "{0}", function.parameters().getFirst().javaName()))
                .map(condition -> "boolean " + QUICK + " = " + condition + ";");
    }

    /** A statement that only a call which is not critical needs. */
    static Optional<String> unlessQuick(FunctionPlan function, String statement) {
        return function.decl().has(Attr.CRITICAL)
                ? decision(function).map(_ -> Template.block("if (!" + QUICK + ")", statement))
                : Optional.of(statement);
    }

    /**
     * The statement that leaves C's result in {@code result$}. The arguments have their carrier types, and the last one
     * of a function that returns a struct says where to.
     */
    String call(FunctionPlan function, String address, List<String> arguments) {
        String type = function.returnsValue() ? Carriers.type(function.result()) + " result$ = " : "";
        if (decision(function).isEmpty()) {
            boolean critical = function.decl().has(Attr.CRITICAL);
            return type + expression(function, address, arguments, critical) + ";";
        }
        String leaf = expression(function, address, arguments, true);
        String plain = expression(function, address, arguments, false);
        return function.returnsValue()
                ? type + QUICK + " ? " + leaf + " : " + plain + ";"
                : Template.block("if (" + QUICK + ")", leaf + ";") + Template.block(" else", plain + ";");
    }

    private String expression(FunctionPlan function, String address, List<String> arguments, boolean leaf) {
        CallSignature signature = CallSignature.of(function);
        List<String> all = new ArrayList<>(arguments);
        int declared = function.parameters().size();
        for (int i = 0; i < declared; i++) {
            Shape shape = function.parameters().get(i).shape();
            if (shape.carrier().bytes() < Integer.BYTES
                    && !shape.equals(signature.parameters().get(i))) {
                all.set(i, Sizes.widened(all.get(i), shape));
            }
        }
        all.addAll(declared, Collections.nCopies(signature.parameters().size() - declared, "0L"));
        all.addFirst(address);

        Shape result = function.result();
        boolean narrowed =
                function.returnsValue() && result.carrier().bytes() < Long.BYTES && !result.equals(signature.result());
        boolean shared = signature.isWords(SHARED_ARGUMENTS);
        if (shared && leaf) {
            // Padded here, since every layer is one more call for C1, and one more method in C2's queue.
            int given = signature.parameters().size();
            all.addAll(Collections.nCopies((given <= FEW_ARGUMENTS ? FEW_ARGUMENTS : SHARED_ARGUMENTS) - given, "0L"));
        }
        String method = shared ? (leaf ? "Calls.leaf" : "Downcall.call") : holder(leaf, signature) + ".invoke";
        return Carriers.received(
                (narrowed ? "(" + Carriers.type(result) + ") " : "") + method + Template.arguments(all), result);
    }

    private String holder(boolean leaf, CallSignature signature) {
        String codes = signature.parameters().stream().map(Downcalls::code).collect(joining());
        String name = (leaf ? "LeafCall_" : "Call_") + codes + "_" + code(signature.result());
        ClassName holder = new ClassName(packageName, name);
        if (!sources.has(holder)) {
            String head = "/** Calls C functions of one signature. */\nfinal class " + name + " extends Downcall";
            sources.add(holder, head, List.of(Template.fill(HOLDER, holes(leaf, signature))));
        }
        return name;
    }

    private static Map<String, String> holes(boolean leaf, CallSignature signature) {
        StringBuilder classes = new StringBuilder(Carriers.classLiteral(signature.result()));
        StringBuilder parameters = new StringBuilder();
        StringBuilder arguments = new StringBuilder();
        for (int i = 0; i < signature.parameters().size(); i++) {
            Shape shape = signature.parameters().get(i);
            classes.append(", " + Carriers.classLiteral(shape));
            parameters.append(", " + Carriers.type(shape) + " a" + i);
            arguments.append(", a" + i);
        }
        boolean byValue = signature.result() instanceof Shape.ByValue;
        String type = byValue ? "void" : Carriers.type(signature.result());
        Map<String, String> holes = new HashMap<>();
        // A handle that returns a struct is slow to compile. Left a variable, it is compiled once, not in each caller.
        holes.put("final", byValue ? "" : "final ");
        holes.put("handle", byValue ? "HANDLE" : "late(HANDLE)");
        holes.put("leaf", String.valueOf(leaf));
        holes.put("returned", leaf ? "" : "\n    returned();");
        holes.put("signature", classes.toString());
        holes.put("result", type);
        holes.put("parameters", parameters + (byValue ? ", long result" : ""));
        holes.put("arguments", arguments + (byValue ? ", result" : ""));
        holes.put("declare", byValue ? "" : "\n    " + type + " result;");
        holes.put("assign", byValue ? "" : "result = (" + type + ") ");
        holes.put("return", byValue ? "" : "\n    return result;");
        return holes;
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
