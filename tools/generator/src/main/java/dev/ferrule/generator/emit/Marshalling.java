package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns a typed overload's parameters into the {@code n…} form's arguments. */
final class Marshalling {
    /** These two stand before the body and in its {@code finally}. */
    final List<String> open = new ArrayList<>();

    final List<String> close = new ArrayList<>();
    /** Encodes texts. It comes first, because a count may be a text's size. */
    final List<String> encode = new ArrayList<>();

    final List<String> counts = new ArrayList<>();
    final List<String> prepare = new ArrayList<>();

    /** The description's own checks, which see the address of every argument. */
    final List<String> rules = new ArrayList<>();

    final List<String> arguments = new ArrayList<>();
    final List<String> finish = new ArrayList<>();
    /** What must stay reachable until C returns. */
    final List<String> kept = new ArrayList<>();

    /** Makes stubs and copies that outlast the call. It comes last, so that a refusal leaks none. */
    final List<String> commit = new ArrayList<>();

    /** The structs and arrays of pointers that C will read, with the variables for their addresses. */
    final Map<Argument, String> reached = new LinkedHashMap<>();

    boolean usesScratch;

    private final Lengths lengths;
    private final Function<Parameter, String> keepers;

    /** {@code keepers} gives the object that keeps a parameter, and its role. */
    Marshalling(Overload overload, Lengths lengths, Function<Parameter, String> keepers) {
        this.keepers = keepers;
        this.lengths = lengths;
        overload.arguments().forEach(argument -> arguments.add(pass(argument)));
    }

    private String pass(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        return switch (argument) {
            case Argument.Plain _ -> plain(argument);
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
                prepare.add("long " + name + " = " + scratch() + ".zeroed(Long.BYTES);");
                yield name;
            }
        };
    }

    private String plain(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        return switch (parameter.shape()) {
            case Shape.One one -> struct(argument, use(parameter, one.readOnly()));
            case Shape.ByValue _ -> struct(argument, "Use.IN");
            case Shape.Callback _ -> callback(parameter);
            case Shape.Scalar(var _, var _, boolean asBoolean)
            when asBoolean -> Carriers.fromBoolean(name, parameter.shape());
            default -> name;
        };
    }

    private String struct(Argument argument, String use) {
        Parameter parameter = argument.parameter();
        return view(argument, "Args.view(" + parameter.javaName() + ", " + label(parameter) + ", " + use + ")");
    }

    private String view(Argument argument, String address) {
        kept.add(argument.parameter().javaName());
        String local = local(prepare, argument.parameter(), address);
        reached.put(argument, local);
        return local;
    }

    private String scratch() {
        usesScratch = true;
        return "scratch$";
    }

    private String callback(Parameter parameter) {
        String address =
                "Args.callback(" + parameter.javaName() + ", " + label(parameter) + ", " + use(parameter, true) + ")";
        kept.add(parameter.javaName());
        if (!parameter.has(Attr.SCOPED)) {
            return local(commit, parameter, address);
        }
        String local = parameter.javaName() + "$address";
        open.add("long " + local + " = 0L;");
        commit.add(local + " = " + address + ";");
        close.add("Args.release(" + parameter.javaName() + ", " + local + ");");
        return local;
    }

    private String buffer(Argument argument) {
        Parameter parameter = argument.parameter();
        Item item = Lengths.item(argument);
        String name = parameter.javaName();
        lengths.minimum(argument)
                .ifPresent(minimum -> prepare.add("Args.atLeast(" + Unloaded.buffer(name, item) + ", " + minimum + ", "
                        + label(parameter) + ");"));
        String use =
                Uses.ofBuffer(parameter.field(), (Shape.Many) parameter.shape(), item, parameter.has(Attr.NULLABLE));
        String address = view(argument, Uses.address(name, item, label(parameter), use));
        checkContents(argument, address);
        return address;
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
        String flags = use(parameter, isReadOnly(parameter));
        String copy = local(
                prepare,
                parameter,
                scratch() + ".copy(" + name + ", " + label(parameter) + ", " + flags + minimum(argument) + ")");
        checkContents(argument, copy);
        reached.put(argument, copy);
        if (!isReadOnly(parameter)) {
            finish.add("Scratch.copyBack(" + copy + ", " + name + ");");
        }
        return copy;
    }

    private String text(Argument argument) {
        Parameter parameter = argument.parameter();
        String name = parameter.javaName();
        boolean nullable = parameter.has(Attr.NULLABLE);
        String text = nullable ? name : required(parameter);
        if (parameter.has(Attr.KEPT)) {
            return local(commit, parameter, "Ownership.keepText(" + keepers.apply(parameter) + ", " + text + ")");
        }
        String encoded = scratch() + ".utf8(" + text + ", true)";
        if (Lengths.lengthOf(argument) instanceof Length.Terminated) {
            return local(encode, parameter, encoded);
        }
        String address = local(encode, parameter, encoded);
        encode.add("int " + name + "$size = " + (nullable ? name + " == null ? 0 : " : "") + scratch() + ".length();");
        checkHasMinimum(argument);
        return address;
    }

    private String single(Argument.Single single) {
        Parameter parameter = single.parameter();
        checkHasMinimum(single);
        if (single.item() instanceof Item.Struct) {
            return struct(single, Uses.of(isReadOnly(parameter), false));
        }
        String value = parameter.javaName();
        if (parameter.shape() instanceof Shape.Many many && many.target() instanceof Type.Handle) {
            value = "Args.view(" + value + ", " + label(parameter) + ", Use.IN)";
        }
        String address = local(prepare, parameter, scratch() + ".of(" + value + ")");
        reached.put(single, address);
        return address;
    }

    private String values(Argument.Values values) {
        Primitive primitive = values.primitive();
        String address =
                local(prepare, values.parameter(), scratch() + ".zeroed(" + values.count() * primitive.bytes() + ")");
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
        String address = local(encode, parameter, scratch() + ".pointers(" + array + ")");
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

    private void checkContents(Argument argument, String address) {
        Field field = argument.parameter().field();
        Item item = Lengths.item(argument);
        if (Lengths.lengthOf(argument) instanceof Length.Terminated && !item.isOneByte()) {
            prepare.add(Uses.terminated(field, address, Lengths.items(argument), item, label(argument.parameter())));
        }
        String bytes = Sizes.bytes(Lengths.items(argument), item);
        field.get(Attr.CHECK).ifPresent(check -> rules.add(check.replace("{bytes}", bytes)));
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

    private static String use(Parameter parameter, boolean readOnly) {
        return Uses.of(readOnly, parameter.has(Attr.NULLABLE));
    }

    private static String label(Parameter parameter) {
        return Template.quote(parameter.field().name());
    }
}
