package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK13.*;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.vulkan.*;
import dev.ferrule.vulkan.ValidatedDevice.HostBuffer;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HelpersTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void enumeratedStructsGetTheirSType() {
        VkQueueFamilyProperties2.Buffer families = Enumerations.getPhysicalDeviceQueueFamilyProperties2(vk.gpu);

        assertEquals(VK_STRUCTURE_TYPE_QUEUE_FAMILY_PROPERTIES_2, families.sType());
        assertNotEquals(0, families.get(vk.family).queueFamilyProperties().queueFlags() & VK_QUEUE_COMPUTE_BIT);
    }

    @Test
    void enumerationMayBeEmptyOrFail() {
        long image = vk.create(VK10::vkCreateImage, denseImage(), VK10::vkDestroyImage);
        assertEquals(
                0,
                Enumerations.getImageSparseMemoryRequirements(vk.device, image).remaining());
        VulkanException failure = assertThrows(
                VulkanException.class, () -> Enumerations.enumerateInstanceExtensionProperties("VK_LAYER_none"));
        assertEquals(VK_ERROR_LAYER_NOT_PRESENT, failure.result());
    }

    @Test
    void enumeratedBytesAreAPipelineCache() {
        VkPipelineCacheCreateInfo info =
                VkPipelineCacheCreateInfo.calloc(vk.stack).sType$Default();
        long cache = vk.create(VK10::vkCreatePipelineCache, info, VK10::vkDestroyPipelineCache);

        ByteBuffer data = Enumerations.getPipelineCacheData(vk.device, cache);

        assertEquals(VK_PIPELINE_CACHE_HEADER_VERSION_ONE, new VkPipelineCacheHeaderVersionOne(data).headerVersion());
    }

    @Test
    void choicesThatCannotBeMetNameWhatWasAsked() {
        String queue = assertThrows(
                        NoSuchElementException.class,
                        () -> PhysicalDevices.queueFamily(vk.gpu, ARMDataGraph.VK_QUEUE_DATA_GRAPH_BIT_ARM))
                .getMessage();
        String memory = assertThrows(
                        NoSuchElementException.class,
                        () -> PhysicalDevices.memoryType(vk.gpu, 0, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT))
                .getMessage();

        assertTrue(queue.contains("VK_QUEUE_DATA_GRAPH_BIT_ARM"), queue);
        assertTrue(memory.contains("VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT"), memory);
        assertTrue(PhysicalDevices.hasExtension(vk.gpu, "VK_KHR_maintenance1"));
        assertFalse(PhysicalDevices.hasExtension(vk.gpu, "VK_KHR_maintenance"));
    }

    @Test
    void missingLayerIsNamed() {
        String message = assertThrows(
                        VulkanException.class,
                        () -> Handles.createInstance(VK_API_VERSION_1_0, List.of("VK_LAYER_none"), List.of()))
                .getMessage();

        assertTrue(message.contains("VK_LAYER_none") && message.contains("VK_ERROR_LAYER_NOT_PRESENT"), message);
    }

    @Test
    void mappingStartsAtItsOffsetAndDiesWhenClosed() {
        HostBuffer buffer = vk.hostBuffer(256, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        MappedMemory mapped = MappedMemory.map(vk.device, buffer.memory(), 128, 8);
        MemorySegment segment = mapped.segment();

        segment.setAtIndex(JAVA_INT, 1, 42);
        assertThrows(IndexOutOfBoundsException.class, () -> segment.getAtIndex(JAVA_INT, 2));
        mapped.close();

        assertThrows(IllegalStateException.class, () -> segment.get(JAVA_INT, 0));
        assertThrows(IllegalStateException.class, mapped::close);
        assertThrows(
                IllegalArgumentException.class, () -> MappedMemory.map(vk.device, buffer.memory(), 0, VK_WHOLE_SIZE));
        assertEquals(42, vk.readInts(buffer, 64)[33]);
    }

    @Test
    void mappingMayBeTooLargeForAByteBuffer() {
        long size = 1L << 31;
        VkMemoryAllocateInfo info = VkMemoryAllocateInfo.calloc(vk.stack)
                .sType$Default()
                .allocationSize(size)
                .memoryTypeIndex(PhysicalDevices.memoryType(vk.gpu, -1, ValidatedDevice.HOST_MEMORY));
        long memory = vk.create(VK10::vkAllocateMemory, info, VK10::vkFreeMemory);

        try (MappedMemory all = MappedMemory.map(vk.device, memory, 0, size)) {
            all.segment().set(JAVA_INT, size - 4, 7);
        }

        try (MappedMemory end = MappedMemory.map(vk.device, memory, size - 4, 4)) {
            assertEquals(7, end.segment().get(JAVA_INT, 0));
        }
    }

    @Test
    void failedRecordingLeaksNothing() {
        RuntimeException failure = new RuntimeException();

        assertSame(
                failure,
                assertThrows(
                        RuntimeException.class,
                        () -> vk.run(_ -> {
                            throw failure;
                        })));
    }

    @Test
    void waitEndsAtItsTimeout() {
        // No validation here: the pool and fence of the stuck commands are left to the device.
        VkInstance instance = Handles.createInstance(VK_API_VERSION_1_0, List.of(), List.of());
        VkDevice device = Handles.createDevice(
                Enumerations.enumeratePhysicalDevices(instance).getFirst(), vk.family, List.of());
        VkEventCreateInfo info = VkEventCreateInfo.calloc(vk.stack).sType$Default();
        long event = Handles.create(out -> vkCreateEvent(device, info, null, out));
        int host = VK_PIPELINE_STAGE_HOST_BIT;

        VulkanException failure = assertThrows(
                VulkanException.class,
                () -> OneTimeCommands.run(
                        Handles.getQueue(device, vk.family, 0),
                        vk.family,
                        Duration.ofMillis(20),
                        commands -> vkCmdWaitEvents(commands, new long[] {event}, host, host, null, null, null)));

        vkSetEvent(device, event);
        vkDeviceWaitIdle(device);
        vkDestroyEvent(device, event, null);
        vkDestroyDevice(device, null);
        vkDestroyInstance(instance, null);
        assertEquals(VK_TIMEOUT, failure.result());
    }

    private VkImageCreateInfo denseImage() {
        VkImageCreateInfo info = VkImageCreateInfo.calloc(vk.stack).sType$Default();
        info.format(VK_FORMAT_R8_UNORM).usage(VK_IMAGE_USAGE_SAMPLED_BIT).samples(VK_SAMPLE_COUNT_1_BIT);
        return info.mipLevels(1).arrayLayers(1).extent(size -> size.set(4, 1, 1));
    }
}
