package dev.ferrule.internal.struct;

import dev.ferrule.internal.raw.Names;
import java.lang.foreign.MemoryLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the core knows about a generated struct. The class registers a descriptor, one {@link Field} to a word, which is
 * parsed only when a layout or a message needs it.
 */
public final class StructType {
    private static final Map<Class<?>, StructType> BY_CLASS = new ConcurrentHashMap<>();

    private final MethodHandles.Lookup lookup;
    private final int size;
    private final int alignment;
    private final long pointers;
    private final String descriptor;
    private final Class<?>[] nested;
    private @Nullable List<Field> fields;
    private @Nullable MethodHandle check;
    private volatile boolean checkSought;

    private StructType(
            MethodHandles.Lookup lookup, int size, int alignment, long pointers, String descriptor, Class<?>[] nested) {
        this.lookup = lookup;
        this.size = size;
        this.alignment = alignment;
        this.pointers = pointers;
        this.descriptor = descriptor;
        this.nested = nested;
    }

    /** Registers a struct. The descriptor refers to the structs that lie inside it by their index in {@code nested}. */
    public static void describe(
            MethodHandles.Lookup lookup,
            int size,
            int alignment,
            long pointers,
            String descriptor,
            Class<?>... nested) {
        BY_CLASS.put(lookup.lookupClass(), new StructType(lookup, size, alignment, pointers, descriptor, nested));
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
    public static StructType load(Class<?> javaClass) {
        try {
            return Objects.requireNonNull(of(MethodHandles.publicLookup().ensureInitialized(javaClass)));
        } catch (IllegalAccessException e) {
            throw new LinkageError(javaClass + " is not exported", e);
        }
    }

    /** The mask of the places where a struct has pointers, or zero if its class was not generated. */
    public static long pointersOf(Class<?> javaClass) {
        StructType type = of(javaClass);
        return type == null ? 0 : type.pointers;
    }

    /** Names the member at an offset, for a message. */
    public static String memberName(Class<?> javaClass, int offset) {
        StructType type = of(javaClass);
        for (Field field : type == null ? List.<Field>of() : type.fields()) {
            if (offset >= field.offset() && offset < field.end()) {
                return field.toString();
            }
        }
        return "The member at offset " + offset + " of " + Names.of(javaClass);
    }

    StructType nested(int index) {
        return load(nested[index]);
    }

    public int size() {
        return size;
    }

    public int alignment() {
        return alignment;
    }

    /** A race only parses twice. */
    List<Field> fields() {
        List<Field> parsed = fields;
        if (parsed == null) {
            parsed = descriptor.isEmpty()
                    ? List.of()
                    : Stream.of(descriptor.split(" ", -1))
                            .map(word -> Field.parse(this, word))
                            .toList();
            fields = parsed;
        }
        return parsed;
    }

    /** The class's own {@code check} method, or null if the struct needs none. */
    public @Nullable MethodHandle check(MethodType type) {
        if (!checkSought) {
            try {
                check = lookup.findStatic(lookup.lookupClass(), "check", type);
            } catch (ReflectiveOperationException none) {
                check = null;
            }
            checkSought = true;
        }
        return check;
    }

    public MemoryLayout layout() {
        return StructLayouts.of(this);
    }

    /** The members' values. No pointer is followed. */
    public String format(long address) {
        return StructText.of(this, address);
    }

    @Override
    public String toString() {
        return lookup.lookupClass().getSimpleName();
    }
}
