package dev.ferrule.internal.binding;

import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.struct.StructType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A faster way for a callback to take large structs by value, on System V x86-64. C copies them to its stack, where they
 * look just like further {@code long} arguments once the six registers are full. Taken as such and stored in
 * {@link Scratch}, they spare the linker the arena that it would otherwise open and close in every call.
 */
final class StackArguments {
    private static final int REGISTERS = 6;
    private static final int LARGEST_IN_REGISTERS = 16;
    private static final int MOST_WORDS = 32;

    private static final MethodHandle OPEN = own(Scratch.class, "open", Scratch.class);
    private static final MethodHandle RESERVE =
            own(StackArguments.class, "reserve", long.class, Scratch.class, int.class);
    private static final MethodHandle CLOSE = own(StackArguments.class, "close", void.class, Scratch.class);
    private static final MethodHandle PUT_WORD =
            own(Raw.class, "putLong", void.class, long.class, int.class, long.class);
    private static final MethodHandle SUM = own(Long.class, "sum", long.class, long.class, long.class);

    /** Where the lowered handle has its two extra parameters, until they are filled in. */
    private static final int BASE = 0;

    private static final int SCRATCH = 1;
    private static final int FIRST_ARGUMENT = 2;

    private StackArguments() {}

    static boolean suit(List<Class<?>> parameters) {
        int registers = 0;
        int words = 0;
        for (Class<?> parameter : parameters) {
            if (parameter == int.class || parameter == long.class) {
                registers++;
            } else if (!parameter.isPrimitive() && isOnStack(StructType.load(parameter))) {
                words += StructType.load(parameter).size() / Long.BYTES;
            } else {
                return false;
            }
        }
        return words > 0 && words <= MOST_WORDS && registers <= REGISTERS && !Abi.WINDOWS && Abi.X64;
    }

    private static boolean isOnStack(StructType struct) {
        return struct.size() > LARGEST_IN_REGISTERS && struct.alignment() == Long.BYTES;
    }

    /** Turns a handle that takes the structs' addresses into one that takes six registers and then their words. */
    static MethodHandle lower(MethodHandle entry, List<Class<?>> parameters) {
        List<Class<?>> carriers = new ArrayList<>(List.of(long.class, Scratch.class));
        int[] sources = new int[parameters.size()];
        int bytes = 0;
        MethodHandle handle = entry;
        for (int i = 0; i < sources.length; i++) {
            Class<?> parameter = parameters.get(i);
            if (parameter.isPrimitive()) {
                sources[i] = carriers.size();
                carriers.add(parameter);
            } else {
                sources[i] = BASE;
                handle = MethodHandles.filterArguments(handle, i, MethodHandles.insertArguments(SUM, 1, (long) bytes));
                bytes += StructType.load(parameter).size();
            }
        }
        int firstWord = FIRST_ARGUMENT + REGISTERS;
        carriers.addAll(Collections.nCopies(firstWord + bytes / Long.BYTES - carriers.size(), long.class));
        MethodType type = MethodType.methodType(entry.type().returnType(), carriers);
        handle = MethodHandles.permuteArguments(handle, type, sources);
        for (int offset = 0; offset < bytes; offset += Long.BYTES) {
            MethodHandle putWord = MethodHandles.insertArguments(PUT_WORD, 1, offset);
            int word = firstWord + offset / Long.BYTES;
            handle = MethodHandles.foldArguments(
                    handle, MethodHandles.permuteArguments(putWord, type.changeReturnType(void.class), BASE, word));
        }
        return inScratch(handle, bytes);
    }

    /** The entry point catches everything, so no {@code finally} is needed. */
    private static MethodHandle inScratch(MethodHandle body, int bytes) {
        MethodHandle reserved = MethodHandles.foldArguments(body, MethodHandles.insertArguments(RESERVE, 1, bytes));
        Class<?> result = body.type().returnType();
        MethodHandle closing = result == void.class
                ? CLOSE
                : MethodHandles.foldArguments(
                        MethodHandles.dropArguments(MethodHandles.identity(result), SCRATCH, Scratch.class),
                        SCRATCH,
                        CLOSE);
        int leading = closing.type().parameterCount();
        List<Class<?>> arguments =
                body.type().dropParameterTypes(0, FIRST_ARGUMENT).parameterList();
        MethodHandle closed =
                MethodHandles.foldArguments(MethodHandles.dropArguments(closing, leading, arguments), reserved);
        return MethodHandles.foldArguments(closed, OPEN);
    }

    @SuppressWarnings("UnusedMethod") // called through its handle
    private static long reserve(Scratch scratch, int bytes) {
        return scratch.allocate(bytes);
    }

    @SuppressWarnings("UnusedMethod") // called through its handle
    private static void close(Scratch scratch) {
        scratch.close();
    }

    private static MethodHandle own(Class<?> holder, String name, Class<?> result, Class<?>... parameters) {
        try {
            return MethodHandles.lookup().findStatic(holder, name, MethodType.methodType(result, parameters));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name + " is missing", e);
        }
    }
}
