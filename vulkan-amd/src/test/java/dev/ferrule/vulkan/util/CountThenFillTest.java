package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkOffset2D;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No real driver changes a list on demand, so these tests play the driver. */
class CountThenFillTest {
    @Test
    void startsAgainWhenTheListGrowsBetweenTheCalls() {
        int[] values =
                CountThenFill.ints("vkList", listOf(IntStream.of(2, 3, 3, 3).iterator()::nextInt));

        assertArrayEquals(new int[] {100, 101, 102}, values);
    }

    @Test
    void dropsTheUnusedEndWhenTheListShrinks() {
        assertArrayEquals(
                new int[] {100},
                CountThenFill.ints("vkList", listOf(IntStream.of(3, 1).iterator()::nextInt)));
    }

    @Test
    void givesUpOnAListThatNeverStopsGrowing() {
        IntSupplier growing = IntStream.iterate(1, size -> size + 1).iterator()::nextInt;

        VulkanException failure =
                assertThrows(VulkanException.class, () -> CountThenFill.ints("vkList", listOf(growing)));

        assertEquals(VK_INCOMPLETE, failure.result());
    }

    @Test
    void errorNamesTheFunction() {
        VulkanException failure = assertThrows(
                VulkanException.class, () -> CountThenFill.longs("vkList", (_, _) -> VK_ERROR_DEVICE_LOST));

        assertEquals("vkList failed with VK_ERROR_DEVICE_LOST", failure.getMessage());
    }

    @Test
    void twoArraysEndTogether() {
        BufferPair<VkExtent2D.Buffer, VkOffset2D.Buffer> pair =
                CountThenFill.pairs("vkList", VkExtent2D::create, VkOffset2D::create, (count, first, _) -> {
                    count.put(0, first == null ? 3 : 2);
                    return VK_SUCCESS;
                });

        assertEquals(2, pair.first().remaining());
        assertEquals(2, pair.second().remaining());
    }

    @Test
    void bytesAreAlignedAndInNativeOrder() {
        for (int size = 0; size < 40; size++) {
            ByteBuffer data = blobOf(size);

            assertEquals(size, data.remaining());
            assertEquals(0, memAddress(data) % 16);
            assertEquals(ByteOrder.nativeOrder(), data.order());
        }
    }

    @Test
    void blobTooLargeForABufferIsRefused() {
        String message = assertThrows(IllegalStateException.class, () -> blobOf(1L << 32))
                .getMessage();

        assertTrue(message.contains("4294967296"), message);
    }

    private static ByteBuffer blobOf(long bytes) {
        return CountThenFill.bytes("vkBlob", (size, _) -> {
            size.put(0, bytes);
            return VK_SUCCESS;
        });
    }

    /** Lists 100, 101 and so on, with a length that may differ at each call. */
    private static CountThenFill.Query<IntBuffer, IntBuffer> listOf(IntSupplier lengths) {
        return (count, items) -> {
            int length = lengths.getAsInt();
            int written = items == null ? length : Math.min(length, count.get(0));
            for (int i = 0; items != null && i < written; i++) {
                items.put(i, 100 + i);
            }
            count.put(0, written);
            return written < length ? VK_INCOMPLETE : VK_SUCCESS;
        };
    }
}
