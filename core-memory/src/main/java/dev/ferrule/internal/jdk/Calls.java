package dev.ferrule.internal.jdk;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * The method handles that nearly all C functions share, since linking a signature takes milliseconds. Every 64-bit ABI
 * passes an integer or a pointer in a whole register or stack slot, and ignores arguments that the function does not
 * declare.
 */
@SuppressWarnings("restricted")
public final class Calls {
    private static final byte[] NO_BYTES = {};

    private Calls() {}

    public static long call(long function, long a, long b, long c, long d, long e, long f) {
        try {
            return (long) Late.hide(Six.HANDLE, 0).invokeExact(target(function), a, b, c, d, e, f);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) Late.hide(Eight.HANDLE, 0).invokeExact(target(function), a, b, c, d, e, f, g, h);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    /** Calls a function that neither blocks nor calls back, so that the thread need not leave Java. */
    public static long leaf(long function, long a, long b, long c, long d, long e, long f) {
        try {
            return (long) Late.hide(SixLeaf.HANDLE, 0).invokeExact(target(function), a, b, c, d, e, f);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    public static long leaf(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) Late.hide(EightLeaf.HANDLE, 0).invokeExact(target(function), a, b, c, d, e, f, g, h);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    /**
     * A function's address, as a handle takes it.
     *
     * <p>C2 zeroes new objects with wide registers, and leaves their upper halves in use. On Intel's processors each
     * switch between Java and C's SSE code then takes about 80 ns. C2 clears those halves before every call in a method
     * where it has met an array comparison, even one that it then drops as unused.
     */
    public static MemorySegment target(long function) {
        var _ = Arrays.equals(NO_BYTES, NO_BYTES);
        return MemorySegment.ofAddress(function);
    }

    /** A handle that takes the function's address first. */
    public static MethodHandle link(FunctionDescriptor descriptor, boolean leaf) {
        try {
            return leaf
                    ? Linker.nativeLinker().downcallHandle(descriptor, Linker.Option.critical(false))
                    : Linker.nativeLinker().downcallHandle(descriptor);
        } catch (IllegalCallerException denied) {
            throw accessDenied(denied);
        }
    }

    /** An error, not an exception, so that a class initialiser passes it on as it is. */
    public static LinkageError accessDenied(IllegalCallerException cause) {
        Module core = Calls.class.getModule();
        String flag = "--enable-native-access=" + (core.isNamed() ? core.getName() : "ALL-UNNAMED");
        return new LinkageError("Ferrule is denied native access. Start the JVM with " + flag, cause);
    }

    /** Throws the failure as it is, checked or not. */
    public static Error unchecked(Throwable failure) {
        return Calls.<RuntimeException>rethrow(failure);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> Error rethrow(Throwable failure) throws T {
        throw (T) failure;
    }

    private static MethodHandle integers(int count, boolean leaf) {
        MemoryLayout[] parameters = new MemoryLayout[count];
        Arrays.fill(parameters, ValueLayout.JAVA_LONG);
        return link(FunctionDescriptor.of(ValueLayout.JAVA_LONG, parameters), leaf);
    }

    private static final class Six {
        static final MethodHandle HANDLE = integers(6, false);
    }

    private static final class SixLeaf {
        static final MethodHandle HANDLE = integers(6, true);
    }

    private static final class Eight {
        static final MethodHandle HANDLE = integers(8, false);
    }

    private static final class EightLeaf {
        static final MethodHandle HANDLE = integers(8, true);
    }
}
