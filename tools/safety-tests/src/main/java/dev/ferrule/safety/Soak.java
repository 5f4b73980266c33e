package dev.ferrule.safety;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackEXT;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Repeats each kind of allocation, and fails if memory grows. It reads {@code /proc}, and so needs Linux. */
public final class Soak {
    private static final double MIB = 1 << 20;

    /** Room for the JIT and libc's caches to settle. A leak of one small block a round is far above it. */
    private static final double MOST_GROWTH_MIB = 8;

    private static final int WARM_UP_PASSES = 3;
    private static final int BATCHES = 10;
    private static final int THREADS_AT_ONCE = 1000;

    private record Usage(double residentMib, double heapMib) {
        static Usage now() throws IOException {
            ManagementFactory.getMemoryMXBean().gc();
            String resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .findFirst()
                    .orElseThrow();
            return new Usage(
                    Long.parseLong(resident.replaceAll("\\D", "")) * 1024 / MIB,
                    (double) ManagementFactory.getMemoryMXBean()
                                    .getHeapMemoryUsage()
                                    .getUsed()
                            / MIB);
        }
    }

    private Soak() {}

    public static void main(String[] args) throws IOException {
        System.out.printf("%-36s %22s %22s%n", "MiB, after warm-up and at the end", "resident", "live Java heap");
        boolean flat = measure("allocate-and-free rounds", 10_000_000, Soak::allocateAndFree);
        flat &= measure("callbacks", 1_000_000, Soak::createAndFreeCallbacks);
        flat &= measure("virtual threads", 100_000, Soak::useStacksOnVirtualThreads);
        System.exit(flat ? 0 : 1);
    }

    private static boolean measure(String name, int count, IntConsumer work) throws IOException {
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            runInBatches(count, work);
        }
        Usage before = Usage.now();
        runInBatches(count, work);
        Usage after = Usage.now();
        boolean flat = after.residentMib - before.residentMib < MOST_GROWTH_MIB
                && after.heapMib - before.heapMib < MOST_GROWTH_MIB;
        System.out.printf(
                "%,10d %-25s %12.1f -> %6.1f %12.1f -> %6.1f  %s%n",
                count,
                name,
                before.residentMib,
                after.residentMib,
                before.heapMib,
                after.heapMib,
                flat ? "flat" : "GROWS");
        return flat;
    }

    /** The collector frees a thread's stack, so it runs after each batch: what is left then is a leak. */
    private static void runInBatches(int count, IntConsumer work) {
        for (int batch = 0; batch < BATCHES; batch++) {
            work.accept(count / BATCHES);
            ManagementFactory.getMemoryMXBean().gc();
        }
    }

    private static void allocateAndFree(int rounds) {
        for (int i = 0; i < rounds; i++) {
            ByteBuffer name = memUTF8("soak");
            try (MemoryStack stack = stackPush();
                    VkApplicationInfo application = VkApplicationInfo.calloc().pApplicationName(name)) {
                VkInstanceCreateInfo.calloc(stack)
                        .pApplicationInfo(application)
                        .ppEnabledLayerNames(stack.pointers(name));
            }
            memFree(name);
        }
    }

    private static void createAndFreeCallbacks(int count) {
        for (int i = 0; i < count; i++) {
            VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> 0)
                    .free();
        }
    }

    private static void useStacksOnVirtualThreads(int count) {
        for (int started = 0; started < count; started += THREADS_AT_ONCE) {
            Stream.generate(() -> CompletableFuture.runAsync(Soak::outgrowTheFirstChunk, Thread::startVirtualThread))
                    .limit(THREADS_AT_ONCE)
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    private static void outgrowTheFirstChunk() {
        try (MemoryStack stack = stackPush()) {
            VkApplicationInfo.calloc(100, stack).pApplicationName(stack.UTF8("soak"));
        }
    }
}
