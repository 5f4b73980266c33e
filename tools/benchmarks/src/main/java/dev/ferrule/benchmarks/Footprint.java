package dev.ferrule.benchmarks;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkSubmitInfo;
import java.io.File;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The size of each jar beside LWJGL's, and the native memory that a waiting virtual thread holds. */
final class Footprint {
    private static final int THREADS = 10_000;

    /** Each of Ferrule's modules, and the artifact of LWJGL's that it replaces. */
    private static final List<Map.Entry<String, String>> COUNTERPARTS = List.of(
            Map.entry("core-memory", "lwjgl"),
            Map.entry("vulkan-amd", "lwjgl-vulkan"),
            Map.entry("opencl-amd", "lwjgl-opencl"),
            Map.entry("shaderc-util", "lwjgl-shaderc"),
            Map.entry("llvm-clang", "lwjgl-llvm"));

    private Footprint() {}

    static void print() throws InterruptedException {
        System.out.println("\n| Jar | Ferrule, KB | LWJGL with its Linux natives, KB |\n|---|--:|--:|");
        for (Map.Entry<String, String> pair : COUNTERPARTS) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %,d |%n",
                    pair.getKey(),
                    kilobytes("ferrule-" + pair.getKey()),
                    kilobytes(pair.getValue()));
        }
        System.out.println(
                "\nA waiting virtual thread with a small frame holds " + bytesPerThread() + " bytes of native memory.");
    }

    private static long kilobytes(String artifact) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(File::new)
                        .filter(jar -> jar.getName().matches(artifact + "-\\d.*\\.jar"))
                        .mapToLong(File::length)
                        .sum()
                / 1000;
    }

    /** A stack's first chunk comes from an automatic arena, which the JVM counts as direct memory. */
    private static long bytesPerThread() throws InterruptedException {
        CountDownLatch waiting = new CountDownLatch(THREADS);
        CountDownLatch measured = new CountDownLatch(1);
        long before = directMemory();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < THREADS; i++) {
                var _ = threads.submit(() -> {
                    try (MemoryStack stack = MemoryStack.stackPush()) {
                        VkSubmitInfo submit = VkSubmitInfo.calloc(stack).pSignalSemaphores(stack.longs(1));
                        waiting.countDown();
                        measured.await();
                        return submit.signalSemaphoreCount();
                    }
                });
            }
            waiting.await();
            long held = directMemory() - before;
            measured.countDown();
            return held / THREADS;
        }
    }

    private static long directMemory() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }
}
