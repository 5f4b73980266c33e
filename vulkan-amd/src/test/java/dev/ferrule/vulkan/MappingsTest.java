package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.Refusals.assertDead;
import static dev.ferrule.vulkan.Refusals.assertRefused;
import static dev.ferrule.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.VK_WHOLE_SIZE;
import static dev.ferrule.vulkan.VK10.vkAllocateMemory;
import static dev.ferrule.vulkan.VK10.vkDestroyDevice;
import static dev.ferrule.vulkan.VK10.vkFreeMemory;
import static dev.ferrule.vulkan.VK10.vkMapMemory;
import static dev.ferrule.vulkan.VK10.vkUnmapMemory;
import static dev.ferrule.vulkan.VK14.vkMapMemory2;
import static dev.ferrule.vulkan.VK14.vkUnmapMemory2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.MappedMemory;
import dev.ferrule.vulkan.util.PhysicalDevices;
import dev.ferrule.vulkan.util.VulkanException;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Views of mapped memory stay within it, and die with the mapping. */
class MappingsTest {
    private static final int SIZE = 4096;

    private final PointerBuffer data = PointerBuffer.allocateDirect(1);
    private PlainDevice vk;
    private long memory;

    @BeforeEach
    void allocate() {
        vk = new PlainDevice();
        var info = VkMemoryAllocateInfo.create()
                .sType$Default()
                .allocationSize(SIZE)
                .memoryTypeIndex(PhysicalDevices.memoryType(vk.gpu, -1, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT));
        memory = Handles.create(out -> vkAllocateMemory(vk.device, info, null, out));
    }

    @AfterEach
    void close() {
        vk.close();
    }

    private ByteBuffer mapWhole() {
        VulkanException.check(vkMapMemory(vk.device, memory, 0, VK_WHOLE_SIZE, 0, data));
        return data.getByteBuffer(0, SIZE);
    }

    @Test
    void neitherAMappingNorAViewMayRunPastTheEnd() {
        assertRefused(
                IllegalArgumentException.class, "only 4096", () -> vkMapMemory(vk.device, memory, 1, SIZE, 0, data));
        assertRefused(IllegalArgumentException.class, "only 4096", () -> MappedMemory.map(vk.device, memory, SIZE, 1));

        assertEquals(VK_SUCCESS, vkMapMemory(vk.device, memory, 96, VK_WHOLE_SIZE, 0, data));
        assertEquals(1000, data.getFloatBuffer(0, 1000).capacity());
        assertRefused(IllegalArgumentException.class, "only 4000", () -> data.getFloatBuffer(0, 1001));
    }

    @Test
    void aViewDiesAtTheUnmapAndTheNextMappingIsAlive() {
        ByteBuffer first = mapWhole().put(0, (byte) 7);
        vkUnmapMemory(vk.device, memory);
        assertEquals(7, mapWhole().get(0));
        assertThrows(IllegalStateException.class, () -> first.get(0));
    }

    @Test
    void aViewDiesWithTheMemoryThoughTheDeviceIsShared() {
        var _ = vk.device.address();
        ByteBuffer view = mapWhole();
        vkFreeMemory(vk.device, memory, null);
        assertThrows(IllegalStateException.class, () -> view.get(0));
    }

    @Test
    void aViewDiesWithTheDevice() {
        ByteBuffer view = mapWhole();
        vkDestroyDevice(vk.device, null);
        assertThrows(IllegalStateException.class, () -> view.get(0));
    }

    @Test
    void theNewerFunctionsDoTheSame() {
        // Wine 8 reports the host's version, but lacks its functions.
        assumeTrue(vk.device.getCapabilities().vkMapMemory2 != 0, "needs Vulkan 1.4");
        var info = VkMemoryMapInfo.create().sType$Default().memory(memory).size(SIZE + 1);
        assertRefused(IllegalArgumentException.class, "only 4096", () -> vkMapMemory2(vk.device, info, data));

        assertEquals(VK_SUCCESS, vkMapMemory2(vk.device, info.size(SIZE), data));
        ByteBuffer view = data.getByteBuffer(0, SIZE).put(0, (byte) 1);
        vkUnmapMemory2(vk.device, VkMemoryUnmapInfo.create().sType$Default().memory(memory));
        assertThrows(IllegalStateException.class, () -> view.get(0));
    }

    @Test
    void aHelperThatIsClosedTooLateLeavesTheNextMappingAlone() {
        MappedMemory mapped = MappedMemory.map(vk.device, memory, 0, SIZE);
        mapped.segment().set(ValueLayout.JAVA_BYTE, 0, (byte) 7);
        vkUnmapMemory(vk.device, memory);
        ByteBuffer next = mapWhole();

        assertThrows(IllegalStateException.class, () -> mapped.segment().get(ValueLayout.JAVA_BYTE, 0));
        assertDead("vkUnmapMemory", mapped::close);
        assertEquals(7, next.get(0));
    }
}
