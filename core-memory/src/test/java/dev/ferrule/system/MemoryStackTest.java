package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memGetAddress;
import static dev.ferrule.system.MemoryUtil.memGetByte;
import static dev.ferrule.system.MemoryUtil.memGetCLong;
import static dev.ferrule.system.MemoryUtil.memGetDouble;
import static dev.ferrule.system.MemoryUtil.memGetFloat;
import static dev.ferrule.system.MemoryUtil.memGetInt;
import static dev.ferrule.system.MemoryUtil.memGetLong;
import static dev.ferrule.system.MemoryUtil.memGetShort;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.testing.Overloads.bytesOf;
import static dev.ferrule.testing.Overloads.call;
import static dev.ferrule.testing.Overloads.element;
import static dev.ferrule.testing.Overloads.elementSize;
import static dev.ferrule.testing.Overloads.number;
import static dev.ferrule.testing.Refusals.assertRefused;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.testing.Overloads;
import dev.ferrule.testing.Sample;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryStackTest {
    private static final int MIB = 1 << 20;

    /** Each instance method that makes a buffer of numbers, and each static shorthand for one. */
    static Stream<Method> bufferFactories() {
        return Overloads.of(MemoryStack.class, "(?i)(stack)?(bytes|shorts|ints|longs|floats|doubles|clongs|pointers)")
                .filter(method -> valueType(method).isPrimitive());
    }

    static Stream<Method> allocators() {
        return Overloads.of(MemoryStack.class, "(stackM|stackC|m|c)alloc\\w*")
                .filter(method -> method.getParameterCount() == 1);
    }

    static Stream<Method> pointerLists() {
        return Overloads.of(MemoryStack.class, "(stackP|p)ointers")
                .filter(method -> !valueType(method).isPrimitive());
    }

    private static Class<?> valueType(Method factory) {
        Class<?> first = factory.getParameterTypes()[0];
        return first.isArray() ? first.componentType() : first;
    }

    private static Object callWithValues(Method factory, IntFunction<Object> values) throws Throwable {
        if (!factory.isVarArgs()) {
            return call(
                    factory,
                    stackGet(),
                    IntStream.range(0, valueCount(factory)).mapToObj(values).toArray());
        }
        Object array = Array.newInstance(valueType(factory), valueCount(factory));
        for (int i = 0; i < valueCount(factory); i++) {
            Array.set(array, i, values.apply(i));
        }
        return call(factory, stackGet(), array);
    }

    private static int valueCount(Method factory) {
        return factory.isVarArgs() ? 6 : factory.getParameterCount();
    }

    @ParameterizedTest
    @MethodSource("bufferFactories")
    void factoryHoldsItsArgumentsInOrder(Method factory) throws Throwable {
        try (MemoryStack stack = stackPush()) {
            Object buffer = callWithValues(factory, i -> number(valueType(factory), 10 + i));

            assertEquals(stack.getPointerAddress(), bytesOf(buffer).address());
            assertEquals(
                    (long) valueCount(factory) * elementSize(factory.getReturnType()),
                    bytesOf(buffer).byteSize());
            for (int i = 0; i < valueCount(factory); i++) {
                assertEquals(10 + i, element(buffer, i));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pointerLists")
    void pointerListHoldsItsTargetsInOrder(Method factory) throws Throwable {
        Sample.Buffer samples = Sample.collected(6);
        IntFunction<Object> targets =
                i -> valueType(factory) == Pointer.class ? samples.get(i) : memByteBuffer(samples.get(i));
        try (MemoryStack stack = stackPush()) {
            assertEquals(
                    stack.pointersOfElements(samples.slice(0, valueCount(factory))), callWithValues(factory, targets));
            assertEquals(samples.address(5), stack.pointersOfElements(samples).get(5));
        }
    }

    @ParameterizedTest
    @MethodSource("pointerLists")
    void refusedPointerListLeavesTheStackAsItWas(Method factory) {
        Sample freed = Sample.calloc();
        freed.free();
        Object target = valueType(factory) == Pointer.class ? freed : ByteBuffer.allocate(1);
        try (MemoryStack stack = stackPush()) {
            int pointer = stack.getPointer();

            assertThrows(RuntimeException.class, () -> callWithValues(factory, i -> target));

            assertEquals(pointer, stack.getPointer());
        }
    }

    @ParameterizedTest
    @MethodSource("allocators")
    void allocationIsAlignedAndCallocIsZeroed(Method allocator) throws Throwable {
        int unit = elementSize(allocator.getReturnType());
        try (MemoryStack dirty = stackPush()) {
            memSet(dirty.malloc(256), -1);
        }
        try (MemoryStack stack = stackPush()) {
            stack.nmalloc(1, 3);

            MemorySegment bytes = bytesOf(call(allocator, stack, 5));

            assertEquals(List.of(0L, 5L * unit), List.of(bytes.address() % unit, bytes.byteSize()));
            assertEquals(
                    allocator.getName().matches("(stackC|c)alloc.*|.*Pointer"),
                    Arrays.equals(new byte[5 * unit], bytes.toArray(JAVA_BYTE)));
            assertThrows(IllegalArgumentException.class, () -> call(allocator, stack, -1));
            assertThrows(OutOfMemoryError.class, () -> call(allocator, stack, Integer.MAX_VALUE));
            assertEquals(bytes.address(), stack.getPointerAddress());
        }
    }

    @Test
    void singleValuesGoToTheReturnedAddress() {
        try (MemoryStack stack = stackPush()) {
            assertEquals(1, memGetByte(stack.nbyte((byte) 1)));
            assertEquals(2, memGetShort(stack.nshort((short) 2)));
            assertEquals(3, memGetInt(stack.nint(3)));
            assertEquals(4, memGetLong(stack.nlong(4)));
            assertEquals(5, memGetFloat(stack.nfloat(5)));
            assertEquals(6, memGetDouble(stack.ndouble(6)));
            assertEquals(7, memGetCLong(stack.nclong(7)));
            assertEquals(8, memGetAddress(stack.npointer(8)));
        }
    }

    @Test
    void popWithoutPushIsRefusedAndHarmless() {
        MemoryStack stack = MemoryStack.create();

        assertRefused(IllegalStateException.class, stack::pop, "no frame", "extra pop()");

        assertEquals(1, stack.push().getFrameIndex());
    }

    @Test
    void growsWithoutMovingWhatItHolds() {
        MemoryStack stack = MemoryStack.create().push();
        List<IntBuffer> blocks = new ArrayList<>();

        for (int i = 0; i < 100; i++) {
            blocks.add(stack.mallocInt(10_000).put(0, i).put(9_999, i));
            assertEquals(memAddress(blocks.get(i)), stack.getPointerAddress());
            assertEquals(stack.getPointerAddress(), stack.getAddress() + stack.getPointer());
        }

        for (int i = 0; i < 100; i++) {
            assertEquals(
                    List.of(i, i), List.of(blocks.get(i).get(0), blocks.get(i).get(9_999)));
        }
        assertEquals(stack.getSize(), stack.pop().getPointer());
    }

    @Test
    void alignmentHoldsInANewChunk() {
        MemoryStack stack = MemoryStack.create();

        assertEquals(0, stack.nmalloc(MIB, MIB + 1) % MIB);
        assertRefused(IllegalArgumentException.class, () -> stack.nmalloc(12, 1), "power of two");
    }

    @Test
    void ceilingNamesTheDepthAndTheSetting() {
        MemoryStack stack = MemoryStack.create().push().push().push();
        stack.nmalloc(stack.getSize() - MIB);

        assertRefused(OutOfMemoryError.class, () -> stack.nmalloc(MIB + 8), "depth 3", "ferrule.stack.ceiling");

        stack.nmalloc(MIB);
        assertEquals(0, stack.getPointer());
    }

    @Test
    void emptyFramesThatAreNeverPoppedEndInAnError() {
        MemoryStack stack = MemoryStack.create();

        assertRefused(
                StackOverflowError.class, () -> IntStream.range(0, MIB).forEach(i -> stack.push()), "Pop each frame");
    }

    @Test
    void setPointerGivesMemoryBackAcrossChunks() {
        MemoryStack stack = MemoryStack.create();
        PointerBuffer kept = stack.pointers(7);
        int pointer = stack.getPointer();
        long next = stack.nlong(1);
        stack.nmalloc(MIB);

        stack.setPointer(pointer);

        assertEquals(next, stack.nlong(2));
        assertEquals(7, kept.get(0));
        assertThrows(IndexOutOfBoundsException.class, () -> stack.setPointer(-1));
        assertThrows(IndexOutOfBoundsException.class, () -> stack.setPointer(stack.getSize() + 1));
    }

    @Test
    void stackOverABufferUsesItsRemainingBytesAndNeverGrows() {
        ByteBuffer buffer = BufferUtils.createByteBuffer(100).position(3).limit(67);
        MemoryStack stack = MemoryStack.create(buffer).push();

        stack.ints(42);

        assertEquals(List.of(64, 42), List.of(stack.getSize(), buffer.getInt(60)));
        assertRefused(OutOfMemoryError.class, () -> stack.malloc(64), "create a larger stack");
        assertThrows(IllegalArgumentException.class, () -> MemoryStack.create(ByteBuffer.allocate(8)));
        assertThrows(UnsupportedOperationException.class, () -> MemoryStack.create(buffer.asReadOnlyBuffer()));
    }

    @Test
    void viewKeepsItsStacksBufferAlive() {
        ByteBuffer buffer = BufferUtils.createByteBuffer(64);
        WeakReference<ByteBuffer> watched = new WeakReference<>(buffer);
        IntBuffer view = MemoryStack.create(buffer).ints(5);
        buffer = null;

        System.gc();

        assertNotNull(watched.get());
        assertEquals(5, view.get(0));
        Reference.reachabilityFence(view);
    }

    @Test
    void threadsStackRefusesAnotherThread() {
        try (MemoryStack stack = stackPush()) {
            CompletableFuture.runAsync(
                            () -> {
                                assertNotSame(stack, stackGet());
                                assertRefused(IllegalStateException.class, stack::push, "another thread");
                                assertRefused(IllegalStateException.class, stack::pop, "another thread");
                            },
                            task -> new Thread(task).start())
                    .join();
        }
    }

    @Test
    void createdStackMayChangeThreads() {
        MemoryStack stack = MemoryStack.create().push();

        assertEquals(
                0,
                CompletableFuture.supplyAsync(stack::pop, Thread::startVirtualThread)
                        .join()
                        .getFrameIndex());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachOfManyThreadsHasAStackOfItsOwn(boolean virtual) throws Exception {
        int threads = 150;
        CyclicBarrier allWritten = new CyclicBarrier(threads);
        List<Future<Integer>> results = new ArrayList<>();
        try (ExecutorService executor =
                Executors.newThreadPerTaskExecutor((virtual ? Thread.ofVirtual() : Thread.ofPlatform()).factory())) {
            for (int i = 0; i < threads; i++) {
                int id = i;
                results.add(executor.submit(() -> {
                    try (MemoryStack stack = stackPush()) {
                        PointerBuffer first = stack.pointers(id);
                        stack.calloc(5000);
                        allWritten.await(1, TimeUnit.MINUTES);
                        assertSame(stack, stackGet());
                        return (int) first.get(0);
                    }
                }));
            }
        }

        for (int i = 0; i < threads; i++) {
            assertEquals(i, results.get(i).get());
        }
    }

    @Test
    void popReturnsToThePushEvenAfterOuterMemoryWasGivenBack() {
        MemoryStack stack = MemoryStack.create(256);
        stack.malloc(64);
        int atPush = stack.getPointer();

        stack.push().setPointer(stack.getSize());
        stack.pop();

        assertEquals(atPush, stack.getPointer());
    }
}
