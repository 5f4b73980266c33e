package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK14.*;
import static dev.ferrule.vulkan.util.MemoryUse.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.util.MemoryAllocator.HeapUsage;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** On the real driver. The validation layer fails a test that binds wrongly or leaves anything behind. */
class MemoryAllocatorTest {
    private static final int COPY = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    static VkImageCreateInfo image(MemoryStack stack, int width, int height, int tiling) {
        return VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(VK_FORMAT_R8G8B8A8_UNORM)
                .extent(size -> size.set(width, height, 1))
                .mipLevels(1)
                .arrayLayers(1)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .tiling(tiling)
                .usage(VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    }

    @Test
    void pixelsGoUpThroughAnImageAndComeBack() {
        int[] pixels = new Random(1).ints(16 * 16).toArray();
        try (var allocator = MemoryAllocator.create(vk.device);
                var _ = allocator.createBuffer(100, COPY, UPLOAD);
                var up = allocator.createBuffer(1024, COPY, UPLOAD);
                var image = allocator.createImage(image(vk.stack, 16, 16, VK_IMAGE_TILING_OPTIMAL), DEVICE_ONLY);
                var down = allocator.createBuffer(1024, COPY, READ_BACK)) {
            up.segment().copyFrom(MemorySegment.ofArray(pixels));
            up.flush();
            var region = VkBufferImageCopy.calloc(1, vk.stack)
                    .imageSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
                    .imageExtent(size -> size.set(16, 16, 1));

            vk.run(commands -> {
                barrier(commands, image.handle(), VK_IMAGE_LAYOUT_UNDEFINED);
                vkCmdCopyBufferToImage(commands, up.handle(), image.handle(), VK_IMAGE_LAYOUT_GENERAL, region);
                barrier(commands, image.handle(), VK_IMAGE_LAYOUT_GENERAL);
                vkCmdCopyImageToBuffer(commands, image.handle(), VK_IMAGE_LAYOUT_GENERAL, down.handle(), region);
            });

            down.invalidate();
            assertNotEquals(0, up.offset());
            assertArrayEquals(pixels, down.segment().toArray(JAVA_INT));
        }
    }

    @Test
    void segmentDiesWithItsAllocationAndItsNeighbourLives() {
        try (var allocator = MemoryAllocator.create(vk.device);
                var neighbour = allocator.createBuffer(8, COPY, UPLOAD)) {
            Allocation buffer = allocator.createBuffer(8, COPY, UPLOAD).named("uniforms");
            MemorySegment segment = buffer.segment();
            ByteBuffer bytes = segment.asByteBuffer();
            neighbour.segment().set(JAVA_INT, 4, 7);
            assertEquals(neighbour.memory(), buffer.memory());
            assertThrows(IndexOutOfBoundsException.class, () -> segment.get(JAVA_INT, 8));

            buffer.close();

            assertThrows(IllegalStateException.class, () -> segment.get(JAVA_INT, 0));
            assertThrows(IllegalStateException.class, () -> bytes.get(0));
            assertThrows(IllegalStateException.class, buffer::segment);
            assertThrows(IllegalStateException.class, buffer::handle);
            assertTrue(assertThrows(IllegalStateException.class, buffer::close)
                    .getMessage()
                    .contains("\"uniforms\""));
            assertEquals(7, neighbour.segment().get(JAVA_INT, 4));
        }
    }

    @Test
    void segmentDiesWithItsDevice() {
        // No validation here: the allocator's memory is left to the device.
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_1, List.of(), List.of());
        VkDevice device = Handles.createDevice(
                Enumerations.enumeratePhysicalDevices(instance).getFirst(), vk.family, List.of());
        var allocator = MemoryAllocator.create(device);
        MemorySegment segment = allocator.createBuffer(8, COPY, UPLOAD).segment();
        Allocation neighbour = allocator.createBuffer(8, COPY, UPLOAD);

        vkDestroyDevice(device, null);
        vkDestroyInstance(instance, null);

        assertThrows(IllegalStateException.class, () -> segment.get(JAVA_INT, 0));
        assertThrows(IllegalStateException.class, neighbour::segment);
        assertThrows(IllegalStateException.class, allocator::close);
    }

    @Test
    void leaksAreNamedAndFreed() {
        var allocator = MemoryAllocator.create(vk.device);
        MemorySegment segment =
                allocator.createBuffer(48, COPY, UPLOAD).named("terrain").segment();
        var _ = allocator.createBuffer(32, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, DEVICE_ONLY);
        allocator.createBuffer(16, COPY, UPLOAD).named("tidy").close();

        String report =
                assertThrows(IllegalStateException.class, allocator::close).getMessage();

        assertTrue(report.contains("2 never freed"), report);
        assertTrue(report.contains("buffer \"terrain\" of 48 bytes"), report);
        assertTrue(report.contains("buffer of 32 bytes (VK_BUFFER_USAGE_INDEX_BUFFER_BIT)"), report);
        assertThrows(IllegalStateException.class, () -> segment.get(JAVA_INT, 0));
        assertThrows(IllegalStateException.class, () -> allocator.createBuffer(4, COPY, UPLOAD));
        assertEquals(0, allocator.usage().getFirst().reservedBytes());
    }

    @Test
    void mistakesAreRefusedAndLeaveNothingBehind() {
        try (var allocator = MemoryAllocator.create(vk.device);
                var local = allocator.createBuffer(4, COPY, DEVICE_ONLY)) {
            var flat = image(vk.stack, 4, 4, VK_IMAGE_TILING_OPTIMAL).extent(size -> size.depth(0));
            var sparse = VkBufferCreateInfo.calloc(vk.stack).size(4).flags(VK_BUFFER_CREATE_SPARSE_BINDING_BIT);

            assertThrows(IllegalStateException.class, local::segment);
            assertThrows(IllegalStateException.class, local::deviceAddress);
            assertThrows(IllegalArgumentException.class, () -> allocator.createBuffer(0, COPY, UPLOAD));
            assertThrows(IllegalArgumentException.class, () -> allocator.createBuffer(VK_WHOLE_SIZE, COPY, UPLOAD));
            assertThrows(IllegalArgumentException.class, () -> allocator.createImage(flat, DEVICE_ONLY));
            assertThrows(IllegalArgumentException.class, () -> allocator.createBuffer(sparse, DEVICE_ONLY));
            assertThrows(NullPointerException.class, () -> allocator.createBuffer(4, COPY, null));
            assertEquals(1, allocator.usage().getFirst().allocations());
        }
    }

    @Test
    void buffersHaveDeviceAddressesWhicheverWayTheUsageIsGiven() {
        VkDevice device = Handles.createDevice(
                vk.gpu,
                vk.family,
                List.of("VK_KHR_maintenance5"),
                VkPhysicalDeviceMaintenance5Features.calloc(vk.stack)
                        .sType$Default()
                        .maintenance5(true),
                VkPhysicalDeviceVulkan12Features.calloc(vk.stack)
                        .sType$Default()
                        .bufferDeviceAddress(true));
        var usage = VkBufferUsageFlags2CreateInfo.calloc(vk.stack).sType$Default();
        var info = VkBufferCreateInfo.calloc(vk.stack).sType$Default().size(64);
        info.pNext(usage.usage(VK_BUFFER_USAGE_2_SHADER_DEVICE_ADDRESS_BIT));

        try (var allocator = MemoryAllocator.create(device);
                var plain = allocator.createBuffer(64, VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT, DEVICE_ONLY);
                var chained = allocator.createBuffer(info, DEVICE_ONLY)) {
            assertEquals(chained.offset() - plain.offset(), chained.deviceAddress() - plain.deviceAddress());
        }
        vkDestroyDevice(device, null);
    }

    @Test
    void worksOnVulkan10WithoutDebugUtils() {
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_0, List.of(), List.of());
        VkDevice device = Handles.createDevice(
                Enumerations.enumeratePhysicalDevices(instance).getFirst(), vk.family, List.of());

        try (var allocator = MemoryAllocator.create(device);
                var large = allocator.createBuffer(200 << 20, COPY, UPLOAD).named("large");
                var image = allocator.createImage(image(vk.stack, 8, 8, VK_IMAGE_TILING_LINEAR), READ_BACK)) {
            assertEquals(200 << 20, large.segment().byteSize());
            assertTrue(image.segment().byteSize() >= 8 * 8 * 4);
        }
        vkDestroyDevice(device, null);
        vkDestroyInstance(instance, null);
    }

    @Test
    void threadsNeverGetTheSameBytes() throws Exception {
        try (var allocator = MemoryAllocator.create(vk.device);
                var threads = Executors.newFixedThreadPool(4)) {
            List<Callable<Integer>> work = IntStream.range(0, 4)
                    .<Callable<Integer>>mapToObj(seed -> () -> spoiltBuffers(allocator, seed))
                    .toList();

            for (Future<Integer> spoilt : threads.invokeAll(work)) {
                assertEquals(0, spoilt.get());
            }

            HeapUsage heap = allocator.usage().getFirst();
            assertEquals(0, heap.allocations());
            assertEquals(0, heap.usedBytes());
        }
    }

    private static int spoiltBuffers(MemoryAllocator allocator, int seed) {
        Random random = new Random(seed);
        List<Allocation> mine = new ArrayList<>();
        int spoilt = 0;
        for (int step = 0; step < 600 || !mine.isEmpty(); step++) {
            if (step < 600 && (mine.isEmpty() || random.nextInt(3) > 0)) {
                mine.add(allocator.createBuffer(4L * random.nextInt(1, 500), COPY, UPLOAD));
                mine.getLast().segment().fill((byte) (seed + 1));
            } else {
                try (Allocation buffer = mine.remove(random.nextInt(mine.size()))) {
                    int[] words = buffer.segment().toArray(JAVA_INT);
                    spoilt += IntStream.of(words).allMatch(word -> word == 0x01010101 * (seed + 1)) ? 0 : 1;
                }
            }
        }
        return spoilt;
    }

    private void barrier(VkCommandBuffer commands, long image, int from) {
        var barrier = VkImageMemoryBarrier.calloc(1, vk.stack)
                .sType$Default()
                .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                .dstAccessMask(VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT)
                .oldLayout(from)
                .newLayout(VK_IMAGE_LAYOUT_GENERAL)
                .image(image)
                .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
        int transfer = VK_PIPELINE_STAGE_TRANSFER_BIT;
        vkCmdPipelineBarrier(commands, transfer, transfer, 0, null, null, barrier);
    }
}
