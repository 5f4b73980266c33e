package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.*;
import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** NIO buffers that have been freed or popped, and live ones that look like them. */
class DeadBufferTest {
    private static final int LARGE = 16 << 20;

    private static void assertRefusedEverywhere(IntBuffer dead, String cause) {
        assertDead(() -> memAddress(dead), cause);
        assertDead(() -> memSet(dead, 0), cause);
        assertDead(() -> memCopy(dead, BufferUtils.createIntBuffer(dead.capacity())), "src", cause);
        assertDead(() -> VkSubmitInfo.create().pWaitDstStageMask(dead), "VkSubmitInfo.pWaitDstStageMask", cause);
        assertDead(() -> PointerBuffer.allocateDirect(1).put(0, dead), cause);
        assertDead(() -> vkEnumeratePhysicalDevices(Gpu.INSTANCE, dead, null), "pPhysicalDeviceCount", cause);
    }

    @Test
    void poppedBufferIsRefusedInEveryLaterFrameThatHasItsAddress() {
        IntBuffer popped;
        long address;
        try (MemoryStack stack = stackPush()) {
            popped = stack.ints(1, 2);
            address = memAddress(popped);
        }
        for (int frame = 0; frame < 5_000; frame++) {
            try (MemoryStack stack = stackPush()) {
                assertEquals(address, memAddress(stack.ints(3, 4)));
                assertThrows(IllegalStateException.class, () -> memAddress(popped));
            }
        }
        assertRefusedEverywhere(popped, "popped");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 255, 256, 4095, 4096, 65_536, 1 << 20, LARGE - 4, LARGE})
    void sliceLivesAndDiesWithItsBlock(int size) {
        ByteBuffer block = memAlloc(size);
        IntBuffer last = block.slice(size - 4, 4).order(ByteOrder.nativeOrder()).asIntBuffer();
        assertEquals(memAddress(block) + size - 4, memAddress(last));
        assertEquals(memAddress(block) + size, memAddress(block.slice(size, 0)));

        memFree(block);
        ByteBuffer successor = memAlloc(size);

        assertRefusedEverywhere(last, "freed");
        memFree(successor);
    }

    @Test
    void muchUsedBufferIsRefusedOnceFreedAndItsSuccessorIsNot() {
        IntBuffer freed = usedAtEachPosition(memAllocInt(64));
        memFree(freed);
        assertRefusedEverywhere(freed, "freed");

        IntBuffer successor = usedAtEachPosition(memAllocInt(64));
        assertRefusedEverywhere(freed, "freed");
        memFree(successor);
    }

    private static IntBuffer usedAtEachPosition(IntBuffer buffer) {
        long start = memAddress(buffer);
        for (int position = buffer.capacity(); position >= 0; position--) {
            assertEquals(start + 4L * position, memAddress(buffer.position(position)));
        }
        return buffer;
    }

    @Test
    void reallocationEndsTheOldBufferEvenInPlace() {
        IntBuffer old = memAllocInt(64).put(0, 7);
        IntBuffer shrunk = memRealloc(old, 63);

        assertRefusedEverywhere(old, "freed");
        assertEquals(7, shrunk.get(0));
        memFree(shrunk);
    }

    @Test
    void largeBufferRefusesItsOwnAccessOnceFreedOrReallocated() {
        ByteBuffer first = memAlloc(LARGE).put(0, (byte) 1);
        ByteBuffer second = memRealloc(first, LARGE + 1);
        assertEquals(1, second.get(0));
        memFree(second);

        assertThrows(IllegalStateException.class, () -> first.get(0));
        assertThrows(IllegalStateException.class, () -> second.put(0, (byte) 2));
    }

    @Test
    void largeBufferWorksWithTheJdk(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("data"), new byte[] {1, 2, 3});
        ByteBuffer large = memAlloc(LARGE);
        CRC32 actual = new CRC32();
        CRC32 expected = new CRC32();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
            channel.read(large);
        }
        actual.update(large.flip());
        expected.update(Files.readAllBytes(file));
        memFree(large);

        assertEquals(expected.getValue(), actual.getValue());
    }

    @Test
    void bufferFromAnOversizedFrameIsRefusedAfterTheCollectorHasRun() {
        IntBuffer popped;
        try (MemoryStack stack = stackPush()) {
            popped = stack.mallocInt(1 << 20).slice(0, 2);
        }
        System.gc();

        assertRefusedEverywhere(popped, "popped");
    }

    @Test
    void aBufferLivesUntilItsOwnFrameIsPoppedHoweverManyLieAbove() {
        List<IntBuffer> open = new ArrayList<>();
        for (int depth = 0; depth < 20; depth++) {
            open.add(stackPush().ints(depth));
        }
        while (!open.isEmpty()) {
            open.forEach(buffer -> memSet(buffer, 0));
            MemoryStack.stackPop();
            IntBuffer popped = open.removeLast();
            try (MemoryStack again = stackPush()) {
                var _ = again.ints(0);
                assertRefusedEverywhere(popped, "popped");
            }
        }
    }

    @Test
    void buffersOfOuterFramesAndChunksStayAlive() {
        List<IntBuffer> open = new ArrayList<>();
        MemoryStack stack = MemoryStack.create();
        for (int depth = 0; depth < 40; depth++) {
            stack.push();
            open.addAll(List.of(stack.mallocInt(0), stack.mallocInt(5_000), stack.ints(depth)));
        }
        while (!open.isEmpty()) {
            CompletableFuture.runAsync(() -> open.forEach(buffer -> memSet(buffer, 0)))
                    .join();
            stack.pop();
            for (int i = 0; i < 3; i++) {
                IntBuffer popped = open.removeLast();
                assertDead(() -> memAddress(popped), "popped");
            }
        }
    }

    @Test
    void typedBufferInTheOtherByteOrderIsRefusedByCallsAndSetters() {
        ByteBuffer bytes = ByteBuffer.allocateDirect(4);
        IntBuffer swapped = bytes.asIntBuffer();

        assertRefused(
                IllegalArgumentException.class,
                () -> vkEnumeratePhysicalDevices(Gpu.INSTANCE, swapped, null),
                "pPhysicalDeviceCount",
                "nativeOrder()");
        assertRefused(
                IllegalArgumentException.class,
                () -> VkSubmitInfo.create().pWaitDstStageMask(swapped),
                "pWaitDstStageMask",
                "nativeOrder()");
        assertEquals(memAddress(bytes), memAddress(swapped));
        assertEquals(4, VkSpecializationInfo.create().pData(bytes).dataSize());
    }

    @Test
    void blockIsFreedThroughAViewInAnyOrder() {
        ByteBuffer block = memAlloc(8);

        memFree(block.duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer());

        assertDead(() -> memFree(block), "freed already");
    }
}
