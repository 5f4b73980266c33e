package dev.ferrule.internal;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Checks a call's arguments, and turns them into addresses and counts. */
public final class Args {
    public static final int IN = 0;

    /** C writes through the pointer. */
    public static final int OUT = 1;

    public static final int IN_OR_NULL = 2;
    public static final int OUT_OR_NULL = OUT | IN_OR_NULL;

    /** A {@code ByteBuffer} that must end in NUL. */
    public static final int TEXT = 4;

    private Args() {}

    /** The address for a null argument. */
    public static long absent(String name, int flags) {
        if ((flags & IN_OR_NULL) == 0) {
            throw Checks.missing(name);
        }
        return 0;
    }

    public static long address(@Nullable Buffer value, String name, int flags) {
        if (value == null) {
            return absent(name, flags);
        }
        long address = Nio.address(value, name, flags);
        if ((flags & TEXT) != 0 && !endsInNul((ByteBuffer) value)) {
            throw unterminated(name);
        }
        return address;
    }

    public static boolean endsInNul(ByteBuffer text) {
        return text.hasRemaining() && text.get(text.limit() - 1) == 0;
    }

    public static IllegalArgumentException unterminated(String name) {
        return new IllegalArgumentException(name + " is a C string, but its last byte is not NUL. Encode it with the"
                + " terminator, as stack.UTF8(text) does.");
    }

    public static long address(@Nullable Buffer value, String name, int flags, long minimum) {
        if (value != null) {
            Checks.atLeast(value.remaining(), minimum, name);
        }
        return address(value, name, flags);
    }

    public static long address(@Nullable Struct<?> value, String name, int flags) {
        return value == null ? absent(name, flags) : Views.VIEWS.argument(value, flags);
    }

    public static long address(@Nullable CustomBuffer<?> value, String name, int flags) {
        return value == null ? absent(name, flags) : Views.VIEWS.argument(value, name, flags);
    }

    public static long address(@Nullable CustomBuffer<?> value, String name, int flags, long minimum) {
        if (value != null) {
            Checks.atLeast(value.remaining(), minimum, name);
        }
        return address(value, name, flags);
    }

    /** A handle or a callback. */
    public static long address(@Nullable Pointer value, String name, int flags) {
        return value == null ? absent(name, flags) : value.address();
    }

    /** Frees the stub that a bare lambda was given, after a call that does not keep it. */
    public static void release(@Nullable CallbackI callback, long address) {
        if (address != 0 && !(callback instanceof Callback)) {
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

    public static void terminated(@Nullable IntBuffer list, String name) {
        if (list != null && (!list.hasRemaining() || list.get(list.limit() - 1) != 0)) {
            throw unterminatedList(name);
        }
    }

    public static void terminated(@Nullable LongBuffer list, String name) {
        if (list != null && (!list.hasRemaining() || list.get(list.limit() - 1) != 0)) {
            throw unterminatedList(name);
        }
    }

    public static void terminated(@Nullable PointerBuffer list, String name) {
        if (list != null && (!list.hasRemaining() || list.get(list.limit() - 1) != 0)) {
            throw unterminatedList(name);
        }
    }

    private static IllegalArgumentException unterminatedList(String name) {
        return new IllegalArgumentException(name + " must end in 0, or C reads past it. Add a 0 as its last element.");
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
