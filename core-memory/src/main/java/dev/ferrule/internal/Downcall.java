package dev.ferrule.internal;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;

/**
 * Calls into C. Linking a signature takes milliseconds, so nearly all functions share two: every 64-bit ABI passes an
 * integer or a pointer in a whole register or stack slot, and ignores arguments that the function does not declare.
 * Other signatures have a generated subclass each.
 */
@SuppressWarnings("restricted")
public abstract class Downcall {
    private static final boolean LEAF_COMMANDS = Boolean.getBoolean("ferrule.vulkan.criticalCommands");

    /** The first leaves are called like any function, since a short program would not win back the time to link more. */
    private static final int PLAIN_LEAVES = 250;

    private static int plainLeaves;

    /** What a function may do while it runs. */
    public enum Mode {
        NORMAL,
        /** It neither blocks nor calls back, so the thread need not leave Java. */
        LEAF,
        /** A Vulkan {@code vkCmd} function with no result: a leaf, if the user says that no layer calls back. */
        COMMAND
    }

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
        long result;
        try {
            result = (long) late(Six.HANDLE).invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
        returned();
        return result;
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f, long g) {
        return call(function, a, b, c, d, e, f, g, 0);
    }

    public static long call(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        long result;
        try {
            result = (long) late(Eight.HANDLE).invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f, g, h);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
        returned();
        return result;
    }

    public static long leaf(long function) {
        return leaf(function, 0, 0, 0, 0, 0, 0);
    }

    public static long leaf(long function, long a) {
        return leaf(function, a, 0, 0, 0, 0, 0);
    }

    public static long leaf(long function, long a, long b) {
        return leaf(function, a, b, 0, 0, 0, 0);
    }

    public static long leaf(long function, long a, long b, long c) {
        return leaf(function, a, b, c, 0, 0, 0);
    }

    public static long leaf(long function, long a, long b, long c, long d) {
        return leaf(function, a, b, c, d, 0, 0);
    }

    public static long leaf(long function, long a, long b, long c, long d, long e) {
        return leaf(function, a, b, c, d, e, 0);
    }

    public static long leaf(long function, long a, long b, long c, long d, long e, long f) {
        if (plainLeaves < PLAIN_LEAVES) {
            plainLeaves++;
            return call(function, a, b, c, d, e, f);
        }
        long result;
        try {
            result = (long) late(SixLeaf.HANDLE).invokeExact(MemorySegment.ofAddress(function), a, b, c, d, e, f);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
        return result;
    }

    public static void command(long function, long a) {
        command(function, a, 0, 0, 0);
    }

    public static void command(long function, long a, long b) {
        command(function, a, b, 0, 0);
    }

    public static void command(long function, long a, long b, long c) {
        command(function, a, b, c, 0);
    }

    /** Commands are hot enough to earn a handle of their own, whose arguments all reach the linker's stub in registers. */
    public static void command(long function, long a, long b, long c, long d) {
        try {
            late(FourCommand.HANDLE).invokeExact(MemorySegment.ofAddress(function), a, b, c, d);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
        returned();
    }

    public static void command(long function, long a, long b, long c, long d, long e) {
        command(function, a, b, c, d, e, 0);
    }

    public static void command(long function, long a, long b, long c, long d, long e, long f) {
        if (LEAF_COMMANDS) {
            leaf(function, a, b, c, d, e, f);
        } else {
            call(function, a, b, c, d, e, f);
        }
    }

    public static void command(long function, long a, long b, long c, long d, long e, long f, long g) {
        command(function, a, b, c, d, e, f, g, 0);
    }

    public static void command(long function, long a, long b, long c, long d, long e, long f, long g, long h) {
        call(function, a, b, c, d, e, f, g, h);
    }

    /** A handle of the type that {@link Signature} describes, with the function's address first. */
    protected static MethodHandle link(Mode mode, Class<?> result, Class<?>... parameters) {
        try {
            return new Signature(result, List.of(parameters)).downcall(options(mode));
        } catch (IllegalCallerException denied) {
            throw Raw.accessDenied(denied);
        }
    }

    /** A handle for code that was made at run time. */
    public static MethodHandle handle(long function, FunctionDescriptor descriptor) {
        return Linker.nativeLinker().downcallHandle(MemorySegment.ofAddress(function), descriptor);
    }

    /** The address of a function of the C library. */
    public static long libc(String name) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(name).address();
    }

    /** Keeps a handle's thousands of nodes out of the caller's inlining budget, as {@link Late} explains. */
    protected static MethodHandle late(MethodHandle constant) {
        return Late.hide(constant, 0);
    }

    /** Rethrows what a callback threw during the call that has just returned. */
    protected static void returned() {
        if (Failures.pending != 0) {
            Throwable failure = Failures.take();
            if (failure != null) {
                throw unchecked(failure);
            }
        }
    }

    /** Throws the failure as it is, checked or not. */
    public static Error unchecked(Throwable failure) {
        return Downcall.<RuntimeException>rethrow(failure);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> Error rethrow(Throwable failure) throws T {
        throw (T) failure;
    }

    private static Linker.Option[] options(Mode mode) {
        return mode == Mode.LEAF || (mode == Mode.COMMAND && LEAF_COMMANDS)
                ? new Linker.Option[] {Linker.Option.critical(false)}
                : new Linker.Option[0];
    }

    private static MethodHandle integers(int count, Mode mode) {
        MemoryLayout[] parameters = new MemoryLayout[count];
        Arrays.fill(parameters, ValueLayout.JAVA_LONG);
        FunctionDescriptor descriptor = mode == Mode.COMMAND
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(ValueLayout.JAVA_LONG, parameters);
        try {
            return Linker.nativeLinker().downcallHandle(descriptor, options(mode));
        } catch (IllegalCallerException denied) {
            throw Raw.accessDenied(denied);
        }
    }

    private static final class FourCommand {
        static final MethodHandle HANDLE = integers(4, Mode.COMMAND);
    }

    private static final class Six {
        static final MethodHandle HANDLE = integers(6, Mode.NORMAL);
    }

    private static final class SixLeaf {
        static final MethodHandle HANDLE = integers(6, Mode.LEAF);
    }

    private static final class Eight {
        static final MethodHandle HANDLE = integers(8, Mode.NORMAL);
    }
}
