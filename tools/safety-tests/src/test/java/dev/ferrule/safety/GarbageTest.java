package dev.ferrule.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import dev.ferrule.BufferUtils;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import dev.ferrule.vulkan.*;
import java.lang.management.ManagementFactory;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Counts what warm code allocates. Views and buffers turn into garbage as soon as the JIT stops inlining an accessor. */
@Tag("sweep")
class GarbageTest {
    private static final int ROUNDS = 20_000;

    @Test
    void warmCodeAllocatesNoView() throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xbatch", // a method is compiled when it is due, however busy the machine is
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GarbageTest.class.getName())
                .redirectErrorStream(true)
                .start();

        String bytes = new String(child.getInputStream().readAllBytes(), UTF_8);

        // A frame with NIO buffers makes one token, and nothing else.
        assertEquals(
                List.of(
                        "struct frame 0",
                        "chain 0",
                        "buffer frame 32",
                        "text frame 32",
                        "passed buffers 32",
                        "loops 0",
                        "kept 0"),
                bytes.lines().toList());
    }

    public static void main(String[] args) {
        VkViewport.Buffer viewports = VkViewport.calloc(16);
        VkRect2D.Buffer scissors = VkRect2D.calloc(16);
        VkSubmitInfo kept = VkSubmitInfo.calloc();
        List<LongBuffer> blocks = List.of(MemoryUtil.memCallocLong(1), MemoryUtil.memCallocLong(2));
        crowd();
        report("struct frame", GarbageTest::structFrame);
        report("chain", GarbageTest::chain);
        report("buffer frame", GarbageTest::bufferFrame);
        report("text frame", GarbageTest::textFrame);
        report("passed buffers", GarbageTest::passedBuffers);
        report("loops", seed -> loops(viewports, scissors, seed));
        report("kept", seed -> kept.pSignalSemaphores(blocks.get(seed & 1)).signalSemaphoreCount());
    }

    /** Shows the shared code many types and every kind of memory. */
    private static void crowd() {
        List<Supplier<StructBuffer<?, ?>>> arrays =
                List.of(() -> VkExtent2D.calloc(2), () -> VkExtent3D.calloc(2), () -> VkBufferCopy.calloc(2));
        for (int round = 0; round < 1_000; round++) {
            StructBuffer<?, ?> array = arrays.get(round % arrays.size()).get();
            array.forEach(Struct::clear);
            array.stream().forEach(Struct::clear);
            array.free();
            try (MemoryStack stack = MemoryStack.stackPush()) {
                VkSubmitInfo.calloc(stack).pWaitDstStageMask(BufferUtils.createIntBuffer(1));
            }
        }
    }

    private static void report(String name, IntToLongFunction work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        for (int pass = 0; pass < 4; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int seed = 0; seed < ROUNDS; seed++) {
                var _ = work.applyAsLong(seed);
            }
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        System.out.println(name + " " + bytes / ROUNDS);
    }

    private static long structFrame(int seed) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageMemoryBarrier2.Buffer barriers = VkImageMemoryBarrier2.calloc(2, stack);
            barriers.get(seed & 1)
                    .sType$Default()
                    .image(seed)
                    .subresourceRange()
                    .levelCount(1);
            return VkDependencyInfo.calloc(stack)
                    .pImageMemoryBarriers(barriers)
                    .pImageMemoryBarriers()
                    .get(1)
                    .image();
        }
    }

    private static long bufferFrame(int seed) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return VkSubmitInfo.calloc(stack)
                    .pWaitDstStageMask(stack.ints(seed))
                    .pSignalSemaphores(stack.longs(seed))
                    .signalSemaphoreCount();
        }
    }

    private static long chain(int seed) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return VkSubmitInfo.calloc(stack)
                    .pNext(VkTimelineSemaphoreSubmitInfo.calloc(stack).signalSemaphoreValueCount(seed))
                    .pNext();
        }
    }

    private static long textFrame(int seed) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return VkDebugUtilsLabelEXT.calloc(stack)
                    .pLabelName(stack.UTF8(seed % 2 == 0 ? "shadows" : "sky"))
                    .sType();
        }
    }

    /** Other calls lie between the making of each buffer and its use. */
    private static long passedBuffers(int seed) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer first = stack.longs(seed);
            LongBuffer second = stack.mallocLong(1);
            MemoryUtil.memCopy(first, second);
            return MemoryUtil.memAddress(first) + second.get(0);
        }
    }

    private static long loops(VkViewport.Buffer viewports, VkRect2D.Buffer scissors, int seed) {
        long sum = 0;
        for (int i = 0; i < viewports.limit(); i++) {
            viewports.put(i, viewports.get(0).width(seed));
        }
        for (VkRect2D scissor : scissors) {
            sum += scissor.extent().width(seed).width();
        }
        scissors.forEach(scissor -> scissor.offset().x(1));
        return sum;
    }
}
