package dev.ferrule.internal;

import dev.ferrule.internal.memory.Owner;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the core knows about a generated struct. The class registers a descriptor, one {@link Field} to a word, which is
 * parsed only when a copy, a check, a layout or a message needs it.
 */
public final class StructType {
    public static final int UNTAGGED = Integer.MIN_VALUE;

    private static final int[] NO_POINTERS = {};
    private static final Map<Class<?>, StructType> BY_CLASS = new ConcurrentHashMap<>();
    private static final Map<Integer, StructType> BY_TAG = new ConcurrentHashMap<>();

    private final Class<?> javaClass;
    private final int size;
    private final int alignment;
    private final String descriptor;

    private record Parsed(List<Field> fields, Flattened flattened) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Flattened(Field[] pointers, int[] offsets) {}

    private @Nullable Parsed parsed;

    private StructType(Class<?> javaClass, int size, int alignment, String descriptor) {
        this.javaClass = javaClass;
        this.size = size;
        this.alignment = alignment;
        this.descriptor = descriptor;
    }

    /** Registers a struct. Its tag is the value of its first member, which names its type in a chain. */
    public static void describe(Class<?> javaClass, int size, int alignment, int tag, String descriptor) {
        StructType type = new StructType(javaClass, size, alignment, descriptor);
        BY_CLASS.put(javaClass, type);
        if (tag != UNTAGGED) {
            BY_TAG.put(tag, type);
        }
    }

    /** The type of an initialised struct class or of its nearest generated superclass. */
    public static @Nullable StructType of(Class<?> javaClass) {
        for (Class<?> candidate = javaClass; candidate != null; candidate = candidate.getSuperclass()) {
            StructType type = BY_CLASS.get(candidate);
            if (type != null) {
                return type;
            }
        }
        return null;
    }

    /** The type of a generated class that may not have been initialised yet. */
    static StructType load(String name, ClassLoader loader) {
        try {
            return Objects.requireNonNull(of(Class.forName(name, true, loader)), name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError("The struct class " + name + " is missing", e);
        }
    }

    static StructType load(Class<?> javaClass) {
        return load(javaClass.getName(), javaClass.getClassLoader());
    }

    /** Null if no such struct has been used from Java, in which case it has no records either. */
    public static @Nullable StructType tagged(int tag) {
        return BY_TAG.get(tag);
    }

    public static int[] pointerOffsets(Class<?> javaClass) {
        StructType type = of(javaClass);
        return type == null ? NO_POINTERS : type.parsed().flattened.offsets;
    }

    /** Names the member at an offset, for a message. */
    public static String memberName(Class<?> javaClass, int offset) {
        StructType type = of(javaClass);
        for (Field field : type == null ? List.<Field>of() : type.fields()) {
            if (offset >= field.offset() && offset < field.end()) {
                return field.toString();
            }
        }
        return "The member at offset " + offset + " of " + Owner.nameOf(javaClass);
    }

    StructType resolve(String name) {
        return load(name.contains(".") ? name : javaClass.getPackageName() + "." + name, javaClass.getClassLoader());
    }

    public int size() {
        return size;
    }

    int alignment() {
        return alignment;
    }

    List<Field> fields() {
        return parsed().fields;
    }

    Field field(String name) {
        for (Field field : fields()) {
            if (field.name().equals(name)) {
                return field;
            }
        }
        throw new LinkageError(this + " has no member " + name);
    }

    /** Every pointer in the struct, those of nested structs and inline arrays included. */
    public Field[] pointers() {
        return parsed().flattened.pointers;
    }

    public MemoryLayout layout() {
        return StructLayouts.of(this);
    }

    /** The members' values. No pointer is followed. */
    public String format(long address) {
        return StructText.of(this, address);
    }

    private Parsed parsed() {
        Parsed result = parsed;
        if (result == null) {
            List<Field> fields = new ArrayList<>();
            for (String word : descriptor.isEmpty() ? new String[0] : descriptor.split(" ", -1)) {
                fields.add(Field.parse(this, word));
            }
            result = new Parsed(List.copyOf(fields), flatten(fields));
            parsed = result;
        }
        return result;
    }

    private static Flattened flatten(List<Field> fields) {
        List<Field> pointers = new ArrayList<>();
        for (Field field : fields) {
            boolean inUnion = false;
            List<Field> own = pointersIn(field);
            for (Field other : own.isEmpty() ? List.<Field>of() : fields) {
                inUnion |= !other.equals(field) && other.overlaps(field);
            }
            for (Field pointer : own) {
                pointers.add(inUnion ? pointer.opaque() : pointer);
            }
        }
        int[] offsets = new int[pointers.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = pointers.get(i).offset();
        }
        return new Flattened(pointers.toArray(new Field[0]), offsets);
    }

    private static List<Field> pointersIn(Field field) {
        List<Field> pointers = new ArrayList<>();
        StructType nested = field.nested();
        for (int i = 0; i < (field.isPointer() || nested != null ? field.length() : 0); i++) {
            if (nested == null) {
                pointers.add(field.element(i));
                continue;
            }
            for (Field inner : nested.pointers()) {
                pointers.add(inner.movedBy(field.offset() + i * nested.size));
            }
        }
        return pointers;
    }

    @Override
    public String toString() {
        return javaClass.getSimpleName();
    }
}
