package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Parameter;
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
    private final OwnershipCode ownership;
    private final Keeping keeping;
    private final StructChecks checks;
    private final String packageName;
    private final List<String> body = new ArrayList<>();

    /** {@code rawForms} gives the qualified Java method that takes addresses, for each C function. */
    TypedCall(
            Api api,
            FunctionPlan function,
            Overload overload,
            Map<String, String> rawForms,
            StructChecks checks,
            String packageName) {
        this.function = function;
        this.overload = overload;
        this.rawForms = rawForms;
        lengths = new Lengths(api, overload);
        this.checks = checks;
        this.packageName = packageName;
        ownership = new OwnershipCode(api, function, this::value);
        keeping = new Keeping(overload, ownership, function.decl().name(), this::value);
        marshalling = new Marshalling(overload, lengths, keeping::keeper);
    }

    /** A parameter as C gets it. */
    private String value(Parameter parameter) {
        return switch (parameter.shape()) {
            case Shape.Handle _ -> "Args.view(" + parameter.javaName() + ", \"\", Use.IN_OR_NULL)";
            case Shape.Scalar _, Shape.Address _ -> parameter.javaName();
            default -> parameter.javaName() + "$address";
        };
    }

    /** Walks what C can reach through an argument. */
    private void reach(Argument argument, String address) {
        Parameter parameter = argument.parameter();
        Shape shape = parameter.shape();
        boolean isView = !(argument instanceof Argument.Array)
                && (argument instanceof Argument.Plain
                        || Lengths.item(argument) instanceof Item.Struct
                        || (argument instanceof Argument.Buffer buffer
                                && !buffer.item().isNio()));
        String owner = isView ? "Args.owner(" + parameter.javaName() + ")" : "Unowned.INSTANCE";
        if (shape instanceof Shape.Many many && shape.isWritten() && !(many.item() instanceof Item.Struct)) {
            if (isView) {
                // After the description's checks, which may know that C reads these pointers.
                marshalling.commit.add(
                        "Links.eraseDead(" + owner + ", " + address + ", " + Lengths.items(argument) + ");");
            }
            return;
        }
        String mode = StructChecks.withContext(
                shape.isWritten() ? "Reach.OUTPUT" : "Reach.INPUT",
                parameter.field().get(Attr.CONTEXT));
        String count = lengths.minimum(argument).orElse(Lengths.items(argument));
        StructChecks.Site site = new StructChecks.Site(owner, address, mode, ownership.domain());
        List<String> walk = checks.argument(
                parameter.field(),
                shape,
                site,
                count,
                Template.quote(parameter.field().name()),
                packageName);
        if (!walk.isEmpty()) {
            String all = String.join("\n", walk);
            body.add(parameter.has(Attr.NULLABLE) ? Template.block("if (" + address + " != 0L)", all) : all);
        }
    }

    Method method(String doc) {
        body.addAll(marshalling.encode);
        body.addAll(marshalling.counts);
        body.addAll(marshalling.prepare);
        marshalling.reached.forEach(this::reach);
        body.addAll(marshalling.rules);
        callAndReturn();
        String statements = String.join("\n", body);
        if (marshalling.usesScratch) {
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
            String address = RawCall.RESULT + "$address";
            body.add("long " + address + " = Args.view(" + RawCall.RESULT + ", \"" + RawCall.RESULT + "\", Use.OUT);");
            marshalling.arguments.add(address);
            marshalling.kept.add(RawCall.RESULT);
        }
        // A length that is too large is refused before C maps or allocates anything.
        Optional<String> length = resultLength();
        boolean lengthFirst =
                overload.takesLength() || (result instanceof Shape.Many many && many.length() instanceof Length.Count);
        length.filter(_ -> lengthFirst).ifPresent(body::add);

        body.addAll(marshalling.commit);
        body.addAll(keeping.before());
        String type = result.carrier() == Primitive.BOOLEAN ? "boolean" : Carriers.type(result);
        body.add((function.returnsValue() ? type + " result$ = " : "") + "n" + function.javaName()
                + Template.arguments(marshalling.arguments) + ";");
        body.addAll(marshalling.finish);
        body.addAll(keeping.after());
        function.decl().get(Attr.FINISH).ifPresent(body::add);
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
                ? Optional.of(givenLength(many))
                : switch (many.length()) {
                    case Length.Written(String name, boolean inBytes) -> items(name, many, inBytes);
                    case Length.Sized sized -> items(sized.rule(), many, sized.inBytes());
                    case Length.Terminated _, Length.Unknown _ -> Optional.empty();
                };
        return items.map(count -> "int length$ = " + Sizes.capacity(count, "length") + ";");
    }

    private String givenLength(Shape.Many result) {
        return result.length() instanceof Length.Sized sized
                ? "Args.within(length, "
                        + items(sized.rule(), result, sized.inBytes()).orElseThrow() + ")"
                : "length";
    }

    private Optional<String> items(String rule, Shape.Many many, boolean inBytes) {
        return Optional.of(Sizes.itemsWithin(lengths.formula(rule), many.item(), inBytes));
    }

    private String converted(boolean hasLength) {
        return switch (function.result()) {
            case Shape.ByValue _ -> RawCall.RESULT;
            case Shape.One one ->
                loan().map(loan -> "Ownership.lentView(" + loan + ", result$, "
                                + Blanks.struct(one.struct().javaClass(), packageName) + ")")
                        .orElse(one.struct().javaClass() + ".createSafe(result$)");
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
            return loan().map(loan -> "Ownership.lentText(" + loan + ", result$)")
                    .orElse("MemoryUtil.memByteBufferNT1Safe(result$)");
        }
        String view = loan().map(loan -> item.isNio()
                        ? MemberCode.nio(
                                item,
                                "Ownership.lentBytes(" + loan + ", result$, " + Sizes.bytes("length$", item) + ")")
                        : "Ownership.lentView(" + loan + ", result$, " + Blanks.buffer(item, "length$") + ")")
                .orElse((item instanceof Item.Struct
                                ? item.javaType() + ".create"
                                : "MemoryUtil.mem" + item.bufferType())
                        + "Safe(result$, length$)");
        return !function.decl().has(Attr.MAPPED) ? view : "Ownership.reuse(old_buffer, " + view + ")";
    }

    /** The owner of the memory that the result leads to, if the description names one. */
    private Optional<String> loan() {
        Decl.Function decl = function.decl();
        return decl.get(Attr.LENT)
                .map(lender -> lender.startsWith("=")
                        ? lender.substring(1)
                        : "Ownership.loan(" + ownership.resource(lender, decl) + ", " + Template.quote(decl.name())
                                + ")");
    }
}
