package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryUtil.*;
import static dev.ferrule.vulkan.VK13.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.vulkan.video.StdVideoH264SpsFlags;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

class StructShapesTest {
    @RegisterExtension
    final ValidatedDevice vk = new ValidatedDevice();

    @Test
    void driverFillsEveryStructOfATypedChain() {
        var driver = VkPhysicalDeviceDriverPropertiesKHR.calloc(vk.stack).sType$Default();
        var vulkan12 = VkPhysicalDeviceVulkan12Properties.calloc(vk.stack).sType$Default();
        var properties = VkPhysicalDeviceProperties2KHR.calloc(vk.stack).sType$Default();
        properties.pNext(driver).pNext(vulkan12);

        vkGetPhysicalDeviceProperties2(vk.gpu, properties);

        assertEquals(vulkan12.address(), properties.pNext());
        assertEquals(driver.address(), vulkan12.pNext());
        assertFalse(driver.driverNameString().isEmpty());
        assertEquals(driver.driverNameString(), vulkan12.driverNameString());
        assertTrue(properties.properties().limits().maxComputeWorkGroupSize(2) >= 64);
    }

    @Test
    void returnedStructTakesTheArrayThatTheDriverFills() {
        var blocks = VkGpaPerfBlockPropertiesAMD.calloc(3, vk.stack);

        var properties = VkPhysicalDeviceGpaPropertiesAMD.calloc(vk.stack).pPerfBlocks(blocks);

        assertEquals(3, properties.perfBlockCount());
        assertEquals(blocks.address(), properties.pPerfBlocks().address());
        assertNull(properties.pPerfBlocks(null).pPerfBlocks());
    }

    @Test
    void bitFieldsPackFromTheLowestBit() {
        var instance = VkAccelerationStructureInstanceKHR.calloc(vk.stack);
        var flags = StdVideoH264SpsFlags.calloc(vk.stack);

        instance.instanceCustomIndex(0x123456).mask(0xAB).flags(0xC);
        flags.constraint_set2_flag(true);

        assertEquals(0xAB123456, memGetInt(instance.address() + 48));
        assertEquals(0x0C000000, memGetInt(instance.address() + 52));
        assertEquals(0b100, memGetInt(flags.address()));
    }

    @Test
    void nullPointerWithACountIsRefusedBeforeTheDriverSeesIt() {
        var submit = VkSubmitInfo.calloc(vk.stack).sType$Default().waitSemaphoreCount(1);

        assertRefused("pWaitSemaphores", () -> vkQueueSubmit(vk.queue, submit, VK_NULL_HANDLE));
    }

    @Test
    void forgottenArrayIsRefusedWhereItMayNotBeEmpty() {
        var module = VkShaderModuleCreateInfo.calloc(vk.stack).sType$Default();
        var sets = VkDescriptorSetAllocateInfo.calloc(vk.stack).sType$Default().descriptorPool(1);

        assertRefused("pCode", () -> vkCreateShaderModule(vk.device, module, null, new long[1]));
        assertRefused("pSetLayouts", () -> vkAllocateDescriptorSets(vk.device, sets, new long[1]));
    }

    @Test
    void nullAmongCommandBuffersIsRefused() {
        var submit = VkSubmitInfo.calloc(vk.stack).sType$Default();
        submit.pCommandBuffers(vk.stack.callocPointer(1));

        assertRefused("pCommandBuffers", () -> vkQueueSubmit(vk.queue, submit, VK_NULL_HANDLE));
    }

    @Test
    void nullPointerInANestedStructIsRefused() {
        var info = VkComputePipelineCreateInfo.calloc(1, vk.stack).sType$Default();
        info.stage().module(1);

        assertRefused("pName", () -> vkCreateComputePipelines(vk.device, VK_NULL_HANDLE, info, null, new long[1]));
    }

    @Test
    void nullPointerInAGraphicsStageIsRefused() {
        var info = VkGraphicsPipelineCreateInfo.calloc(1, vk.stack).sType$Default();
        info.pStages(VkPipelineShaderStageCreateInfo.calloc(2, vk.stack).module(1));

        assertRefused("pName", () -> vkCreateGraphicsPipelines(vk.device, VK_NULL_HANDLE, info, null, new long[1]));
    }

    @Test
    void outputSmallerThanItsCountIsRefused() {
        IntBuffer two = vk.stack.ints(2);
        var commands = VkCommandBufferAllocateInfo.calloc(vk.stack).commandBufferCount(2);

        assertRefused(
                "pPhysicalDevices", () -> vkEnumeratePhysicalDevices(vk.instance, two, vk.stack.mallocPointer(1)));
        assertRefused(
                "pCommandBuffers", () -> vkAllocateCommandBuffers(vk.device, commands, vk.stack.mallocPointer(1)));
    }

    private static void assertRefused(String culprit, Executable call) {
        String message = assertThrows(RuntimeException.class, call).getMessage();
        assertTrue(message.contains(culprit), message);
    }
}
