package dev.ferrule.system;

import static dev.ferrule.system.MemoryUtil.nmemAlloc;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.testing.ChildJvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(
        value = OS.LINUX,
        architectures = "amd64",
        disabledReason = "it builds an allocator for glibc with this machine's cc")
class PreloadedAllocatorTest {
    private static final int MARKED_SIZE = 123_457;

    private static final String ALLOCATOR = """
        #include <unistd.h>
        void *__libc_malloc(size_t size);
        void __libc_free(void *block);
        static void *marked;
        void *malloc(size_t size) {
            void *block = __libc_malloc(size);
            if (size == MARKED_SIZE && write(1, "malloc ", 7)) marked = block;
            return block;
        }
        void free(void *block) {
            if (block && block == marked && write(1, "free", 4)) marked = 0;
            __libc_free(block);
        }
        """;

    @Test
    void usesTheAllocatorThatCDoes(@TempDir Path folder) throws Exception {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v cc").start().waitFor() == 0, "there is no cc");
        String source =
                Files.writeString(folder.resolve("allocator.c"), ALLOCATOR).toString();
        String library = folder.resolve("allocator.so").toString();
        assertEquals(
                0,
                new ProcessBuilder("cc", "-shared", "-fPIC", "-DMARKED_SIZE=" + MARKED_SIZE, "-o", library, source)
                        .inheritIO()
                        .start()
                        .waitFor());

        ChildJvm child =
                ChildJvm.run(Map.of("LD_PRELOAD", library), PreloadedAllocatorTest.class, ChildJvm.NATIVE_ACCESS);

        assertEquals(new ChildJvm(0, "malloc free"), child);
    }

    public static void main(String[] args) {
        nmemFree(nmemAlloc(MARKED_SIZE));
    }
}
