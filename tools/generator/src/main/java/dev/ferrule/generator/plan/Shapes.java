package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds the shape of each member, parameter and result from its C type and attributes. */
public final class Shapes {
    static final String NO_BUFFER = "none";

    private final Api api;

    public Shapes(Api api) {
        this.api = api;
    }

    Shape ofMember(Field member, List<Field> neighbours) {
        Type type = api.resolve(member.type(), member);
        if (type instanceof Type.Array array) {
            Length whole = new Length.Formula(String.valueOf(array.length()), false);
            Length length = length(member, false, neighbours).orElse(whole);
            return new Shape.Embedded(item(array.element(), member), array.length(), length, member.has(Attr.TEXT));
        }
        return of(member, member.type(), type, neighbours, Optional.empty());
    }

    Shape ofParameter(Field parameter, Decl.Function function) {
        List<Field> neighbours = function.parameters();
        Type type = api.resolve(parameter.type(), parameter);
        if (type instanceof Type.Nothing) {
            throw parameter.error("a parameter cannot be void. Leave it out.");
        }
        if (type instanceof Type.Array(Type element, int length, boolean readOnly)) {
            Optional<Length> whole = Optional.of(new Length.Formula(String.valueOf(length), false));
            return of(parameter, parameter.type(), new Type.Pointer(element, readOnly), neighbours, whole);
        }
        boolean resultLength =
                function.get(Attr.BYTES).or(() -> function.get(Attr.LEN)).equals(Optional.of(parameter.name()));
        Optional<Length> usual = resultLength ? Optional.of(new Length.Formula("1", false)) : Optional.empty();
        return of(parameter, parameter.type(), type, neighbours, usual);
    }

    Shape ofResult(Decl.Function function) {
        Type type = api.resolve(function.result(), function);
        return type instanceof Type.Handle
                ? new Shape.Address(false)
                : of(function, function.result(), type, function.parameters(), Optional.empty());
    }

    /** A callback sees every pointer as an address, and only its own {@code @bool} counts. */
    public Shape inCallback(Element element, CType spelled) {
        return switch (api.resolve(spelled, element)) {
            case Type.Nothing _ -> new Shape.Nothing();
            case Type.Scalar scalar -> number(scalar, element.has(Attr.BOOL));
            case Type.Struct struct -> new Shape.ByValue(struct);
            case Type.Reference _, Type.Handle _, Type.Callback _, Type.Pointer _, Type.Array _ ->
                new Shape.Address(false);
            case Type.Opaque _, Type.Inline _ -> throw element.error("its type cannot be passed by value.");
        };
    }

    private Shape of(Element element, CType spelled, Type type, List<Field> neighbours, Optional<Length> usual) {
        boolean required =
                !element.has(Attr.NULLABLE) && (element.has(Attr.REQUIRED) || api.typedefHas(spelled, Attr.REQUIRED));
        boolean raw = element.has(Attr.RAW);
        return switch (type) {
            case Type.Nothing _ -> new Shape.Nothing();
            case Type.Scalar scalar -> number(scalar, element.has(Attr.BOOL) || api.typedefHas(spelled, Attr.BOOL));
            case Type.Reference _ -> new Shape.Address(required);
            case Type.Handle handle -> raw ? new Shape.Address(required) : new Shape.Handle(handle.javaClass());
            case Type.Callback callback -> raw ? new Shape.Address(required) : new Shape.Callback(callback.javaClass());
            case Type.Struct struct -> new Shape.ByValue(struct);
            case Type.Pointer pointer ->
                raw || isUntyped(pointer, element)
                        ? new Shape.Address(required)
                        : pointer(element, pointer, neighbours, usual);
            case Type.Opaque _, Type.Inline _, Type.Array _ ->
                throw element.error("its type cannot be passed by value.");
        };
    }

    private static boolean isUntyped(Type.Pointer pointer, Element element) {
        return pointer.target() instanceof Type.Opaque
                ? !element.has(Attr.TYPES)
                : pointer.target() instanceof Type.Nothing && element.has(Attr.CHAIN);
    }

    private static Shape number(Type.Scalar scalar, boolean asBoolean) {
        return new Shape.Scalar(
                scalar.primitive(),
                scalar.unsigned(),
                asBoolean && scalar.primitive().isInteger());
    }

    private Shape pointer(Element element, Type.Pointer pointer, List<Field> neighbours, Optional<Length> usual) {
        Type target = pointer.target();
        boolean text = element.has(Attr.TEXT);
        Optional<Length> length = length(element, target instanceof Type.Nothing, neighbours)
                .or(() -> text || element.has(Attr.TERMINATED) ? Optional.of(new Length.Terminated()) : usual);
        if (length.isEmpty()) {
            if (target instanceof Type.Struct struct) {
                return new Shape.One(struct, pointer.readOnly());
            }
            throw element.error("this pointer has no length rule. Give it @len, @bytes, @text, @terminated or @raw.");
        }
        List<Item> choices = element.attributes().list(Attr.TYPES).stream()
                .filter(word -> !word.equals(NO_BUFFER))
                .map(word -> named(word, element))
                .toList();
        choices = choices.isEmpty() ? List.of(item(target, element)) : choices;
        if (text && !choices.equals(List.of(Item.bytes()))) {
            throw element.error("@text is for a pointer to bytes.");
        }
        // Many headers leave const off an input. An array that must be full is one.
        return new Shape.Many(choices, target, length.get(), text, pointer.readOnly() || element.has(Attr.FULL));
    }

    private Optional<Length> length(Element element, boolean untyped, List<Field> neighbours) {
        boolean inBytes = untyped || element.has(Attr.BYTES);
        return element.get(Attr.BYTES).or(() -> element.get(Attr.LEN)).map(rule -> {
            if (rule.equals("?")) {
                return new Length.Unknown();
            }
            Optional<Type> neighbour = neighbours.stream()
                    .filter(field -> field.name().equals(rule))
                    .findFirst()
                    .map(field -> api.resolve(field.type(), field));
            if (neighbour.isEmpty()) {
                boolean unknownName = rule.matches("[A-Za-z_]\\w*")
                        && api.constants().find(rule).isEmpty();
                if (unknownName) {
                    throw element.error("its length, " + rule + ", is neither a neighbour nor a constant.");
                }
                return new Length.Formula(rule, inBytes);
            }
            if (neighbour.get() instanceof Type.Scalar) {
                return new Length.Count(rule, inBytes);
            }
            return element instanceof Decl.Function
                    ? new Length.Written(rule, inBytes)
                    : new Length.Formula(rule, inBytes);
        });
    }

    private Item named(String word, Element user) {
        return Arrays.stream(Primitive.values())
                .filter(primitive ->
                        primitive != Primitive.BOOLEAN && primitive.key().equals(word))
                .<Item>map(Item.Scalar::new)
                .findFirst()
                .orElseGet(() -> new Item.Struct(api.struct(word, user)));
    }

    private static Item item(Type type, Element user) {
        return switch (type) {
            case Type.Nothing _ -> Item.bytes();
            case Type.Scalar(Primitive primitive, var _) ->
                primitive == Primitive.BOOLEAN ? Item.bytes() : new Item.Scalar(primitive);
            case Type.Reference _, Type.Handle _, Type.Callback _, Type.Pointer _ -> new Item.Scalar(Primitive.POINTER);
            case Type.Struct struct -> new Item.Struct(struct);
            case Type.Array array -> item(array.element(), user);
            case Type.Opaque _, Type.Inline _ -> throw user.error("there is no buffer of this type. Give it @types.");
        };
    }
}
