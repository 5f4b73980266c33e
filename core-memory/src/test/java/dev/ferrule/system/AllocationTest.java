package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAlignedAlloc;
import static dev.ferrule.system.MemoryUtil.memAlignedFree;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memAllocDouble;
import static dev.ferrule.system.MemoryUtil.memAllocFloat;
import static dev.ferrule.system.MemoryUtil.memAllocInt;
import static dev.ferrule.system.MemoryUtil.memAllocLong;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.memAllocShort;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memGetLong;
import static dev.ferrule.system.MemoryUtil.memPutLong;
import static dev.ferrule.system.MemoryUtil.memRealloc;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.system.MemoryUtil.nmemAlloc;
import static dev.ferrule.system.MemoryUtil.nmemAllocChecked;
import static dev.ferrule.system.MemoryUtil.nmemCalloc;
import static dev.ferrule.system.MemoryUtil.nmemCallocChecked;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static dev.ferrule.system.MemoryUtil.nmemReallocChecked;
import static dev.ferrule.testing.Overloads.bytesOf;
import static dev.ferrule.testing.Overloads.call;
import static dev.ferrule.testing.Overloads.elementSize;
import static dev.ferrule.testing.Refusals.assertRefused;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.testing.Overloads;
import java.lang.foreign.Arena;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllocationTest {
    static Stream<Method> allocators() {
        return Overloads.of(MemoryUtil.class, "mem(A|Ca)lloc\\w*").filter(method -> method.getParameterCount() == 1);
    }

    static Stream<Method> collectedAllocators() {
        return Overloads.of(BufferUtils.class, "create\\w+");
    }

    private static void free(Object buffer) throws Throwable {
        call(overload("memFree", buffer), null, buffer);
    }

    /** The overload that the compiler would choose for a buffer. */
    private static Method overload(String name, Object buffer) {
        return Overloads.of(MemoryUtil.class, name)
                .filter(method -> method.getParameterTypes()[0] != Buffer.class
                        && method.getParameterTypes()[0].isInstance(buffer))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("allocators")
    void allocationHasItsSizeAndIsFreedOnce(Method allocator) throws Throwable {
        Object buffer = call(allocator, null, 5);

        assertEquals(
                5L * elementSize(allocator.getReturnType()), bytesOf(buffer).byteSize());
        free(buffer);
        assertRefused(
                IllegalStateException.class,
                () -> free(buffer),
                allocator.getReturnType().getSimpleName(),
                "freed");
        assertRefused(IllegalArgumentException.class, () -> call(allocator, null, -1), "negative");
        free(call(allocator, null, 0));
    }

    @ParameterizedTest
    @MethodSource("allocators")
    void reallocationKeepsContentAndPositionAndEndsTheOldBuffer(Method allocator) throws Throwable {
        Object old = call(allocator, null, 4);
        byte[] content = bytesOf(old).fill((byte) 9).toArray(JAVA_BYTE);
        call(allocator.getReturnType().getMethod("position", int.class), old, 3);

        Object grown = call(overload("memRealloc", old), null, old, 5000);

        assertEquals(
                4997L * elementSize(allocator.getReturnType()), bytesOf(grown).byteSize());
        call(allocator.getReturnType().getMethod("rewind"), grown);
        assertArrayEquals(content, bytesOf(grown).asSlice(0, content.length).toArray(JAVA_BYTE));
        assertThrows(IllegalStateException.class, () -> free(old));
        free(grown);
        free(call(overload("memRealloc", old), null, null, 2));
    }

    @ParameterizedTest
    @MethodSource("collectedAllocators")
    void collectedBufferIsZeroedAndCannotBeFreed(Method allocator) throws Throwable {
        Object buffer = call(allocator, null, 5);

        assertArrayEquals(
                new byte[5 * elementSize(allocator.getReturnType())],
                bytesOf(buffer).toArray(JAVA_BYTE));
        assertRefused(IllegalStateException.class, () -> free(buffer), "garbage collector");
        assertThrows(IllegalStateException.class, () -> call(overload("memRealloc", buffer), null, buffer, 9));
        assertThrows(IllegalArgumentException.class, () -> call(allocator, null, -1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12, 1023, 1024, 1028, 100_000})
    void callocZeroesMemoryThatWasInUse(int size) {
        ByteBuffer dirty = memAlloc(size);
        memSet(dirty, -1);
        memFree(dirty);

        ByteBuffer clean = memCalloc(size);

        assertEquals(ByteBuffer.allocate(size), clean);
        assertEquals(ByteOrder.nativeOrder(), clean.order());
        memFree(clean);
    }

    @Test
    void secondFreeIsRefusedEvenWhenTheAddressIsInUseAgain() {
        ByteBuffer first = memAlloc(48);
        memFree(first);
        ByteBuffer second = memAlloc(48);

        assertThrows(IllegalStateException.class, () -> memFree(first));
        assertDoesNotThrow(() -> memFree(second));
    }

    @Test
    void advancedBufferOfEachTypeFreesItsAllocation() {
        List<Buffer> buffers = List.of(
                memAlloc(8),
                memAllocShort(8),
                memAlloc(16).asCharBuffer(),
                memAllocInt(8),
                memAllocFloat(8),
                memAllocLong(8),
                memAllocDouble(8));

        for (Buffer buffer : buffers) {
            memFree(buffer.position(3));
            assertRefused(IllegalStateException.class, () -> memFree(buffer), "freed already");
        }
    }

    @Test
    void anyViewOfTheWholeAllocationFreesIt() {
        ByteBuffer advanced = memAlloc(16).position(8);
        ByteBuffer retyped = memAlloc(16);
        PointerBuffer duplicated = memAllocPointer(2);

        memFree(advanced);
        memFree(retyped.asIntBuffer());
        duplicated.duplicate().position(1).free();

        assertThrows(IllegalStateException.class, () -> memFree(advanced));
        assertThrows(IllegalStateException.class, () -> memFree(retyped));
        assertThrows(IllegalStateException.class, duplicated::free);
    }

    @Test
    void partOfAnAllocationCannotBeFreed() {
        ByteBuffer bytes = memAlloc(16);
        PointerBuffer pointers = memAllocPointer(4);

        assertRefused(IllegalStateException.class, () -> memFree(bytes.slice(8, 8)), "part of an allocation");
        assertRefused(IllegalStateException.class, pointers.slice(0, 2)::free, "part of an allocation");
        assertThrows(IllegalStateException.class, () -> memFree(memByteBuffer(pointers.slice(1, 2))));
        assertThrows(IllegalStateException.class, () -> memRealloc(pointers.slice(1, 2), 8));

        memFree(bytes);
        pointers.free();
    }

    @Test
    void freeThroughTheBytesOfAViewEndsTheView() {
        PointerBuffer pointers = memAllocPointer(4);

        memFree(memByteBuffer(pointers));

        assertThrows(IllegalStateException.class, pointers::free);
    }

    @Test
    void memoryOfOtherOwnersCannotBeFreed() {
        try (MemoryStack stack = stackPush();
                Arena arena = Arena.ofConfined()) {
            assertRefused(IllegalStateException.class, () -> memFree(stack.mallocInt(1)), "IntBuffer", "MemoryStack");
            assertRefused(IllegalStateException.class, () -> memRealloc(stack.malloc(1), 2), "MemoryStack");
            assertRefused(
                    IllegalStateException.class, () -> memFree(arena.allocate(8).asByteBuffer()), "Arena");
            assertRefused(IllegalStateException.class, () -> memFree(ByteBuffer.allocate(8)), "garbage collector");
        }
    }

    @Test
    void freeByAddressEndsTheBuffer() {
        ByteBuffer byAddress = memAlloc(8);
        ByteBuffer byRawView = memAlloc(8);

        nmemFree(memAddress(byAddress));
        memFree(memByteBuffer(memAddress(byRawView), 8));

        assertThrows(IllegalStateException.class, () -> memFree(byAddress));
        assertThrows(IllegalStateException.class, () -> memFree(byRawView));
    }

    @Test
    void freeingNothingIsAllowed() {
        assertDoesNotThrow(() -> memFree((ByteBuffer) null));
        assertDoesNotThrow(() -> memFree((PointerBuffer) null));
        assertDoesNotThrow(() -> nmemFree(NULL));
    }

    @Test
    void rawBlocksKeepTheirContentWhenTheyMove() {
        long block = nmemCallocChecked(2, 8);
        memPutLong(block + 8, 77);

        long moved = nmemReallocChecked(block, 1 << 20);

        assertEquals(List.of(0L, 77L), List.of(memGetLong(moved), memGetLong(moved + 8)));
        nmemFree(moved);
    }

    @Test
    void alignedBlocksAreAligned() {
        ByteBuffer page = memAlignedAlloc(4096, 10);

        assertEquals(0, memAddress(page) % 4096);
        memAlignedFree(page);
        assertThrows(IllegalStateException.class, () -> memAlignedFree(page));
        assertRefused(IllegalArgumentException.class, () -> memAlignedAlloc(24, 10), "power of two");
    }

    @Test
    void sizesDoNotWrapRound() {
        assertRefused(IllegalArgumentException.class, () -> memAllocLong(1 << 29), "2 GiB");
        assertRefused(IllegalArgumentException.class, () -> memCalloc(1 << 16, 1 << 16), "2 GiB");
        assertRefused(IllegalArgumentException.class, () -> BufferUtils.createIntBuffer(1 << 30), "2 GiB");
        assertRefused(IllegalArgumentException.class, () -> nmemCalloc(1L << 40, 1L << 40), "address space");
    }

    @Test
    void lackOfMemoryIsNullOrAnError() {
        assertEquals(NULL, nmemAlloc(1L << 60));
        assertRefused(OutOfMemoryError.class, () -> nmemAllocChecked(1L << 60), String.valueOf(1L << 60));
    }

    @Test
    void growingInSmallStepsKeepsTheContentsAndEndsEachOldBuffer() {
        ByteBuffer bytes = MemoryUtil.memAlloc(0);
        for (int size = 1; size <= 5000; size++) {
            ByteBuffer old = bytes;
            bytes = MemoryUtil.memRealloc(old, size).put((byte) size);
            MemoryUtil.memFree(MemoryUtil.memCalloc(size));
            assertThrows(IllegalStateException.class, () -> MemoryUtil.memAddress(old));
        }

        for (int size = 1; size <= bytes.capacity(); size++) {
            assertEquals((byte) size, bytes.get(size - 1));
        }
        MemoryUtil.memFree(bytes);
    }
}
