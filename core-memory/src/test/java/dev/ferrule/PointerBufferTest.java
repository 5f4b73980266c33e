package dev.ferrule;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.testing.Overloads.bytesOf;
import static dev.ferrule.testing.Overloads.call;
import static dev.ferrule.testing.Overloads.elementSize;
import static dev.ferrule.testing.Overloads.isNio;
import static dev.ferrule.testing.Overloads.view;
import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.testing.Overloads;
import dev.ferrule.testing.Sample;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointerBufferTest {
    static Stream<Method> typedGetters() {
        return Overloads.of(PointerBuffer.class, "get\\w+Buffer");
    }

    static Stream<Method> nioSetters() {
        return Overloads.of(PointerBuffer.class, "put")
                .filter(method -> isNio(method.getParameterTypes()[method.getParameterCount() - 1]));
    }

    @ParameterizedTest
    @MethodSource("typedGetters")
    void typedGetterViewsWhatTheElementPointsTo(Method getter) throws Throwable {
        ByteBuffer target = BufferUtils.createByteBuffer(64);
        PointerBuffer pointers = PointerBuffer.allocateDirect(2).put(1, target).position(1);
        boolean relative = getter.getParameterCount() == 1;

        MemorySegment viewed = bytesOf(relative ? call(getter, pointers, 3) : call(getter, pointers, 1, 3));

        assertEquals(memAddress(target), viewed.address());
        assertEquals(3L * elementSize(getter.getReturnType()), viewed.byteSize());
        assertEquals(relative ? 2 : 1, pointers.position());
    }

    @ParameterizedTest
    @MethodSource("nioSetters")
    void nioSetterStoresTheAddressOfThePosition(Method setter) throws Throwable {
        Class<?> type = setter.getParameterTypes()[setter.getParameterCount() - 1];
        ByteBuffer memory = BufferUtils.createByteBuffer(64);
        Buffer target = view(type, memory).position(2);
        PointerBuffer pointers = PointerBuffer.allocateDirect(2).position(1);

        call(setter, pointers, setter.getParameterCount() == 1 ? new Object[] {target} : new Object[] {1, target});

        assertEquals(memAddress(memory) + 2L * elementSize(type), pointers.get(1));
    }

    @Test
    void readsTextThroughItsElements() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer texts = stack.pointers(stack.ASCII("one"), stack.UTF8("dwa ż"), stack.UTF16("三"));

            assertEquals(
                    List.of("one", "dwa ż", "三"),
                    List.of(texts.getStringASCII(), texts.getStringUTF8(), texts.getStringUTF16()));
            assertThrows(BufferUnderflowException.class, texts::getStringUTF8);
        }
    }

    @Test
    void refusesToFollowNullOrADeadTargetAndStaysInPlace() {
        ByteBuffer text = memUTF8("gone");
        PointerBuffer pointers = PointerBuffer.allocateDirect(2).put(0, text);
        memFree(text);

        assertRefused(IllegalStateException.class, pointers::getStringUTF8, "Element 0", "freed");
        assertThrows(NullPointerException.class, () -> pointers.getByteBuffer(1, 4));
        assertEquals(0, pointers.position());
    }

    @Test
    void refusedPutStoresNothingAndStaysInPlace() {
        Sample freed = Sample.calloc();
        freed.free();
        PointerBuffer pointers = PointerBuffer.allocateDirect(2);
        ByteBuffer heap = ByteBuffer.allocate(4);

        assertThrows(IllegalStateException.class, () -> pointers.put(freed));
        assertThrows(IllegalArgumentException.class, () -> pointers.put(heap));
        assertThrows(BufferOverflowException.class, () -> pointers.put(new long[] {1, 2, 3}));

        assertEquals(PointerBuffer.allocateDirect(2), pointers);
    }

    @Test
    void keepsACollectedTargetAlive() {
        ByteBuffer target = BufferUtils.createByteBuffer(8);
        WeakReference<ByteBuffer> watched = new WeakReference<>(target);
        PointerBuffer pointers = memAllocPointer(1).put(0, target);
        target = null;

        System.gc();
        assertNotNull(watched.get());

        pointers.free();
        System.gc();
        assertNull(watched.get());
    }

    @Test
    void collectedBuffersThatPointToEachOtherLiveAndDieTogether() {
        ByteBuffer first = BufferUtils.createByteBuffer(8);
        WeakReference<ByteBuffer> second = pointToEachOther(first);
        WeakReference<ByteBuffer> watched = new WeakReference<>(first);

        System.gc();
        assertEquals(memAddress(second.get()), PointerBuffer.create(first).get(0));

        first = null;
        System.gc();
        assertNull(watched.get());
        assertNull(second.get());
    }

    private static WeakReference<ByteBuffer> pointToEachOther(ByteBuffer first) {
        ByteBuffer second = BufferUtils.createByteBuffer(8);
        PointerBuffer.create(first).put(0, second);
        PointerBuffer.create(second).put(0, PointerBuffer.create(first));
        return new WeakReference<>(second);
    }

    /** The larger lists span pages of links, and then chunks of the stack. */
    @ParameterizedTest
    @ValueSource(ints = {2, 2_000, 20_000})
    void aPopLetsGoOfItsOwnCollectedTargetsAlone(int gap) {
        try (MemoryStack outer = MemoryStack.stackPush()) {
            WeakReference<ByteBuffer> kept = pointToCollected(outer.mallocPointer(1));
            List<WeakReference<ByteBuffer>> dropped = new ArrayList<>();
            try (MemoryStack inner = MemoryStack.stackPush()) {
                dropped.add(pointToCollected(inner.mallocPointer(1)));
                dropped.add(pointToCollected(inner.mallocPointer(gap)));
                System.gc();
                dropped.forEach(target -> assertNotNull(target.get()));
            }

            System.gc();

            dropped.forEach(target -> assertNull(target.get()));
            assertNotNull(kept.get());
        }
    }

    private static WeakReference<ByteBuffer> pointToCollected(PointerBuffer pointers) {
        ByteBuffer target = BufferUtils.createByteBuffer(8);
        pointers.put(0, target);
        return new WeakReference<>(target);
    }

    @Test
    void targetThatWasReadOnlyComesBackReadOnly() {
        PointerBuffer pointers = PointerBuffer.allocateDirect(1)
                .put(0, BufferUtils.createByteBuffer(8).asReadOnlyBuffer());

        assertTrue(pointers.getByteBuffer(0, 8).isReadOnly());
    }

    @Test
    void viewOfAReadOnlyContainerReadsButDoesNotWrite() {
        ByteBuffer readOnly = BufferUtils.createByteBuffer(16).putLong(8, 7).asReadOnlyBuffer();
        PointerBuffer pointers = PointerBuffer.create(readOnly);
        CLongBuffer clongs = CLongBuffer.create(readOnly);

        assertEquals(7, pointers.get(1));
        assertRefused(UnsupportedOperationException.class, () -> pointers.put(1), "PointerBuffer", "read-only");
        assertRefused(UnsupportedOperationException.class, () -> clongs.put(0, 1), "CLongBuffer", "read-only");
        assertThrows(UnsupportedOperationException.class, pointers.slice()::compact);
        assertThrows(UnsupportedOperationException.class, () -> memSet(pointers, 0));
        assertEquals(0, pointers.position());
    }

    @Test
    void copiesRangesOfArrays() {
        long[] pointers = new long[4];
        long[] clongs = new long[4];

        PointerBuffer.allocateDirect(2).put(new long[] {1, 2, 3}, 1, 2).flip().get(pointers, 1, 2);
        CLongBuffer.allocateDirect(2).put(new long[] {1, 2, 3}, 1, 2).flip().get(clongs, 1, 2);

        assertArrayEquals(new long[] {0, 2, 3, 0}, pointers);
        assertArrayEquals(pointers, clongs);
    }

    @Test
    void comparesTheRemainingElements() {
        try (MemoryStack stack = stackPush()) {
            assertEquals(stack.pointers(2, 3), stack.pointers(1, 2, 3).position(1));
            assertEquals(
                    stack.pointers(2, 3).hashCode(),
                    stack.pointers(1, 2, 3).position(1).hashCode());
            assertEquals(stack.clongs(2, 3), stack.clongs(1, 2, 3).position(1));
            assertNotEquals(stack.clongs(2, 3), stack.clongs(2, 4));
            assertTrue(stack.pointers(2, 3).compareTo(stack.pointers(2, 4)) < 0);
            assertTrue(stack.clongs(2, 3).compareTo(stack.clongs(2)) > 0);
        }
    }

    @Test
    void staticAccessorsUseNativeOrderWhateverTheBuffersIs() {
        ByteBuffer nativeOrder = BufferUtils.createByteBuffer(16);
        ByteBuffer bigEndian = nativeOrder.duplicate();

        PointerBuffer.put(bigEndian, 5);
        PointerBuffer.put(bigEndian, 8, 6);

        assertEquals(List.of(5L, 6L), List.of(nativeOrder.getLong(0), nativeOrder.getLong(8)));
        assertEquals(List.of(5L, 6L), List.of(PointerBuffer.get(bigEndian, 0), PointerBuffer.get(bigEndian)));
    }
}
