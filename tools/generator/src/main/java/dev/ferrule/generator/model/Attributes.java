package dev.ferrule.generator.model;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An element's attributes, and where it was written. The place takes no part in equality. */
public final class Attributes {
    public static final Attributes NONE = at(Origin.NOWHERE);

    private final EnumMap<Attr, String> values;
    private final Origin origin;

    private Attributes(EnumMap<Attr, String> values, Origin origin) {
        this.values = values;
        this.origin = origin;
    }

    public static Attributes at(Origin origin) {
        return new Attributes(new EnumMap<>(Attr.class), origin);
    }

    public Attributes with(Attr flag) {
        return with(flag, "");
    }

    public Attributes withIf(boolean condition, Attr flag) {
        return condition ? with(flag) : this;
    }

    public Attributes with(Attr attr, String value) {
        EnumMap<Attr, String> copy = values.clone();
        copy.put(attr, value);
        return new Attributes(copy, origin);
    }

    public Attributes without(Attr attr) {
        EnumMap<Attr, String> copy = values.clone();
        copy.remove(attr);
        return new Attributes(copy, origin);
    }

    public boolean has(Attr attr) {
        return values.containsKey(attr);
    }

    public Optional<String> get(Attr attr) {
        return Optional.ofNullable(values.get(attr));
    }

    /** The comma-separated items of a value; none if it is absent. */
    public List<String> list(Attr attr) {
        return get(attr).map(value -> List.of(value.split(" *, *", -1))).orElse(List.of());
    }

    /** Flags have an empty value. */
    public Map<Attr, String> asMap() {
        return Collections.unmodifiableMap(values);
    }

    public Origin origin() {
        return origin;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attributes that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
