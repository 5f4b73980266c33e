package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import dev.ferrule.system.CustomBuffer;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Checks a call's arguments, and turns them into addresses and counts. A {@code use} is flags of {@link Use}. */
public final class Args {
    private Args() {}

    /** The address for a null argument. */
    public static long absent(String name, int use) {
        if ((use & Use.IN_OR_NULL) == 0) {
            throw Checks.missing(name);
        }
        return 0;
    }

    public static long address(@Nullable Buffer value, String name, int use) {
        if (value instanceof ByteBuffer bytes) {
            return address(bytes, name, use);
        }
        return value == null ? absent(name, use) : Nio.address(value, name, use);
    }

    public static long address(@Nullable ByteBuffer value, String name, int use) {
        if (value == null) {
            return absent(name, use);
        }
        long address = Nio.address(value, name, use);
        if ((use & Use.TEXT) != 0 && !endsInNul(value)) {
            throw unterminated(name);
        }
        return address;
    }

    public static long address(@Nullable IntBuffer value, String name, int use) {
        return value == null ? absent(name, use) : Nio.address(value, name, use);
    }

    public static long address(@Nullable LongBuffer value, String name, int use) {
        return value == null ? absent(name, use) : Nio.address(value, name, use);
    }

    public static long address(@Nullable FloatBuffer value, String name, int use) {
        return value == null ? absent(name, use) : Nio.address(value, name, use);
    }

    public static boolean endsInNul(ByteBuffer text) {
        return text.hasRemaining() && text.get(text.limit() - 1) == 0;
    }

    public static IllegalArgumentException unterminated(String name) {
        return new IllegalArgumentException(name + " is a C string, but its last byte is not NUL. Encode it with the"
                + " terminator, as stack.UTF8(text) does.");
    }

    public static void atLeast(@Nullable Buffer value, long minimum, String name) {
        if (value != null) {
            Checks.atLeast(value.remaining(), minimum, name);
        }
    }

    public static void atLeast(@Nullable CustomBuffer<?> value, long minimum, String name) {
        if (value != null) {
            Checks.atLeast(value.remaining(), minimum, name);
        }
    }

    /** Refuses more elements than an inline array holds. */
    public static void fits(int count, int length, String name) {
        if (count > length) {
            throw new IllegalArgumentException(
                    name + " holds " + length + " elements, but was given " + count + ". Give fewer.");
        }
    }

    /** Refuses a length that the caller gives for a result, if that has fewer elements. */
    public static long within(long length, long elements) {
        if (length > elements) {
            throw new IllegalArgumentException("length is " + length + ", but the result has only " + elements
                    + " elements. Use the overload that takes no length.");
        }
        return length;
    }

    /** The address of a struct, or of a handle that is a Java object. */
    public static long view(@Nullable Object value, String name, int use) {
        return value == null ? absent(name, use) : ACCESS.start(value, use);
    }

    /** The address of a {@link CustomBuffer}'s position. */
    public static long array(@Nullable Object value, String name, int use) {
        if (value == null) {
            return absent(name, use);
        }
        CustomBuffer<?> buffer = (CustomBuffer<?>) value;
        long address = ACCESS.start(buffer, use) + (long) buffer.position() * buffer.sizeof();
        if ((use & Use.NONEMPTY) != 0 && buffer.position() != 0 && !buffer.hasRemaining()) {
            throw Checks.unflipped(name);
        }
        return address;
    }

    /** The owner of a view's memory. */
    public static Owner owner(@Nullable Object view) {
        return view == null ? Unowned.INSTANCE : ACCESS.owner(view);
    }

    /** The address that C calls. A bare lambda gets a new stub. */
    public static long callback(@Nullable CallbackI value, String name, int use) {
        return value == null ? absent(name, use) : value.address();
    }

    /** Throws what {@link #callback} would, but makes no stub. */
    public static void checkCallback(@Nullable CallbackI value, String name, int use) {
        if (!isLambda(value)) {
            var _ = callback(value, name, use);
        }
    }

    static boolean isLambda(@Nullable CallbackI value) {
        return value != null && !(value instanceof Callback);
    }

    /** Frees the stub that a bare lambda was given, after a call that does not keep it. */
    public static void release(@Nullable CallbackI callback, long address) {
        if (address != 0 && isLambda(callback)) {
            Callback.free(address);
        }
    }

    public static int count(@Nullable Buffer buffer) {
        return buffer == null ? 0 : buffer.remaining();
    }

    public static int count(@Nullable CustomBuffer<?> buffer) {
        return buffer == null ? 0 : buffer.remaining();
    }

    public static int count(byte @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(short @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(int @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(long @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(float @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(double @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    public static int count(Object @Nullable [] array) {
        return array == null ? 0 : array.length;
    }

    /** The count that an in-and-out parameter holds. */
    public static long first(IntBuffer count) {
        Checks.atLeast(count.remaining(), 1, "The count");
        return Integer.toUnsignedLong(count.get(count.position()));
    }

    public static long first(LongBuffer count) {
        Checks.atLeast(count.remaining(), 1, "The count");
        return unsigned(count.get(count.position()));
    }

    public static long first(PointerBuffer count) {
        Checks.atLeast(count.remaining(), 1, "The count");
        return unsigned(count.get(count.position()));
    }

    private static long unsigned(long count) {
        return count < 0 ? Long.MAX_VALUE : count;
    }

    /**
     * Refuses a list that C would read past the end of.
     *
     * @param step how many elements an entry has, of which only the first can end the list
     */
    public static void terminated(long list, int count, int elementSize, int step, String name) {
        for (long i = 0; i < count; i += step) {
            if (Raw.getUnsigned(list + i * elementSize, elementSize) == 0) {
                return;
            }
        }
        if (list != 0) {
            throw new IllegalArgumentException(name + " must end in 0, or C reads past it. Add a 0 after its last "
                    + (step == 1 ? "element." : "value; a value of 0 does not end it."));
        }
    }

    /** Keeps collected memory alive until a call has returned. */
    public static void keep(@Nullable Object a) {
        Reference.reachabilityFence(a);
    }

    public static void keep(@Nullable Object a, @Nullable Object b) {
        Reference.reachabilityFence(a);
        Reference.reachabilityFence(b);
    }

    public static void keep(@Nullable Object a, @Nullable Object b, @Nullable Object c) {
        Reference.reachabilityFence(a);
        Reference.reachabilityFence(b);
        Reference.reachabilityFence(c);
    }

    public static void keep(@Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        Reference.reachabilityFence(a);
        Reference.reachabilityFence(b);
        Reference.reachabilityFence(c);
        Reference.reachabilityFence(d);
    }

    public static void keep(
            @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d, @Nullable Object e) {
        Reference.reachabilityFence(a);
        Reference.reachabilityFence(b);
        Reference.reachabilityFence(c);
        Reference.reachabilityFence(d);
        Reference.reachabilityFence(e);
    }

    public static void keep(
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        Reference.reachabilityFence(a);
        Reference.reachabilityFence(b);
        Reference.reachabilityFence(c);
        Reference.reachabilityFence(d);
        Reference.reachabilityFence(e);
        Reference.reachabilityFence(f);
    }
}
