package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A public Java method. The name, type and C type are those of {@code head}. */
record Method(String doc, Kind kind, Variable head, List<Variable> parameters, String body) {
    private static final int WIDTH = 112;

    enum Kind {
        INSTANCE,
        OVERRIDE,
        STATIC
    }

    /** The parameters' names, as arguments for passing the call on. */
    static String arguments(List<Variable> parameters) {
        return parameters.stream().map(Variable::name).collect(joining(", "));
    }

    String print() {
        List<String> declarations =
                parameters.stream().map(Variable::declaration).toList();
        String start = (kind == Kind.STATIC ? "public static " : "public ") + head.type() + " " + head.name() + "(";
        String oneLine = start + String.join(", ", declarations) + ")";
        String signature = oneLine.length() <= WIDTH
                ? oneLine
                : start + "\n        " + String.join(",\n        ", declarations) + ")";
        return (doc.isEmpty() ? "" : Docs.comment(doc))
                + (kind == Kind.OVERRIDE ? "@Override\n" : "")
                + (head.nativeType().isEmpty() ? "" : "@NativeType(" + Template.quote(head.nativeType()) + ")\n")
                + Template.block(signature, body)
                + "\n";
    }
}
