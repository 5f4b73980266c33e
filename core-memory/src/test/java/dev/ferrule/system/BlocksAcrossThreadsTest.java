package dev.ferrule.system;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A block is known on every thread, whether it is among its own thread's latest or not. */
class BlocksAcrossThreadsTest {
    private static <T> T on(Thread.Builder builder, Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        builder.start(task).join();
        return task.get();
    }

    private static void assertAliveUntilFreed(ByteBuffer block) {
        assertEquals(memAddress(block) + 8, memAddress(block.slice(8, 8)));
        memFree(block);
        assertThrows(IllegalStateException.class, () -> memAddress(block));
        assertThrows(IllegalStateException.class, () -> memFree(block));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 5, 3000})
    void blocksOfAnotherThreadAreFound(int count) throws Exception {
        for (Thread.Builder builder : List.of(Thread.ofPlatform(), Thread.ofVirtual())) {
            on(builder, () -> Stream.generate(() -> memAlloc(16)).limit(count).toList())
                    .forEach(BlocksAcrossThreadsTest::assertAliveUntilFreed);
        }
    }

    @Test
    void blocksOutliveTheirThreads() throws Exception {
        List<ByteBuffer> blocks = new ArrayList<>();
        for (int thread = 0; thread < 200; thread++) {
            blocks.add(on(Thread.ofPlatform(), () -> memAlloc(16)));
        }

        blocks.forEach(BlocksAcrossThreadsTest::assertAliveUntilFreed);
    }

    @Test
    void aFreeByAddressEndsTheThreadsLatestBlock() throws Exception {
        ByteBuffer block = on(Thread.ofPlatform(), () -> {
            ByteBuffer latest = memAlloc(16);
            nmemFree(memAddress(latest));
            return latest;
        });

        assertThrows(IllegalStateException.class, () -> memAddress(block));
    }
}
