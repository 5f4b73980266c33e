package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAllocInt;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Named.named;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ThreadsTest {
    static Stream<Named<Supplier<Runnable>>> resources() {
        return Stream.of(
                named("struct", () -> VkExtent2D.malloc()::free),
                named("struct buffer", () -> VkExtent2D.malloc(4)::free),
                named("NIO buffer", () -> {
                    IntBuffer buffer = memAllocInt(4);
                    return () -> memFree(buffer);
                }),
                named("callback", () -> CXCursorVisitor.create((cursor, parent, data) -> 0)::free));
    }

    /** Runs two tasks on threads that start together. */
    private static <T> List<T> race(Callable<T> first, Callable<T> second) throws InterruptedException {
        CyclicBarrier start = new CyclicBarrier(2);
        try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
            List<Callable<T>> tasks = Stream.of(first, second)
                    .<Callable<T>>map(task -> () -> {
                        start.await();
                        return task.call();
                    })
                    .toList();
            return threads.invokeAll(tasks).stream().map(Future::resultNow).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("resources")
    void exactlyOneOfTwoRacingFreesWins(Supplier<Runnable> allocate) throws InterruptedException {
        List<Runnable> frees = Stream.generate(allocate).limit(500).toList();
        // A refusal is slower than a free, so the threads meet again before each one.
        CyclicBarrier together = new CyclicBarrier(2);
        Callable<BitSet> freeAll = () -> {
            BitSet won = new BitSet();
            for (int i = 0; i < frees.size(); i++) {
                together.await(1, TimeUnit.MINUTES);
                try {
                    frees.get(i).run();
                    won.set(i);
                } catch (IllegalStateException lost) {
                    assertTrue(lost.getMessage().contains("freed"), lost::getMessage);
                }
            }
            return won;
        };

        List<BitSet> wins = race(freeAll, freeAll);

        assertFalse(wins.get(0).intersects(wins.get(1)));
        assertEquals(frees.size(), wins.get(0).cardinality() + wins.get(1).cardinality());
    }

    @Test
    void memoryIsHandedFromOneThreadToAnother() {
        VkApplicationInfo application = CompletableFuture.supplyAsync(
                        () -> VkApplicationInfo.calloc().sType$Default().pEngineName(memUTF8("engine")),
                        Thread::startVirtualThread)
                .join();
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack).sType$Default();

            CompletableFuture.runAsync(
                            () -> Gpu.createAndDestroy(info.pApplicationInfo(application)),
                            task -> new Thread(task).start())
                    .join();
            memFree(application.pEngineName());
            application.free();

            assertDead(info::pApplicationInfo, "freed");
        }
    }

    @Test
    void threadsFillPointerMembersOfOneBufferAtOnce() throws InterruptedException {
        ByteBuffer name = memUTF8("name");
        try (VkApplicationInfo.Buffer applications = VkApplicationInfo.calloc(2000)) {
            race(() -> fill(applications.slice(0, 1000), name), () -> fill(applications.slice(1000, 1000), name));

            memFree(name);

            applications.forEach(application -> assertDead(application::pEngineName, "freed"));
        }
    }

    private static VkApplicationInfo.Buffer fill(VkApplicationInfo.Buffer applications, ByteBuffer name) {
        applications.forEach(application -> application.pEngineName(name));
        return applications;
    }
}
