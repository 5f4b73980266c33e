package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memGetInt;
import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.testing.NativeThread;
import dev.ferrule.testing.Routine;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Callbacks, called by the C library. */
class CallbackTest {
    private static int[] sort(long comparator, int... values) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer array = stack.ints(values);
            Downcall.call(Libc.function("qsort"), memAddress(array), values.length, Integer.BYTES, comparator);
            int[] sorted = new int[values.length];
            array.get(sorted);
            return sorted;
        }
    }

    private static long ascending(long first, long second) {
        return Integer.compare(memGetInt(first), memGetInt(second));
    }

    private static Routine throwing(Supplier<RuntimeException> failure) {
        return new Routine((first, second) -> {
            throw failure.get();
        });
    }

    @Test
    void sortsThroughAJavaComparator() {
        try (Routine comparator = new Routine(CallbackTest::ascending)) {
            assertArrayEquals(new int[] {-4, 1, 2, 9}, sort(comparator.address(), 2, 9, -4, 1));
        }
    }

    @Test
    void addressLeadsBackToTheSameObject() {
        try (Routine routine = new Routine(CallbackTest::ascending)) {
            assertSame(routine, Routine.at(routine.address()));
            assertSame(routine, Callback.<Routine>get(routine.address()));
            assertNull(Callback.<Routine>getSafe(NULL));
            assertRefused(
                    IllegalArgumentException.class, () -> Callback.free(Libc.function("qsort")), "not a callback");
        }
    }

    @Test
    void callerGetsTheFirstExceptionAndOnlyOnce() {
        AtomicInteger calls = new AtomicInteger();
        try (Routine failing = throwing(() -> new ArithmeticException("call " + calls.incrementAndGet()));
                Routine working = new Routine(CallbackTest::ascending)) {
            Exception thrown = assertThrows(ArithmeticException.class, () -> sort(failing.address(), new int[500]));

            assertEquals("call 1", thrown.getMessage());
            assertEquals("call 2", thrown.getSuppressed()[0].getMessage());
            assertTrue(thrown.getSuppressed().length < 100);
            assertArrayEquals(new int[] {1, 2}, sort(working.address(), 2, 1));
        }
    }

    @Test
    void innerFailureGoesToTheInnerCaller() {
        try (Routine inner = throwing(ArithmeticException::new);
                Routine outer = new Routine((first, second) -> {
                    assertThrows(ArithmeticException.class, () -> sort(inner.address(), 1, 2));
                    return ascending(first, second);
                })) {
            assertArrayEquals(new int[] {1, 2, 3}, sort(outer.address(), 3, 1, 2));
        }
    }

    @Test
    void waitingFailureDoesNotDisturbLaterCallbacksOrOtherThreads() {
        AtomicInteger calls = new AtomicInteger();
        List<Integer> smallest = new ArrayList<>();
        try (Routine working = new Routine(CallbackTest::ascending);
                Routine failsOnce = new Routine((first, second) -> {
                    if (calls.getAndIncrement() == 0) {
                        throw new ArithmeticException();
                    }
                    smallest.add(sort(working.address(), 6, 5)[0]);
                    smallest.add(CompletableFuture.supplyAsync(
                                    () -> sort(working.address(), 8, 7)[0], Thread::startVirtualThread)
                            .join());
                    return 0;
                })) {
            assertThrows(ArithmeticException.class, () -> sort(failsOnce.address(), 1, 2, 3));

            assertEquals(List.of(5, 7), smallest.subList(0, 2));
        }
    }

    @Test
    void arrivesOnANativeThreadWithAStackOfItsOwn() {
        MemoryStack callers = stackGet();
        try (Routine doubler = new Routine((argument, _) -> {
            try (MemoryStack stack = stackPush()) {
                return stack.equals(callers) ? 0 : 2 * stack.pointers(argument).get(0);
            }
        })) {
            assertEquals(42, NativeThread.run(doubler, 21));
        }
    }

    @Test
    void exceptionOnANativeThreadGoesToItsHandler() {
        AtomicReference<Throwable> handled = new AtomicReference<>();
        try (Routine failing = throwing(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> handled.set(failure));
            return new ArithmeticException();
        })) {
            assertEquals(0, NativeThread.run(failing, 0));

            assertInstanceOf(ArithmeticException.class, handled.get());
        }
    }

    @Test
    void freedCallbackRefusesEveryUse() {
        Routine routine = new Routine(CallbackTest::ascending);
        long address = routine.address();

        Callback.free(address);

        assertRefused(IllegalStateException.class, routine::address, "Routine", "freed");
        assertRefused(IllegalStateException.class, routine::free, "Routine", "again");
        assertRefused(IllegalStateException.class, () -> Routine.at(address), "Routine", "freed");
        assertRefused(IllegalStateException.class, () -> sort(address, 2, 1), "Routine", "freed");
    }

    @Test
    void stubIsReusedLateAndItsOldHandleStaysDead() {
        Routine old = new Routine(CallbackTest::ascending);
        long address = old.address();
        old.free();

        int rounds = 0;
        Routine next = new Routine(CallbackTest::ascending);
        while (next.address() != address && rounds++ < 10_000) {
            next.free();
            next = new Routine(CallbackTest::ascending);
        }

        assertEquals(address, next.address());
        assertTrue(rounds >= 32, "reused after " + rounds);
        assertThrows(IllegalStateException.class, old::free);
        assertArrayEquals(new int[] {1, 2}, sort(next.address(), 2, 1));
        next.free();
    }

    @Test
    void callbackMayFreeItself() {
        AtomicReference<Routine> self = new AtomicReference<>();
        self.set(new Routine((argument, _) -> {
            self.get().free();
            return argument;
        }));

        assertEquals(5, NativeThread.run(self.get(), 5));
        assertThrows(IllegalStateException.class, self.get()::address);
    }

    @Test
    void nativeFunctionMayStandInForACallback() {
        CallbackI inC = () -> Libc.function("strcmp");

        assertEquals(inC.address(), PointerBuffer.allocateDirect(1).put(0, inC).get(0));
    }
}
