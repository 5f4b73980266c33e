package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_COMMAND_BUFFER_LEVEL_PRIMARY;
import static dev.ferrule.vulkan.VK10.VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT;
import static dev.ferrule.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static dev.ferrule.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static dev.ferrule.vulkan.VK10.VK_STENCIL_FACE_BACK_BIT;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkCmdResetQueryPool;
import static dev.ferrule.vulkan.VK10.vkCmdSetLineWidth;
import static dev.ferrule.vulkan.VK10.vkCmdSetStencilReference;
import static dev.ferrule.vulkan.VK10.vkCmdWriteTimestamp;
import static dev.ferrule.vulkan.VK10.vkCreateCommandPool;
import static dev.ferrule.vulkan.VK10.vkCreateFence;
import static dev.ferrule.vulkan.VK10.vkCreateQueryPool;
import static dev.ferrule.vulkan.VK10.vkDestroyCommandPool;
import static dev.ferrule.vulkan.VK10.vkDestroyDevice;
import static dev.ferrule.vulkan.VK10.vkDestroyFence;
import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static dev.ferrule.vulkan.VK10.vkDestroyQueryPool;
import static dev.ferrule.vulkan.VK10.vkGetQueryPoolResults;
import static dev.ferrule.vulkan.VK11.VK_API_VERSION_1_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.vulkan.util.DebugMessenger;
import dev.ferrule.vulkan.util.Enumerations;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.OneTimeCommands;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Commands are critical calls only while none of them can call Java. */
class CriticalCommandsTest {
    /** The first few hundred critical calls are still plain ones. */
    private static final int COUNT = 2000;

    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";

    private static boolean isQuick(VkDevice device) {
        var info = VkCommandPoolCreateInfo.create().sType$Default();
        long pool = Handles.create(out -> vkCreateCommandPool(device, info, null, out));
        boolean quick = PlainDevice.allocate(device, pool, VK_COMMAND_BUFFER_LEVEL_PRIMARY).quick.allowed;
        vkDestroyCommandPool(device, pool, null);
        return quick;
    }

    /** A layer that the machine adds by itself rightly turns them off. */
    private static void assumeNoLayer(PlainDevice vk) {
        assumeTrue(
                Enumerations.enumerateDeviceLayerProperties(vk.gpu).stream()
                        .allMatch(layer -> layer.layerNameString().equals("VK_LAYER_MESA_device_select")),
                "needs a machine with no implicit layer");
    }

    @Test
    void aPlainDevicesCommandsAreQuickAndWork() {
        try (var vk = new PlainDevice()) {
            assumeNoLayer(vk);
            var info = VkQueryPoolCreateInfo.create()
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(1);
            long queries = Handles.create(out -> vkCreateQueryPool(vk.device, info, null, out));
            OneTimeCommands.run(Handles.getQueue(vk.device, 0, 0), 0, Duration.ofMinutes(1), commands -> {
                assertTrue(commands.quick.allowed);
                vkCmdResetQueryPool(commands, queries, 0, 1);
                for (int i = 0; i < COUNT; i++) {
                    vkCmdSetLineWidth(commands, 1);
                    vkCmdSetStencilReference(commands, VK_STENCIL_FACE_BACK_BIT, i);
                }
                vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, queries, 0);
            });
            long[] time = new long[1];
            assertEquals(VK_SUCCESS, vkGetQueryPoolResults(vk.device, queries, 0, 1, time, 8, VK_QUERY_RESULT_64_BIT));
            assertNotEquals(0, time[0]);
            vkDestroyQueryPool(vk.device, queries, null);
        }
    }

    @Test
    void anExtensionThatCanCallBackIsEnough() {
        try (var vk = new PlainDevice("VK_EXT_debug_utils")) {
            assertFalse(isQuick(vk.device));
        }
    }

    @Test
    void aMessengerThatIsAddedLaterHearsFromCommands() {
        VkInstance instance =
                Handles.createInstance(VK_API_VERSION_1_1, List.of(VALIDATION), List.of("VK_EXT_debug_utils"));
        VkDevice device = Handles.createDevice(
                Enumerations.enumeratePhysicalDevices(instance).getFirst(), 0, List.of());
        List<DebugMessenger.Message> messages = new ArrayList<>();
        OneTimeCommands.run(Handles.getQueue(device, 0, 0), 0, Duration.ofMinutes(1), commands -> {
            for (int i = 0; i < COUNT; i++) {
                vkCmdSetLineWidth(commands, 1);
            }
            try (var _ = DebugMessenger.create(instance, System.Logger.Level.ERROR, messages::add)) {
                vkCmdSetLineWidth(commands, 2); // wideLines is off
            }
        });
        vkDestroyDevice(device, null);
        vkDestroyInstance(instance, null);
        assertEquals(
                List.of("VUID-vkCmdSetLineWidth-lineWidth-00788"),
                messages.stream().map(DebugMessenger.Message::id).toList());
    }

    @Test
    void allocationCallbacksEndThemEvenForOlderCommandBuffers() {
        try (var vk = new PlainDevice();
                var allocate = VkAllocationFunction.create((_, size, _, _) -> MemoryUtil.nmemAlloc(size));
                var reallocate =
                        VkReallocationFunction.create((_, old, size, _, _) -> MemoryUtil.nmemRealloc(old, size));
                var free = VkFreeFunction.create((_, memory) -> MemoryUtil.nmemFree(memory))) {
            assumeNoLayer(vk);
            long pool = vk.pool();
            VkCommandBuffer commands = vk.commands(pool);
            assertTrue(commands.quick.allowed);

            var callbacks = VkAllocationCallbacks.create()
                    .pfnAllocation(allocate)
                    .pfnReallocation(reallocate)
                    .pfnFree(free);
            var info = VkFenceCreateInfo.create().sType$Default();
            vkDestroyFence(vk.device, Handles.create(out -> vkCreateFence(vk.device, info, callbacks, out)), callbacks);
            assertFalse(commands.quick.allowed);
            vkDestroyCommandPool(vk.device, pool, null);
        }
    }

    @Test
    void aPoolThatAnotherLibraryMadeHasNone() {
        try (var vk = new PlainDevice();
                MemoryStack stack = stackPush()) {
            long info = VkCommandPoolCreateInfo.calloc(stack).sType$Default().address();
            PointerBuffer pool = stack.callocPointer(1);
            long create = vk.device.getCapabilities().vkCreateCommandPool;
            assertEquals(VK_SUCCESS, (int) Downcall.call(create, vk.device.address(), info, 0, pool.address()));
            assertFalse(vk.commands(pool.get(0)).quick.allowed);
            vkDestroyCommandPool(vk.device, pool.get(0), null);
        }
    }

    @Test
    void aLayerThatTheEnvironmentAddsIsNoticed() throws Exception {
        vkDestroyInstance(Handles.createInstance(VK_API_VERSION_1_1, List.of(VALIDATION), List.of()), null);
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--class-path=" + System.getProperty("java.class.path"),
                getClass().getName());
        builder.environment().put("VK_INSTANCE_LAYERS", VALIDATION);
        Process jvm = builder.redirectErrorStream(true).start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);

        assertEquals(0, jvm.waitFor(), output);
    }

    public static void main(String[] args) {
        try (var vk = new PlainDevice()) {
            assertFalse(isQuick(vk.device));
        }
    }
}
