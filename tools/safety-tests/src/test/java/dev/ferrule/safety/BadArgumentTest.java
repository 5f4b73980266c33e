package dev.ferrule.safety;

import static dev.ferrule.llvm.LLVMCore.LLVMGetModuleContext;
import static dev.ferrule.llvm.LLVMCore.LLVMModuleCreateWithName;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memSegment;
import static dev.ferrule.util.shaderc.SPV.spvValidateBinary;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_parse_version_profile;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_length;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkDeviceWaitIdle;
import static dev.ferrule.vulkan.VK10.vkEnumeratePhysicalDevices;
import static dev.ferrule.vulkan.VK10.vkGetInstanceProcAddr;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static dev.ferrule.vulkan.VK11.vkEnumerateInstanceVersion;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.opencl.CLDeviceTopologyAMD;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.util.shaderc.SPVParsedInstruction;
import dev.ferrule.vulkan.KHRSwapchain;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkClearColorValue;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkImageBlit;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceProperties;
import dev.ferrule.vulkan.VkRect2D;
import dev.ferrule.vulkan.VkShaderModuleCreateInfo;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Bad indexes, sizes, strings, pointers and buffers are refused before they reach memory or C. */
class BadArgumentTest {
    private static void assertUnchanged(
            Struct<?> struct, Class<? extends Throwable> type, Executable mistake, String... phrases) {
        byte[] before = memSegment(struct).toArray(JAVA_BYTE);
        assertRefused(type, mistake, phrases);
        assertArrayEquals(before, memSegment(struct).toArray(JAVA_BYTE));
    }

    @Test
    void indexOutsideABuffer() {
        VkExtent2D.Buffer sizes = VkExtent2D.create(3).limit(2);

        for (int index : new int[] {-1, 2, Integer.MAX_VALUE}) {
            assertRefused(
                    IndexOutOfBoundsException.class, () -> sizes.get(index), "VkExtent2D.Buffer", "Index " + index);
            assertRefused(
                    IndexOutOfBoundsException.class, () -> sizes.put(index, VkExtent2D.create()), "VkExtent2D.Buffer");
        }
        assertRefused(IndexOutOfBoundsException.class, () -> sizes.position(2).width(1), "VkExtent2D.Buffer", "flip()");
    }

    @Test
    void indexOutsideAnInlineArray() {
        VkClearColorValue colour = VkClearColorValue.create();

        assertUnchanged(colour, IndexOutOfBoundsException.class, () -> colour.float32(4, 1), "4");
        assertUnchanged(
                colour,
                IllegalArgumentException.class,
                () -> colour.int32(BufferUtils.createIntBuffer(5).put(0, 1)),
                "VkClearColorValue",
                "4",
                "5");
        assertThrows(IndexOutOfBoundsException.class, () -> VkImageBlit.create().srcOffsets(2));
        assertThrows(
                IndexOutOfBoundsException.class,
                () -> CLDeviceTopologyAMD.create().raw_data(-1));
        assertThrows(IndexOutOfBoundsException.class, () -> CXCursor.create().data(3));
    }

    @Test
    void negativeOrHugeCapacityLeavesTheStackAsItWas() {
        try (MemoryStack stack = stackPush()) {
            int pointer = stack.getPointer();

            assertRefused(IllegalArgumentException.class, () -> VkExtent2D.calloc(-1, stack), "negative");
            assertRefused(IllegalArgumentException.class, () -> VkExtent2D.malloc(-1), "negative");
            assertRefused(
                    OutOfMemoryError.class, () -> VkPhysicalDeviceProperties.calloc(Integer.MAX_VALUE, stack), "stack");

            assertEquals(pointer, stack.getPointer());
        }
    }

    @Test
    void countTooBigForItsMember() {
        SPVParsedInstruction instruction = SPVParsedInstruction.create().words(BufferUtils.createIntBuffer(65_535));

        assertUnchanged(
                instruction,
                IllegalArgumentException.class,
                () -> instruction.words(BufferUtils.createIntBuffer(65_536)),
                "num_words",
                "65535");
        assertEquals(65_535, instruction.words().remaining());
    }

    @Test
    void outputSmallerThanItsCount() {
        assertRefused(
                IllegalArgumentException.class,
                () -> vkEnumeratePhysicalDevices(Gpu.INSTANCE, new int[] {2}, PointerBuffer.allocateDirect(1)),
                "pPhysicalDevices",
                "2",
                "1");
        assertRefused(IllegalArgumentException.class, () -> vkEnumerateInstanceVersion(new int[0]), "pApiVersion");
        assertRefused(
                IllegalArgumentException.class,
                () -> vkEnumerateInstanceVersion(BufferUtils.createIntBuffer(1).put(0)),
                "pApiVersion",
                "flip()");
    }

    @Test
    void textWithoutItsNul() {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer text = stack.UTF8("name", false);
            VkApplicationInfo application = VkApplicationInfo.calloc(stack);

            assertUnchanged(
                    application,
                    IllegalArgumentException.class,
                    () -> application.pEngineName(text),
                    "VkApplicationInfo.pEngineName",
                    "NUL");
            assertRefused(IllegalArgumentException.class, () -> application.pEngineName(stack.malloc(0)), "NUL");
            assertRefused(
                    IllegalArgumentException.class, () -> vkGetInstanceProcAddr(Gpu.INSTANCE, text), "pName", "NUL");
            assertRefused(IllegalArgumentException.class, () -> LLVMModuleCreateWithName(text), "ModuleID", "NUL");
            assertRefused(
                    IllegalArgumentException.class,
                    () -> shaderc_parse_version_profile(text, stack.ints(0), stack.ints(0)),
                    "NUL");
        }
    }

    @Test
    void requiredPointerThatIsNull() {
        VkDeviceCreateInfo device = VkDeviceCreateInfo.create()
                .sType$Default()
                .pQueueCreateInfos(VkDeviceQueueCreateInfo.create(1).sType$Default());
        VkDeviceQueueCreateInfo.nqueueCount(device.pQueueCreateInfos().address(), 1);

        assertRefused(
                NullPointerException.class,
                () -> Handles.createDevice(Gpu.PHYSICAL, device),
                "VkDeviceQueueCreateInfo.pQueuePriorities");
        assertRefused(NullPointerException.class, () -> vkGetPhysicalDeviceFeatures(Gpu.PHYSICAL, null), "pFeatures");
        assertRefused(
                NullPointerException.class, () -> CXUnsavedFile.create().Filename(null), "CXUnsavedFile.Filename");
        assertRefused(NullPointerException.class, () -> VkExtent2D.create(NULL), "VkExtent2D", "createSafe");
        assertThrows(NullPointerException.class, () -> LLVMGetModuleContext(NULL));
        assertThrows(NullPointerException.class, () -> shaderc_result_get_length(NULL));
        assertThrows(
                NullPointerException.class,
                () -> spvValidateBinary(NULL, BufferUtils.createIntBuffer(5), PointerBuffer.allocateDirect(1)));
    }

    @Test
    void heapBuffer() {
        VkShaderModuleCreateInfo module = VkShaderModuleCreateInfo.create();

        assertUnchanged(
                module,
                IllegalArgumentException.class,
                () -> module.pCode(ByteBuffer.allocate(4)),
                "VkShaderModuleCreateInfo.pCode",
                "Java heap");
        assertRefused(
                IllegalArgumentException.class,
                () -> vkEnumerateInstanceVersion(IntBuffer.allocate(1)),
                "pApiVersion",
                "Java heap");
        assertRefused(
                IllegalArgumentException.class,
                () -> VkClearColorValue.create().float32(FloatBuffer.allocate(4)),
                "Java heap");
        assertRefused(IllegalArgumentException.class, () -> new VkExtent2D.Buffer(ByteBuffer.allocate(8)), "Java heap");
    }

    @Test
    void writeToReadOnlyMemory() {
        ByteBuffer readOnly = BufferUtils.createByteBuffer(1024).asReadOnlyBuffer();
        VkRect2D.Buffer rectangles = new VkRect2D.Buffer(readOnly);
        List<Executable> writes = List.of(
                () -> rectangles.get(1).extent().width(1),
                () -> rectangles.slice().extent(VkExtent2D.create()),
                () -> rectangles.put(VkRect2D.create()),
                rectangles.iterator().next()::clear,
                () -> memSegment(rectangles).fill((byte) 1),
                () -> new VkClearColorValue(readOnly).float32().put(1),
                () -> VkShaderModuleCreateInfo.create().pCode(readOnly).pCode().put((byte) 1),
                () -> vkGetPhysicalDeviceFeatures(Gpu.PHYSICAL, new VkPhysicalDeviceFeatures(readOnly)),
                () -> vkEnumerateInstanceVersion(readOnly.asIntBuffer()));

        writes.forEach(write -> assertThrows(RuntimeException.class, write));

        assertEquals(ByteBuffer.allocate(1024), readOnly);
        assertRefused(UnsupportedOperationException.class, writes.getFirst(), "VkExtent2D", "read-only");
    }

    @Test
    void functionThatIsNotLoaded() {
        assertRefused(
                IllegalStateException.class,
                () -> KHRSwapchain.vkDestroySwapchainKHR(Gpu.DEVICE, NULL, null),
                "vkDestroySwapchainKHR",
                "VK_KHR_swapchain");
        assertEquals(VK_SUCCESS, vkDeviceWaitIdle(Gpu.DEVICE));
    }
}
