package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkExtent2D;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Threads that allocate from a stack that another thread has pushed. */
class SharedStackTest {
    private static final int THREADS = 4;
    private static final int EACH = 5_000;

    private record Made(int serial, VkExtent2D struct, IntBuffer buffer) {}

    private static void checkGuests(MemoryStack stack) throws Exception {
        AtomicInteger serials = new AtomicInteger();
        Callable<List<Made>> allocate = () -> Stream.generate(serials::getAndIncrement)
                .limit(EACH)
                .map(serial -> new Made(serial, VkExtent2D.calloc(stack).width(serial), stack.ints(serial)))
                .toList();
        List<Made> all = new ArrayList<>();
        try (stack;
                ExecutorService workers = Executors.newFixedThreadPool(THREADS)) {
            List<Future<List<Made>>> started = Stream.generate(() -> workers.submit(allocate))
                    .limit(THREADS)
                    .toList();
            all.addAll(allocate.call());
            for (Future<List<Made>> each : started) {
                all.addAll(each.get());
            }
            for (Made made : all) {
                assertEquals(List.of(made.serial, made.serial), List.of(made.struct.width(), made.buffer.get(0)));
            }
        }
        assertDead(all.getLast().struct::width, "popped");
        assertDead(() -> memAddress(all.getLast().buffer), "popped");
    }

    @Test
    void eachGetsMemoryOfItsOwnThatDiesWithTheFrame() throws Exception {
        checkGuests(stackPush());
    }

    @Test
    void soDoThoseOfAStackThatMayChangeThreads() throws Exception {
        checkGuests(MemoryStack.create().push());
    }
}
