package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a typed overload's parameters into the {@code n…} form's arguments. */
final class Marshalling {
    /** These two stand before the body and in its {@code finally}. */
    final List<String> open = new ArrayList<>();

    final List<String> close = new ArrayList<>();
    /** Encodes texts. It comes first, because a count may be a text's size. */
    final List<String> encode = new ArrayList<>();

    final List<String> counts = new ArrayList<>();
    final List<String> prepare = new ArrayList<>();
    final List<String> arguments = new ArrayList<>();
    final List<String> finish = new ArrayList<>();
    /** What must stay reachable until C returns. */
    final List<String> kept = new ArrayList<>();

    private final Overload overload;
    private final Lengths lengths;

    Marshalling(Overload overload, Lengths lengths) {
        this.overload = overload;
        this.lengths = lengths;
        overload.arguments().forEach(argument -> arguments.add(pass(argument)));
    }

    private String pass(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        return switch (argument) {
            case Argument.Plain _ -> plain(parameter);
            case Argument.Buffer _ -> buffer(argument);
            case Argument.Array _ -> array(argument);
            case Argument.Text _ -> text(argument);
            case Argument.Single single -> single(single);
            case Argument.Values values -> values(values);
            case Argument.Each each -> each(each);
            case Argument.Sizes sizes -> sizes.of().parameter().javaName() + "$sizes";
            case Argument.Implicit implicit -> implicit.expression();
            case Argument.Count count -> {
                counts.add(Carriers.type(parameter.shape()) + " " + name + " = " + lengths.derived(count) + ";");
                yield name;
            }
            case Argument.ResultLength _ -> {
                prepare.add("long " + name + " = scratch$.zeroed(Long.BYTES);");
                yield name;
            }
        };
    }

    private String plain(Parameter parameter) {
        String name = parameter.javaName();
        return switch (parameter.shape()) {
            case Shape.One one -> address(parameter, Unloaded.struct(name), flags(parameter, one.readOnly()));
            case Shape.ByValue _ -> address(parameter, Unloaded.struct(name), "Args.IN");
            case Shape.Callback _ -> callback(parameter);
            case Shape.Scalar _ when mustBlock(parameter) -> "1";
            case Shape.Scalar(var _, var _, boolean asBoolean)
            when asBoolean -> Carriers.fromBoolean(name, parameter.shape());
            default -> name;
        };
    }

    /** An array's copy is gone after the call, so a transfer that would outlast the call is made to block. */
    private boolean mustBlock(Parameter flag) {
        Optional<String> name = Optional.of(flag.field().name());
        return overload.arguments().stream()
                .anyMatch(other -> other instanceof Argument.Array
                        && other.parameter().field().get(Attr.BLOCKING).equals(name));
    }

    private String callback(Parameter parameter) {
        String address = address(parameter, parameter.javaName(), flags(parameter, true));
        if (!parameter.has(Attr.SCOPED)) {
            return address;
        }
        String local = parameter.javaName() + "$address";
        open.add("long " + local + " = 0L;");
        prepare.add(local + " = " + address + ";");
        close.add("Args.release(" + parameter.javaName() + ", " + local + ");");
        return local;
    }

    private String buffer(Argument argument) {
        Parameter parameter = argument.parameter();
        boolean terminated = Lengths.lengthOf(argument) instanceof Length.Terminated;
        boolean bytes = Lengths.item(argument).equals(Item.bytes());
        if (terminated && !bytes) {
            prepare.add("Args.terminated(" + parameter.javaName() + ", " + label(parameter) + ");");
        }
        check(argument);
        String flags = PointerMembers.flags(isReadOnly(parameter), parameter.has(Attr.NULLABLE), terminated && bytes);
        return address(
                parameter, Unloaded.buffer(parameter.javaName(), Lengths.item(argument)), flags + minimum(argument));
    }

    private String array(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        parameter
                .field()
                .get(Attr.RETAINED)
                .ifPresent(condition -> prepare.add(refusal(
                        name + " != null" + (condition.isEmpty() ? "" : " && (" + condition + ")"),
                        "C keeps " + parameter.field().name()
                                + " after this call, so it cannot be a Java array. Pass a direct buffer.")));
        if (Lengths.lengthOf(argument) instanceof Length.Terminated) {
            prepare.add(refusal(
                    name + " != null && (" + name + ".length == 0 || " + name + "[" + name + ".length - 1] != 0)",
                    parameter.field().name() + " has no terminator. End it with a 0."));
        }
        check(argument);
        String flags = flags(parameter, isReadOnly(parameter));
        String copy = local(
                prepare,
                parameter,
                "scratch$.copy(" + name + ", " + label(parameter) + ", " + flags + minimum(argument) + ")");
        if (!isReadOnly(parameter)) {
            finish.add("Scratch.copyBack(" + copy + ", " + name + ");");
        }
        return copy;
    }

    private String text(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        boolean nullable = parameter.has(Attr.NULLABLE);
        String encoded = "scratch$.utf8(" + (nullable ? name : required(parameter)) + ", true)";
        if (Lengths.lengthOf(argument) instanceof Length.Terminated) {
            return encoded;
        }
        String address = local(encode, parameter, encoded);
        encode.add("int " + name + "$size = " + (nullable ? name + " == null ? 0 : " : "") + "scratch$.length();");
        checkHasMinimum(argument);
        return address;
    }

    private String single(Argument.Single single) {
        Parameter parameter = single.parameter();
        checkHasMinimum(single);
        if (single.item() instanceof Item.Struct) {
            return address(
                    parameter,
                    Unloaded.struct(parameter.javaName()),
                    PointerMembers.flags(isReadOnly(parameter), false, false));
        }
        boolean handle = !Signatures.singleType(single).equals(single.item().javaType());
        return "scratch$.of(" + parameter.javaName() + (handle ? ".address()" : "") + ")";
    }

    private String values(Argument.Values values) {
        Primitive primitive = values.primitive();
        String address =
                local(prepare, values.parameter(), "scratch$.zeroed(" + values.count() * primitive.bytes() + ")");
        for (int i = 0; i < values.count(); i++) {
            prepare.add("Raw.put" + MemberCode.access(primitive) + "(" + address
                    + (i == 0 ? "" : " + " + i * primitive.bytes()) + ", "
                    + values.parameter().javaName() + i + ");");
        }
        return address;
    }

    private String each(Argument.Each each) {
        Parameter parameter = each.parameter();
        String name = parameter.javaName();
        String array = each.single()
                ? "new " + (each.text() ? "CharSequence" : "ByteBuffer") + "[] {" + required(parameter) + "}"
                : required(parameter);
        String address = local(encode, parameter, "scratch$.pointers(" + array + ")");
        if (parameter.has(Attr.LENGTHS)) {
            encode.add("long " + name + "$sizes = scratch$.lengths();");
        }
        if (!each.text()) {
            kept.add(name);
        }
        checkHasMinimum(each);
        return address;
    }

    /** For an argument that is no buffer, and shares its count with one that gave it. */
    private void checkHasMinimum(Argument argument) {
        lengths.minimum(argument)
                .ifPresent(minimum -> prepare.add(refusal(
                        Lengths.items(argument) + " < " + minimum,
                        argument.parameter().field().name()
                                + " has fewer elements than its count. Pass as many as that.")));
    }

    private void check(Argument argument) {
        String bytes = Sizes.bytes(Lengths.items(argument), Lengths.item(argument));
        argument.parameter().field().get(Attr.CHECK).ifPresent(check -> prepare.add(check.replace("{bytes}", bytes)));
    }

    private String address(Parameter parameter, String value, String rules) {
        kept.add(parameter.javaName());
        return "Args.address(" + value + ", " + label(parameter) + ", " + rules + ")";
    }

    private String minimum(Argument argument) {
        return lengths.minimum(argument).map(minimum -> ", " + minimum).orElse("");
    }

    private static String local(List<String> statements, Parameter parameter, String value) {
        String name = parameter.javaName() + "$address";
        statements.add("long " + name + " = " + value + ";");
        return name;
    }

    private static String refusal(String condition, String message) {
        return Template.block(
                "if (" + condition + ")", "throw new IllegalArgumentException(" + Template.quote(message) + ");");
    }

    private static String required(Parameter parameter) {
        return "Checks.required(" + parameter.javaName() + ", " + label(parameter) + ")";
    }

    private static boolean isReadOnly(Parameter parameter) {
        return parameter.shape() instanceof Shape.Many many && many.readOnly();
    }

    private static String flags(Parameter parameter, boolean readOnly) {
        return PointerMembers.flags(readOnly, parameter.has(Attr.NULLABLE), false);
    }

    private static String label(Parameter parameter) {
        return Template.quote(parameter.field().name());
    }
}
