package dev.ferrule.testing;

import static dev.ferrule.system.MemoryUtil.memByteBuffer;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Platform;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lets one test cover a method for every element type. */
public final class Overloads {
    public static final Class<?> C_LONG = Platform.get() == Platform.WINDOWS ? int.class : long.class;

    private Overloads() {}

    public static Stream<Method> of(Class<?> type, String namePattern) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().matches(namePattern))
                .sorted(Comparator.comparing(Method::toString));
    }

    public static Object call(Method method, Object receiver, Object... arguments) throws Throwable {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    public static boolean isNio(Class<?> type) {
        return Buffer.class.isAssignableFrom(type);
    }

    /** The size of a primitive, or of an element of an array or buffer. */
    public static int elementSize(Class<?> type) {
        if (type.isArray()) {
            return elementSize(type.componentType());
        }
        if (type == CLongBuffer.class) {
            return elementSize(C_LONG);
        }
        if (List.of(boolean.class, byte.class, ByteBuffer.class, Buffer.class).contains(type)) {
            return 1;
        }
        if (List.of(short.class, char.class, ShortBuffer.class, CharBuffer.class)
                .contains(type)) {
            return 2;
        }
        return List.of(int.class, float.class, IntBuffer.class, FloatBuffer.class)
                        .contains(type)
                ? 4
                : 8;
    }

    public static Buffer view(Class<?> type, ByteBuffer bytes) {
        ByteBuffer ordered = bytes.duplicate().order(ByteOrder.nativeOrder());
        return switch (type.getSimpleName()) {
            case "ShortBuffer" -> ordered.asShortBuffer();
            case "CharBuffer" -> ordered.asCharBuffer();
            case "IntBuffer" -> ordered.asIntBuffer();
            case "LongBuffer" -> ordered.asLongBuffer();
            case "FloatBuffer" -> ordered.asFloatBuffer();
            case "DoubleBuffer" -> ordered.asDoubleBuffer();
            default -> ordered;
        };
    }

    /** The remaining bytes of any buffer. */
    public static MemorySegment bytesOf(Object buffer) {
        return MemorySegment.ofBuffer(
                buffer instanceof CustomBuffer<?> custom ? memByteBuffer(custom) : (Buffer) buffer);
    }

    /** A small number, boxed as a primitive type. */
    public static Object number(Class<?> type, int value) {
        return switch (type.getName()) {
            case "boolean" -> value != 0;
            case "byte" -> (byte) value;
            case "short" -> (short) value;
            case "char" -> (char) value;
            case "int" -> value;
            case "float" -> (float) value;
            case "double" -> (double) value;
            default -> (long) value;
        };
    }

    /** An element of any buffer, read without MemoryUtil. */
    public static double element(Object buffer, int index) {
        return switch (buffer) {
            case ByteBuffer bytes -> bytes.get(index);
            case ShortBuffer shorts -> shorts.get(index);
            case CharBuffer chars -> chars.get(index);
            case IntBuffer ints -> ints.get(index);
            case LongBuffer longs -> (double) longs.get(index);
            case FloatBuffer floats -> floats.get(index);
            case DoubleBuffer doubles -> doubles.get(index);
            case CLongBuffer clongs -> (double) clongs.get(index);
            default -> (double) ((PointerBuffer) buffer).get(index);
        };
    }
}
