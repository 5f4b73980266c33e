package dev.ferrule.internal.binding;

import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.jdk.Late;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.List;

/**
 * A binding's calls into C, which rethrow what a callback threw meanwhile. Nearly all use the handles in {@link Calls}.
 * Other signatures have a generated subclass each.
 */
@SuppressWarnings("restricted")
public abstract class Downcall {
    protected Downcall() {}

    public static long call(long function) {
        return call(function, 0, 0, 0, 0, 0, 0);
    }

    public static long call(long function, long a) {
        return call(function, a, 0, 0, 0, 0, 0);
    }

    public static long call(long function, long a, long b) {
        return call(function, a, b, 0, 0, 0, 0);
    }

    public static long call(long function, long a, long b, long c) {
        return call(function, a, b, c, 0, 0, 0);
    }

    public static long call(long function, long a, long b, long c, long d) {
        return call(function, a, b, c, d, 0, 0);
    }

    public static long call(long function, long a, long b, long c, long d, long e) {
        return call(function, a, b, c, d, e, 0);
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f) {
        long result = Calls.call(function, a, b, c, d, e, f);
        returned();
        return result;
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f, long g) {
        return call(function, a, b, c, d, e, f, g, 0);
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        long result = Calls.call(function, a, b, c, d, e, f, g, h);
        returned();
        return result;
    }

    /** A handle of the type that {@link Signature} describes, with the function's address first. */
    protected static MethodHandle link(boolean leaf, Class<?> result, Class<?>... parameters) {
        return new Signature(result, List.of(parameters)).downcall(leaf);
    }

    /** A handle for code that was made at run time. */
    public static MethodHandle handle(long function, FunctionDescriptor descriptor) {
        return Linker.nativeLinker().downcallHandle(MemorySegment.ofAddress(function), descriptor);
    }

    /** Keeps a handle's thousands of nodes out of the caller's inlining budget, as {@link Late} explains. */
    protected static MethodHandle late(MethodHandle constant) {
        return Late.hide(constant, 0);
    }

    /** Rethrows what a callback threw during the call that has just returned. */
    protected static void returned() {
        if (Upcall.failures != 0) {
            Upcall.rethrow();
        }
    }

    protected static Error unchecked(Throwable failure) {
        return Calls.unchecked(failure);
    }
}
