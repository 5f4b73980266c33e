package dev.ferrule.generator.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One getter or setter of a member. It is printed in the struct, in its buffer, in their aliases and as a static.
 *
 * @param head a setter's type is {@code void}
 * @param code a getter's expression, or a setter's statements
 * @param bufferCode the same for a buffer; empty where that asks a view of its current element
 */
record Accessor(String doc, Variable head, List<Variable> parameters, String code, String bufferCode) {
    static Accessor getter(String doc, Variable head, List<Variable> parameters, String expression) {
        return new Accessor(doc, head, parameters, expression, "");
    }

    static Accessor setter(String doc, String name, List<Variable> parameters, String statements) {
        return new Accessor(doc, Variable.of("void", name), parameters, statements, "");
    }

    /** Says that the code works in a buffer as it is. */
    Accessor onAnyView() {
        return inBufferAs(code);
    }

    Accessor inBufferAs(String otherCode) {
        return new Accessor(doc, head, parameters, code, otherCode);
    }

    boolean needsCurrent() {
        return bufferCode.isEmpty();
    }

    boolean isSetter() {
        return head.type().equals("void");
    }

    Method inStruct(String self) {
        return method(Method.Kind.INSTANCE, self, code);
    }

    Method inBuffer() {
        return method(Method.Kind.INSTANCE, "Buffer", bufferCode.isEmpty() ? call("current$()") : bufferCode);
    }

    /** A setter is repeated in a subclass, so that a chain of calls keeps its type. */
    Optional<Method> inAlias(String self) {
        return isSetter() ? Optional.of(method(Method.Kind.OVERRIDE, self, call("super"))) : Optional.empty();
    }

    /** The {@code n…} form that goes through a view. */
    Method asStatic() {
        return asStatic(head.type(), parameters, call("create(struct)"));
    }

    Method asStatic(String type, List<Variable> rawParameters, String rawCode) {
        List<Variable> all = new ArrayList<>(List.of(Variable.of("long", "struct")));
        rawParameters.forEach(parameter -> all.add(Variable.of(parameter.type(), parameter.name())));
        return new Method(
                "Unchecked form of {@code " + head.name() + "}, for the struct at an address.",
                Method.Kind.STATIC,
                Variable.of(type, "n" + head.name()),
                all,
                isSetter() ? rawCode : "return " + rawCode + ";");
    }

    private String call(String receiver) {
        return receiver + "." + head.name() + "(" + Method.arguments(parameters) + ")" + (isSetter() ? ";" : "");
    }

    private Method method(Method.Kind kind, String self, String body) {
        String comment = kind == Method.Kind.OVERRIDE ? "" : doc;
        return isSetter()
                ? new Method(comment, kind, Variable.of(self, head.name()), parameters, body + "\nreturn this;")
                : new Method(comment, kind, head, parameters, "return " + body + ";");
    }
}
