package dev.ferrule.system;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.testing.Overloads.bytesOf;
import static dev.ferrule.testing.Overloads.call;
import static dev.ferrule.testing.Overloads.element;
import static dev.ferrule.testing.Overloads.elementSize;
import static dev.ferrule.testing.Overloads.isNio;
import static dev.ferrule.testing.Overloads.number;
import static dev.ferrule.testing.Overloads.view;
import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.testing.Overloads;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each overload that reads, writes, copies or views memory to what the JDK does with the same bytes. */
class MemoryUtilTest {
    private static final int SIZE = 128;

    /** Bytes 1 to 128: no two are the same, and no float made of them is NaN. */
    private final ByteBuffer memory = BufferUtils.createByteBuffer(SIZE);

    private final ByteBuffer model = ByteBuffer.allocate(SIZE).order(ByteOrder.nativeOrder());
    private final long start = MemorySegment.ofBuffer(memory).address();

    @BeforeEach
    void numberTheBytes() {
        for (int i = 0; i < SIZE; i++) {
            memory.put(i, (byte) (i + 1));
            model.put(i, (byte) (i + 1));
        }
    }

    static Stream<Method> getters() {
        return Overloads.of(MemoryUtil.class, "memGet\\w*");
    }

    static Stream<Method> setters() {
        return Overloads.of(MemoryUtil.class, "memPut\\w*");
    }

    static Stream<Method> bufferAccessors() {
        return Stream.concat(getters(), setters()).filter(method -> isNio(method.getParameterTypes()[0]));
    }

    static Stream<Method> arrayCopies() {
        return Overloads.of(MemoryUtil.class, "memCopy")
                .filter(method -> Arrays.stream(method.getParameterTypes()).anyMatch(Class::isArray));
    }

    static Stream<Class<?>> nioTypes() {
        return Stream.of(
                ByteBuffer.class,
                ShortBuffer.class,
                CharBuffer.class,
                IntBuffer.class,
                LongBuffer.class,
                FloatBuffer.class,
                DoubleBuffer.class);
    }

    static Stream<Method> addressViews() {
        return Overloads.of(MemoryUtil.class, "mem\\w+Buffer(Safe)?").filter(method -> method.getParameterCount() == 2);
    }

    private static Object util(String name, List<Class<?>> types, Object... arguments) throws Throwable {
        return call(MemoryUtil.class.getMethod(name, types.toArray(Class<?>[]::new)), null, arguments);
    }

    /** The type in memory. */
    private static Class<?> valueType(Method accessor) {
        if (accessor.getName().contains("CLong")) {
            return Overloads.C_LONG;
        }
        return accessor.getReturnType() == void.class
                ? accessor.getParameterTypes()[accessor.getParameterCount() - 1]
                : accessor.getReturnType();
    }

    /** Calls a getter or setter at a byte offset, however the overload takes it. A setter writes 1. */
    private Object access(Method accessor, ByteBuffer bytes, int offset) throws Throwable {
        Class<?> first = accessor.getParameterTypes()[0];
        List<Object> arguments = new ArrayList<>();
        if (first == long.class) {
            arguments.add(start + offset);
        } else {
            arguments.add(view(first, bytes).position(1));
            arguments.add(
                    accessor.getName().endsWith("AtIndex")
                            ? (Object) Math.floorDiv(offset, elementSize(valueType(accessor)))
                            : (Object) (long) offset);
        }
        if (accessor.getReturnType() == void.class) {
            arguments.add(number(valueType(accessor), 1));
        }
        return call(accessor, null, arguments.toArray());
    }

    private static Object read(ByteBuffer bytes, Class<?> type, int offset) {
        return switch (type.getName()) {
            case "boolean" -> bytes.get(offset) != 0;
            case "byte" -> bytes.get(offset);
            case "short" -> bytes.getShort(offset);
            case "char" -> bytes.getChar(offset);
            case "int" -> bytes.getInt(offset);
            case "float" -> bytes.getFloat(offset);
            case "double" -> bytes.getDouble(offset);
            default -> bytes.getLong(offset);
        };
    }

    @ParameterizedTest
    @MethodSource("getters")
    void getterReadsFromTheStartOfTheBuffer(Method getter) throws Throwable {
        // As text, since a C long of four bytes comes back as a long.
        assertEquals(
                read(model, valueType(getter), 24).toString(),
                access(getter, memory, 24).toString());
    }

    @ParameterizedTest
    @MethodSource("setters")
    void setterWritesItsOwnBytesAndNoOthers(Method setter) throws Throwable {
        Class<?> type = valueType(setter);

        access(setter, memory, 24);

        assertEquals(number(type, 1), read(memory, type, 24));
        assertNotEquals(model, memory);
        assertEquals(model, memory.put(24, model, 24, elementSize(type)));
    }

    @ParameterizedTest
    @MethodSource("bufferAccessors")
    void accessorStaysInsideAWritableDirectBuffer(Method accessor) {
        assertThrows(IndexOutOfBoundsException.class, () -> access(accessor, memory, SIZE));
        assertThrows(IndexOutOfBoundsException.class, () -> access(accessor, memory, -1));
        assertThrows(IllegalArgumentException.class, () -> access(accessor, model, 0));
        if (accessor.getReturnType() == void.class) {
            assertThrows(UnsupportedOperationException.class, () -> access(accessor, memory.asReadOnlyBuffer(), 0));
        }
    }

    @ParameterizedTest
    @MethodSource("arrayCopies")
    void arrayCopyMovesTheChosenElementsAtThePosition(Method copy) throws Throwable {
        Class<?>[] types = copy.getParameterTypes();
        boolean fromArray = types[0].isArray();
        Class<?> arrayType = types[fromArray ? 0 : 1];
        Class<?> nativeType = types[fromArray ? 1 : 0];
        int unit = elementSize(arrayType);
        Object array = Array.newInstance(arrayType.componentType(), 4);
        for (int i = 0; i < 4; i++) {
            Array.set(array, i, number(arrayType.componentType(), 100 + i));
        }
        Object place = nativeType == long.class
                ? (Object) (start + 16)
                : view(nativeType, memory).position(16 / elementSize(nativeType));
        boolean ranged = types.length == 4;
        Object[] arguments = {fromArray ? array : place, fromArray ? place : array, 1, 2};

        call(copy, null, Arrays.copyOf(arguments, types.length));

        int first = ranged ? 1 : 0;
        int count = ranged ? 2 : 4;
        for (int i = 0; i < 4; i++) {
            boolean copied = i >= first && i < first + count;
            Object original = number(arrayType.componentType(), 100 + i);
            Object inMemory = read(memory, arrayType.componentType(), 16 + (i - first) * unit);
            assertEquals(copied, Array.get(array, i).equals(inMemory));
            assertEquals(fromArray || !copied, Array.get(array, i).equals(original));
        }
        assertEquals(model, memory.put(16, model, 16, count * unit));
        if (place instanceof Buffer buffer) {
            buffer.limit(buffer.position() + count * unit / elementSize(nativeType) - 1);
            assertThrows(
                    IllegalArgumentException.class, () -> call(copy, null, Arrays.copyOf(arguments, types.length)));
        }
    }

    @ParameterizedTest
    @MethodSource("nioTypes")
    void addressesCountInElements(Class<?> type) throws Throwable {
        Buffer buffer = view(type, memory).position(3);
        long unit = elementSize(type);

        assertEquals(start, util("memAddress0", List.of(type), buffer));
        assertEquals(start + 3 * unit, util("memAddress", List.of(type), buffer));
        assertEquals(start + 3 * unit, memAddress(buffer));
        assertEquals(start + 5 * unit, util("memAddress", List.of(type, int.class), buffer, 5));
        assertEquals(start + 3 * unit, util("memAddressSafe", List.of(type), buffer));
        assertEquals(NULL, util("memAddressSafe", List.of(type), new Object[] {null}));
        assertRefused(
                IllegalArgumentException.class,
                () -> util("memAddress", List.of(type), view(type, model)),
                "Java heap");
    }

    @ParameterizedTest
    @MethodSource("nioTypes")
    void slicesAndDuplicatesKeepTheOrder(Class<?> type) throws Throwable {
        Buffer buffer = view(type, memory).position(2).limit(6);
        List<Class<?>> ranged = List.of(type, int.class, int.class);

        Buffer pastTheLimit = (Buffer) util("memSlice", ranged, buffer, 1, 7);

        assertEquals(7, pastTheLimit.capacity());
        assertEquals(element(buffer, 3), element(pastTheLimit, 0));
        assertEquals(buffer, util("memSlice", List.of(type), buffer));
        assertEquals(buffer, util("memDuplicate", List.of(type), buffer));
        assertThrows(IllegalArgumentException.class, () -> util("memSlice", ranged, buffer, 5, 1));
        assertThrows(IllegalArgumentException.class, () -> util("memSlice", ranged, buffer, 0, buffer.capacity()));
        if (type == ByteBuffer.class) {
            assertEquals(ByteOrder.nativeOrder(), ((ByteBuffer) pastTheLimit).order());
        } else {
            assertEquals(bytesOf(buffer), bytesOf(util("memByteBuffer", List.of(type), buffer)));
        }
    }

    @ParameterizedTest
    @MethodSource("nioTypes")
    void fillsAndCopiesCoverTheRemainingElements(Class<?> type) throws Throwable {
        int unit = elementSize(type);
        Buffer source = view(type, memory).position(1).limit(4);
        Buffer overlapping = view(type, memory).position(2);
        Buffer tooSmall = view(type, memory).limit(2);
        MemorySegment expected = MemorySegment.ofBuffer(model);

        util("memCopy", List.of(type, type), source, overlapping);
        util("memSet", List.of(type, int.class), view(type, memory).position(8).limit(10), 0xAB);
        call(
                BufferUtils.class.getMethod("zeroBuffer", type),
                null,
                view(type, memory).position(11).limit(12));
        assertThrows(IllegalArgumentException.class, () -> util("memCopy", List.of(type, type), source, tooSmall));

        MemorySegment.copy(expected, unit, expected, 2L * unit, 3L * unit);
        expected.asSlice(8L * unit, 2L * unit).fill((byte) 0xAB);
        expected.asSlice(11L * unit, unit).fill((byte) 0);
        assertEquals(model, memory);
    }

    @ParameterizedTest
    @MethodSource("addressViews")
    void viewOfAnAddressHasItsSize(Method factory) throws Throwable {
        MemorySegment viewed = bytesOf(call(factory, null, start, 3));

        assertEquals(
                List.of(start, 3L * elementSize(factory.getReturnType())),
                List.of(viewed.address(), viewed.byteSize()));
        assertThrows(IllegalArgumentException.class, () -> call(factory, null, start, -1));
        if (factory.getName().endsWith("Safe")) {
            assertNull(call(factory, null, NULL, 3));
        } else {
            assertThrows(NullPointerException.class, () -> call(factory, null, NULL, 3));
        }
    }

    @Test
    void rawFillsAndCopiesTakeByteCounts() {
        memSet(start + 1, 7, 2);
        memCopy(start, start + 2, 3);

        assertEquals(model.put(1, new byte[] {7, 1, 7, 7}), memory);
        assertThrows(IllegalArgumentException.class, () -> memSet(start, 0, -1));
        assertThrows(IllegalArgumentException.class, () -> memCopy(start, start, -1));
    }
}
