package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memLayout;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.vulkan.VK10.VK_UUID_SIZE;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Named.named;
import static org.mockito.Mockito.mock;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXCursor;
import dev.ferrule.opencl.CLImageFormat;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import dev.ferrule.util.shaderc.SPVBinary;
import dev.ferrule.vulkan.VkExtent2D;
import java.io.IOException;
import java.lang.foreign.UnionLayout;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URISyntaxException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every generated struct of every binding. */
@Tag("sweep")
class StructSweepTest {
    /** Bytes on each side of a struct, which no accessor may touch. */
    private static final int MARGIN = 8;

    private static final Map<Class<?>, Object> ALL_ONES = Map.of(
            boolean.class,
            true,
            byte.class,
            (byte) -1,
            short.class,
            (short) -1,
            int.class,
            -1,
            long.class,
            -1L,
            float.class,
            Float.intBitsToFloat(-1),
            double.class,
            Double.longBitsToDouble(-1));

    private interface Check {
        void run(StructClass struct) throws Throwable;
    }

    static Stream<Named<List<StructClass>>> bindings() throws IOException, URISyntaxException {
        return Stream.of(
                named("Vulkan", StructClass.allBeside(VkExtent2D.class)),
                named("OpenCL", StructClass.allBeside(CLImageFormat.class)),
                named("shaderc", StructClass.allBeside(SPVBinary.class)),
                named("LLVM", StructClass.allBeside(CXCursor.class)));
    }

    private static void sweep(List<StructClass> structs, Check check) {
        assertFalse(structs.isEmpty());
        assertAll(structs.stream()
                .map(struct -> () -> assertDoesNotThrow(
                        () -> check.run(struct), struct.type().getName())));
    }

    private static Object zero(Class<?> primitive) {
        return Array.get(Array.newInstance(primitive, 1), 0);
    }

    @ParameterizedTest
    @MethodSource("bindings")
    void numbersRoundTripWithoutTouchingTheirNeighbours(List<StructClass> structs) {
        sweep(structs, struct -> {
            ByteBuffer memory = BufferUtils.createByteBuffer(struct.size() + 2 * MARGIN);
            Struct<?> view = (Struct<?>) struct.over(memory.slice(MARGIN, struct.size()));
            BitSet taken = new BitSet();
            for (Method getter : struct.getters()) {
                Optional<Method> setter = struct.setterFor(getter);
                if (getter.getReturnType().isPrimitive() && setter.isPresent()) {
                    BitSet bits = bitsWritten(memory, view, getter, setter.get());
                    assertTrue(
                            bits.nextSetBit(0) >= Byte.SIZE * MARGIN
                                    && bits.length() <= Byte.SIZE * (MARGIN + struct.size()),
                            getter::getName);
                    struct.offsetOf(getter)
                            .ifPresent(offset ->
                                    assertEquals(offset, bits.nextSetBit(0) / Byte.SIZE - MARGIN, getter::getName));
                    assertTrue(!bits.intersects(taken) || memLayout(view) instanceof UnionLayout, getter::getName);
                    taken.or(bits);
                } else if (getter.getReturnType().isPrimitive()
                        && struct.offsetOf(getter).isPresent()) {
                    memSet(memory, 0);
                    memory.put(MARGIN + struct.offsetOf(getter).get(), (byte) 1);
                    assertNotEquals(zero(getter.getReturnType()), StructClass.call(getter, view), getter::getName);
                }
            }
        });
    }

    /** Sets a member both ways, against both backgrounds, and returns the bits that are its own. */
    private static BitSet bitsWritten(ByteBuffer memory, Struct<?> view, Method getter, Method setter)
            throws Throwable {
        Class<?> type = getter.getReturnType();
        // A required pointer refuses zero.
        Object lowest = type == long.class ? (Object) 1L : zero(type);
        memSet(memory, -1);
        StructClass.call(setter, view, lowest);
        assertEquals(lowest, StructClass.call(getter, view), getter::getName);
        BitSet own = BitSet.valueOf(memory);
        own.flip(0, Byte.SIZE * memory.capacity());
        if (type == long.class) {
            own.set(own.nextSetBit(0) - 1);
        }

        memSet(memory, 0);
        StructClass.call(setter, view, ALL_ONES.get(type));
        BitSet set = BitSet.valueOf(memory);
        assertEquals(
                type == boolean.class ? BitSet.valueOf(new long[] {1}) : own.get(own.nextSetBit(0), own.length()),
                set.get(own.nextSetBit(0), set.length()),
                getter::getName);
        assertEquals(own.nextSetBit(0), set.nextSetBit(0), getter::getName);
        Object bitField = type == int.class ? (Object) (int) ((1L << own.cardinality()) - 1) : ALL_ONES.get(type);
        assertEquals(bitField, StructClass.call(getter, view), getter::getName);
        return own;
    }

    @ParameterizedTest
    @MethodSource("bindings")
    void memberThatIsGivenAViewCopiesItOrDiesWithIt(List<StructClass> structs) {
        sweep(structs, struct -> {
            for (Method getter : struct.getters()) {
                Optional<Method> setter = struct.setterFor(getter);
                if (isView(getter.getReturnType()) && setter.isPresent()) {
                    checkViewMember(struct, getter, setter.get());
                }
            }
        });
    }

    private static void checkViewMember(StructClass struct, Method getter, Method setter) throws Throwable {
        Struct<?> holder = (Struct<?>) struct.over(BufferUtils.createByteBuffer(struct.size()));
        ByteBuffer memory = memCalloc(viewSize(getter.getReturnType()));
        long target = memAddress(memory);
        StructClass.call(setter, holder, argumentFor(setter, getter.getReturnType(), memory));
        long read = addressOf(StructClass.call(getter, holder));
        memFree(memory);

        if (read == target) {
            assertDead(() -> StructClass.call(getter, holder), "freed");
        } else {
            assertEquals(holder.address() + struct.offsetOf(getter).orElseThrow(), read, getter::getName);
        }
    }

    @ParameterizedTest
    @MethodSource("bindings")
    void everyAccessorThrowsAfterFree(List<StructClass> structs) {
        sweep(structs, struct -> {
            for (StructClass form : List.of(struct, struct.buffer())) {
                ByteBuffer memory = memCalloc(struct.size());
                Object freed = form.over(memory);
                memFree(memory);
                for (Method accessor : form.accessors()) {
                    List<Object> arguments = new ArrayList<>();
                    for (Class<?> type : accessor.getParameterTypes()) {
                        arguments.add(validArgument(accessor, type));
                    }
                    assertThrows(
                            IllegalStateException.class,
                            () -> StructClass.call(accessor, freed, arguments.toArray()),
                            accessor::toString);
                }
            }
        });
    }

    @ParameterizedTest
    @MethodSource("bindings")
    void layoutAndTextCoverTheStruct(List<StructClass> structs) {
        sweep(structs, struct -> {
            ByteBuffer memory = BufferUtils.createByteBuffer(struct.size());
            memSet(memory, -1);
            Struct<?> view = (Struct<?>) struct.over(memory);

            assertEquals(struct.size(), memLayout(view).byteSize());
            assertEquals(
                    struct.type().getField("ALIGNOF").getInt(null),
                    memLayout(view).byteAlignment());
            assertTrue(view.toString().startsWith(struct.type().getSimpleName() + "["), view::toString);
        });
    }

    private static boolean isView(Class<?> type) {
        return Buffer.class.isAssignableFrom(type)
                || Struct.class.isAssignableFrom(type)
                || CustomBuffer.class.isAssignableFrom(type);
    }

    /** Enough for {@link #argumentFor}. */
    private static int viewSize(Class<?> type) throws ReflectiveOperationException {
        return Buffer.class.isAssignableFrom(type) || type == PointerBuffer.class
                ? 2 * VK_UUID_SIZE
                : new StructClass(type).size();
    }

    /** One element, which suits any array, but for the few pointers that lead to a fixed number of bytes. */
    private static Object argumentFor(Method accessor, Class<?> type, ByteBuffer memory)
            throws ReflectiveOperationException {
        return switch (type.getSimpleName()) {
            case "ByteBuffer" ->
                accessor.getDeclaringClass().getName().contains("VersionInfo") ? memory : memory.slice(0, 1);
            case "ShortBuffer" -> memory.asShortBuffer().limit(1);
            case "IntBuffer" -> memory.asIntBuffer().limit(1);
            case "LongBuffer" -> memory.asLongBuffer().limit(1);
            case "FloatBuffer" -> memory.asFloatBuffer().limit(1);
            case "DoubleBuffer" -> memory.asDoubleBuffer().limit(1);
            case "PointerBuffer" -> PointerBuffer.create(memory).limit(1);
            default -> new StructClass(type).over(memory);
        };
    }

    private static long addressOf(Object view) {
        return view instanceof Pointer pointer ? pointer.address() : memAddress((Buffer) view);
    }

    private static Object validArgument(Method accessor, Class<?> type) throws ReflectiveOperationException {
        if (type.isPrimitive()) {
            return type == long.class ? (Object) 8L : zero(type);
        }
        if (isView(type)) {
            return argumentFor(accessor, type, BufferUtils.createByteBuffer(viewSize(type)));
        }
        // Callbacks, consumers and handles, which a freed struct must not get as far as using.
        return type.isInterface()
                ? Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> 8L)
                : mock(type);
    }
}
