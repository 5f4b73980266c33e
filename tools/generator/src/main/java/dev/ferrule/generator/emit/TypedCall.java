package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;

/** A typed overload: it checks and converts its arguments, calls the {@code n…} form and converts the result. */
final class TypedCall {
    private static final int MOST_KEPT_AT_ONCE = 6;

    private final FunctionPlan function;
    private final Overload overload;
    private final Map<String, String> rawForms;
    private final Lengths lengths;
    private final Marshalling marshalling;
    private final List<String> body = new ArrayList<>();

    /** {@code rawForms} gives the qualified Java method that takes addresses, for each C function. */
    TypedCall(Api api, FunctionPlan function, Overload overload, Map<String, String> rawForms) {
        this.function = function;
        this.overload = overload;
        this.rawForms = rawForms;
        lengths = new Lengths(api, overload);
        marshalling = new Marshalling(overload, lengths);
    }

    Method method(String doc) {
        body.addAll(marshalling.encode);
        body.addAll(marshalling.counts);
        body.addAll(marshalling.prepare);
        callAndReturn();
        String statements = String.join("\n", body);
        if (statements.contains("scratch$")) {
            marshalling.open.add("Scratch scratch$ = Scratch.open();");
            marshalling.close.addFirst("scratch$.close();");
        }
        if (!marshalling.open.isEmpty()) {
            statements = String.join("\n", marshalling.open) + "\n" + Template.block("try", statements)
                    + Template.block(" finally", String.join("\n", marshalling.close));
        }
        Variable head = Variable.of(
                function.decl().result(), Signatures.resultType(function), function.javaName() + overload.suffix());
        return new Method(doc, Method.Kind.STATIC, head, Signatures.parameters(function, overload), statements);
    }

    private void callAndReturn() {
        Shape result = function.result();
        if (result instanceof Shape.ByValue) {
            marshalling.arguments.add("Args.address(" + RawCall.RESULT + ", \"" + RawCall.RESULT + "\", Args.OUT)");
            marshalling.kept.add(RawCall.RESULT);
        }
        // A length that is too large is refused before C maps or allocates anything.
        Optional<String> length = resultLength();
        boolean lengthFirst =
                overload.takesLength() || (result instanceof Shape.Many many && many.length() instanceof Length.Count);
        length.filter(_ -> lengthFirst).ifPresent(body::add);

        boolean hasValue = !(result instanceof Shape.Nothing || result instanceof Shape.ByValue);
        String type = result.carrier() == Primitive.BOOLEAN ? "boolean" : Carriers.type(result);
        body.add((hasValue ? type + " result$ = " : "") + "n" + function.javaName()
                + Template.arguments(marshalling.arguments) + ";");
        body.addAll(marshalling.finish);
        length.filter(_ -> !lengthFirst).ifPresent(body::add);
        // Text may lie inside an argument, so it is decoded while they are all still reachable.
        if (result instanceof Shape.Many many && many.text()) {
            body.add("String text$ = MemoryUtil.memUTF8Safe(result$" + (length.isPresent() ? ", length$" : "") + ");");
            function.decl()
                    .get(Attr.FREE)
                    .ifPresent(free -> body.add(
                            Template.block("if (result$ != 0L)", rawForms.getOrDefault(free, free) + "(result$);")));
        }
        marshalling.kept.stream()
                .gather(Gatherers.windowFixed(MOST_KEPT_AT_ONCE))
                .forEach(names -> body.add("Args.keep(" + String.join(", ", names) + ");"));
        if (!(result instanceof Shape.Nothing)) {
            body.add("return " + converted(length.isPresent()) + ";");
        }
    }

    /** The statement that finds how many items the result has. */
    private Optional<String> resultLength() {
        if (!(function.result() instanceof Shape.Many many)) {
            return Optional.empty();
        }
        Optional<String> items = overload.takesLength()
                ? Optional.of("length")
                : switch (many.length()) {
                    case Length.Count(String name, boolean inBytes) -> items(name, many, inBytes);
                    case Length.Written(String name, boolean inBytes) -> items(name, many, inBytes);
                    case Length.Formula(String rule, boolean inBytes) -> items(rule, many, inBytes);
                    case Length.Terminated _, Length.Unknown _ -> Optional.empty();
                };
        return items.map(count -> "int length$ = " + Sizes.capacity(count, "length") + ";");
    }

    private Optional<String> items(String rule, Shape.Many many, boolean inBytes) {
        return Optional.of(Sizes.itemsWithin(lengths.formula(rule), many.item(), inBytes));
    }

    private String converted(boolean hasLength) {
        return switch (function.result()) {
            case Shape.ByValue _ -> RawCall.RESULT;
            case Shape.One one -> one.struct().javaClass() + ".createSafe(result$)";
            case Shape.Callback callback -> callback.javaClass() + ".createSafe(result$)";
            case Shape.Many many -> many.text() ? "text$" : view(many.item(), hasLength);
            case Shape.Scalar(var _, var _, boolean asBoolean) when asBoolean -> "result$ != 0";
            default -> "result$";
        };
    }

    private String view(Item item, boolean hasLength) {
        if (!hasLength) {
            if (!item.equals(Item.bytes())) {
                throw function.decl().error("only a result of bytes can be @terminated.");
            }
            return "MemoryUtil.memByteBufferNT1Safe(result$)";
        }
        String view = (item instanceof Item.Struct ? item.javaType() + ".create" : "MemoryUtil.mem" + item.bufferType())
                + "Safe(result$, length$)";
        return !function.decl().has(Attr.MAPPED)
                ? view
                : "old_buffer != null && old_buffer.isDirect() && old_buffer.capacity() == length$"
                        + " && MemoryUtil.memAddress0(old_buffer) == result$\n        ? old_buffer.clear()\n        : "
                        + view;
    }
}
