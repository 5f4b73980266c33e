package dev.ferrule.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One member of a struct, as its descriptor gives it. */
public final class Field {
    private final StructType holder;
    private final String name;
    private final int offset;
    private final String type;
    private final Map<String, String> attributes;

    /** Where the struct that declares this member lies in the one that it was flattened into. */
    private final int base;

    private final boolean lax;
    private final boolean chain;
    private final boolean toPointers;

    // Found at first use, since types refer to each other. A race finds the same values twice.
    private @Nullable StructType target;
    private @Nullable Field counter;

    private Field(StructType holder, String name, int offset, String type, Map<String, String> attributes, int base) {
        this.holder = holder;
        this.name = name;
        this.offset = offset;
        this.type = type;
        this.attributes = attributes;
        this.base = base;
        lax = attributes.containsKey("lax");
        chain = attributes.containsKey("chain");
        toPointers = attributes.getOrDefault("to", "").startsWith("*");
    }

    /** Parses {@code name,offset,type[,attribute[=value]]...}. */
    static Field parse(StructType holder, String text) {
        String[] parts = text.split(",", -1);
        Map<String, String> attributes = new HashMap<>();
        for (int i = 3; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            attributes.put(pair[0], pair.length == 2 ? pair[1] : "");
        }
        return new Field(holder, parts[0], Integer.parseInt(parts[1]), parts[2], attributes, 0);
    }

    /** This member, seen from a struct that has its holder at the given offset. */
    Field movedBy(int distance) {
        return new Field(holder, name, offset + distance, type, attributes, base + distance);
    }

    /** One element of an inline array. */
    Field element(int index) {
        return new Field(holder, name, offset + index * elementSize(), type, attributes, base);
    }

    /** This pointer in a union, where its bytes may hold something else and so must not be followed. */
    Field opaque() {
        return new Field(holder, name, offset, type, lax ? Map.of("lax", "") : Map.of(), base);
    }

    String name() {
        return name;
    }

    public int offset() {
        return offset;
    }

    String type() {
        return type;
    }

    boolean isPointer() {
        return type.equals("ptr");
    }

    boolean isArray() {
        return attributes.containsKey("n");
    }

    int length() {
        return Integer.parseInt(attributes.getOrDefault("n", "1"));
    }

    boolean isBitField() {
        return attributes.containsKey("bits");
    }

    @Nullable
    StructType nested() {
        return type.startsWith("=") ? holder.resolve(type.substring(1)) : null;
    }

    int elementSize() {
        StructType nested = nested();
        if (nested != null) {
            return nested.size();
        }
        return switch (type) {
            case "bool", "char" -> 1;
            case "ptr" -> Long.BYTES;
            default -> Integer.parseInt(type, 1, type.length(), 10) / Byte.SIZE;
        };
    }

    int end() {
        return offset + length() * elementSize();
    }

    boolean overlaps(Field other) {
        return offset < other.end() && other.offset < end();
    }

    /** The bits of an integer member or element, zero-extended. */
    long readUnsigned(long address) {
        long unit = Raw.getUnsigned(address, elementSize());
        String bits = attributes.get("bits");
        if (bits == null) {
            return unit;
        }
        String[] shiftAndWidth = bits.split(":", 2);
        return unit >>> Integer.parseInt(shiftAndWidth[0]) & (-1L >>> -Integer.parseInt(shiftAndWidth[1]));
    }

    /** Whether the call may ignore this pointer. */
    public boolean isLax() {
        return lax;
    }

    public boolean isChain() {
        return chain;
    }

    public boolean leadsToPointers() {
        return toPointers;
    }

    /** The struct that this pointer leads to, directly or through an array of pointers. */
    public @Nullable StructType target() {
        if (target == null) {
            String to = attributes.getOrDefault("to", "").substring(toPointers ? 1 : 0);
            target = to.isEmpty() ? null : holder.resolve(to);
        }
        return target;
    }

    /** How many elements this pointer leads to in the struct at an address. */
    public long count(long struct) {
        Field count = counter();
        return count == null ? 1 : count.readUnsigned(struct + base + count.offset);
    }

    /** The bytes in each counted element, or zero if this pointer has no count. */
    public int unit() {
        if (counter() == null) {
            return 0;
        }
        StructType pointee = target();
        int natural = toPointers ? Long.BYTES : pointee == null ? 0 : pointee.size();
        return attributes.containsKey("unit") ? Integer.parseInt(attributes.get("unit")) : natural;
    }

    public boolean sharesCountWith(Field other) {
        return offset != other.offset && base == other.base && Objects.equals(counter(), other.counter());
    }

    private @Nullable Field counter() {
        String count = attributes.get("count");
        if (counter == null && count != null) {
            counter = holder.field(count);
        }
        return counter;
    }

    @Override
    public String toString() {
        return holder + "." + name;
    }
}
