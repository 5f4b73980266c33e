package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRDeferredHostOperations.VK_OPERATION_DEFERRED_KHR;
import static dev.ferrule.vulkan.KHRRayTracingPipeline.vkCreateRayTracingPipelinesKHR;
import static dev.ferrule.vulkan.Refusals.assertDead;
import static dev.ferrule.vulkan.Refusals.assertRefused;
import static dev.ferrule.vulkan.Refusals.inPoppedFrame;
import static dev.ferrule.vulkan.VK10.VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT;
import static dev.ferrule.vulkan.VK10.VK_NOT_READY;
import static dev.ferrule.vulkan.VK10.VK_NULL_HANDLE;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkAllocateDescriptorSets;
import static dev.ferrule.vulkan.VK10.vkBeginCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkCmdSetLineWidth;
import static dev.ferrule.vulkan.VK10.vkCreateDescriptorPool;
import static dev.ferrule.vulkan.VK10.vkCreateDescriptorSetLayout;
import static dev.ferrule.vulkan.VK10.vkDestroyCommandPool;
import static dev.ferrule.vulkan.VK10.vkDestroyDescriptorPool;
import static dev.ferrule.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static dev.ferrule.vulkan.VK10.vkDestroyDevice;
import static dev.ferrule.vulkan.VK10.vkDestroyFence;
import static dev.ferrule.vulkan.VK10.vkDestroyImage;
import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static dev.ferrule.vulkan.VK10.vkEndCommandBuffer;
import static dev.ferrule.vulkan.VK10.vkFreeCommandBuffers;
import static dev.ferrule.vulkan.VK10.vkFreeDescriptorSets;
import static dev.ferrule.vulkan.VK10.vkGetFenceStatus;
import static dev.ferrule.vulkan.VK10.vkGetImageMemoryRequirements;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static dev.ferrule.vulkan.VK10.vkQueueSubmit;
import static dev.ferrule.vulkan.VK10.vkQueueWaitIdle;
import static dev.ferrule.vulkan.VK10.vkResetCommandPool;
import static dev.ferrule.vulkan.VK10.vkResetDescriptorPool;
import static dev.ferrule.vulkan.VK10.vkResetFences;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.vulkan.util.DebugMessenger;
import dev.ferrule.vulkan.util.Handles;
import dev.ferrule.vulkan.util.OneTimeCommands;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Handles are refused once they, or what they belong to, are destroyed. */
class LifetimesTest {
    private PlainDevice vk;

    @BeforeEach
    void open() {
        vk = new PlainDevice("VK_EXT_debug_utils");
    }

    @AfterEach
    void close() {
        vk.close();
    }

    @Test
    void dispatchableHandlesDieWithTheirParents() {
        VkQueue queue = Handles.getQueue(vk.device, 0, 0);
        VkCommandBuffer commands = vk.commands(vk.pool());
        var twin = new VkDevice(vk.device.address(), vk.gpu, VkDeviceCreateInfo.create());
        vkDestroyDevice(vk.device, null);
        assertDead("vkDestroyDevice", () -> vkQueueWaitIdle(queue));
        assertDead("vkDestroyDevice", () -> vkEndCommandBuffer(commands));
        assertDead("vkDestroyDevice", () -> vkDestroyDevice(twin, null));

        DebugMessenger messenger = DebugMessenger.create(vk.instance);
        vkDestroyInstance(vk.instance, null);
        assertDead("vkDestroyInstance", () -> vkGetPhysicalDeviceFeatures(vk.gpu, VkPhysicalDeviceFeatures.create()));
        assertDead("vkDestroyInstance", messenger::close);
    }

    @Test
    void aCommandBufferOutlivesAResetButNotItsFreeOrItsPool() {
        long pool = vk.pool();
        VkCommandBuffer freed = vk.commands(pool);
        VkCommandBuffer kept = vk.commands(pool);
        PointerBuffer raw = PointerBuffer.allocateDirect(1).put(0, freed.address());
        vkFreeCommandBuffers(vk.device, pool, freed);
        vkResetCommandPool(vk.device, pool, 0);

        var begin = VkCommandBufferBeginInfo.create().sType$Default();
        var submit = VkSubmitInfo.create().sType$Default().pCommandBuffers(raw);
        assertEquals(VK_SUCCESS, vkBeginCommandBuffer(kept, begin));
        assertDead("vkFreeCommandBuffers", () -> vkBeginCommandBuffer(freed, begin));
        assertDead("pCommandBuffers", () -> vkQueueSubmit(Handles.getQueue(vk.device, 0, 0), submit, VK_NULL_HANDLE));

        vkDestroyCommandPool(vk.device, pool, null);
        assertDead("vkDestroyCommandPool", () -> vkCmdSetLineWidth(kept, 1));
    }

    @Test
    void aLentCommandBufferCannotBeKept() {
        List<VkCommandBuffer> kept = new ArrayList<>();
        OneTimeCommands.run(Handles.getQueue(vk.device, 0, 0), 0, Duration.ofMinutes(1), kept::add);
        assertDead("VkCommandBuffer", () -> vkCmdSetLineWidth(kept.getFirst(), 1));
    }

    @Test
    void resettingAPoolEndsItsDescriptorSets() {
        try (MemoryStack stack = stackPush()) {
            var layoutInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
            long layout = Handles.create(out -> vkCreateDescriptorSetLayout(vk.device, layoutInfo, null, out));
            var poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_DESCRIPTOR_POOL_CREATE_FREE_DESCRIPTOR_SET_BIT)
                    .maxSets(1);
            long pool = Handles.create(out -> vkCreateDescriptorPool(vk.device, poolInfo, null, out));
            var info = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(pool)
                    .pSetLayouts(stack.longs(layout));
            long old = Handles.create(out -> vkAllocateDescriptorSets(vk.device, info, out));
            vkResetDescriptorPool(vk.device, pool, 0);
            assertDead("vkResetDescriptorPool", () -> vkFreeDescriptorSets(vk.device, pool, old));

            long fresh = Handles.create(out -> vkAllocateDescriptorSets(vk.device, info, out));
            assertEquals(VK_SUCCESS, vkFreeDescriptorSets(vk.device, pool, fresh));
            vkDestroyDescriptorPool(vk.device, pool, null);
            vkDestroyDescriptorSetLayout(vk.device, layout, null);
        }
    }

    @Test
    void randomCreationsAndDestructionsAgreeWithAModel() {
        Random random = new Random(14);
        Map<Long, Boolean> alive = new HashMap<>();
        List<Long> seen = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            if (seen.isEmpty() || random.nextInt(4) == 0) {
                long made = vk.fence();
                if (alive.put(made, true) == null) {
                    seen.add(made);
                }
            }
            long fence = seen.get(random.nextInt(seen.size()));
            boolean destroy = random.nextBoolean();
            Executable call =
                    destroy ? () -> vkDestroyFence(vk.device, fence, null) : () -> vkResetFences(vk.device, fence);
            if (alive.get(fence)) {
                assertDoesNotThrow(call);
                alive.put(fence, !destroy);
            } else {
                assertDead("vkDestroyFence", call);
            }
        }
        seen.stream().filter(alive::get).forEach(fence -> vkDestroyFence(vk.device, fence, null));
    }

    @Test
    void onlyTheDevicesOwnAddressEndsTheChecksOfItsHandles() {
        long fence = vk.fence();
        vkDestroyFence(vk.device, fence, null);
        var _ = vk.instance.address();
        assertDead("vkDestroyFence", () -> vkGetFenceStatus(vk.device, fence));

        // Another library creates one, most likely with the same value.
        try (MemoryStack stack = stackPush()) {
            long info = VkFenceCreateInfo.calloc(stack).sType$Default().address();
            PointerBuffer foreign = stack.callocPointer(1);
            long create = vk.device.getCapabilities().vkCreateFence;
            assertEquals(VK_SUCCESS, (int) Downcall.call(create, vk.device.address(), info, 0, foreign.address()));
            assertDoesNotThrow(() -> HandleTable.check("VkFence", vk.device.domain, fence, "fence"));
            assertEquals(VK_NOT_READY, vkGetFenceStatus(vk.device, foreign.get(0)));
            vkDestroyFence(vk.device, foreign.get(0), null);
        }
    }

    /** The test driver has no surface to present to, so the swapchain is made up. */
    @Test
    void aSwapchainOwnsItsImages() {
        Domain domain = vk.device.domain;
        var _ = HandleTable.created("VkSwapchainKHR", domain, 1, "vkCreateSwapchainKHR");
        try (MemoryStack stack = stackPush()) {
            Creations.swapchainImages(
                    vk.device,
                    VK_SUCCESS,
                    1,
                    MemoryUtil.memAddress(stack.ints(1)),
                    MemoryUtil.memAddress(stack.longs(2)));
        }
        assertDoesNotThrow(() -> HandleTable.check("VkImage", domain, 2, "image"));
        assertDead("Remove this call", () -> vkDestroyImage(vk.device, 2, null));

        Ownership.finish(HandleTable.release("VkSwapchainKHR", domain, 1, "vkDestroySwapchainKHR", "swapchain"));
        assertDead(
                "vkDestroySwapchainKHR",
                () -> vkGetImageMemoryRequirements(vk.device, 2, VkMemoryRequirements.create()));
    }

    /** The test driver never defers, so the results are made up. */
    @Test
    void aDeferredCallsArgumentsAreNeededUntilItIsComplete() {
        String kind = "VkDeferredOperationKHR";
        var _ = HandleTable.created(kind, vk.device.domain, 1, "vkCreateDeferredOperationKHR");
        Executable join = () -> HandleTable.check(kind, vk.device.domain, 1, "operation");
        inPoppedFrame(stack -> {
            Deferrals.hold(vk.device, 1, VK_OPERATION_DEFERRED_KHR, stack.longs(0), null);
            Deferrals.letGoIf(true, vk.device, 1);
        });
        assertDoesNotThrow(join);

        inPoppedFrame(stack -> Deferrals.hold(vk.device, 1, VK_OPERATION_DEFERRED_KHR, stack.longs(0)));
        assertDead("popped", join);

        var infos = VkRayTracingPipelineCreateInfoKHR.create(1);
        assertRefused(
                IllegalArgumentException.class,
                "Java array",
                () -> vkCreateRayTracingPipelinesKHR(vk.device, 2, VK_NULL_HANDLE, infos, null, new long[1]));
    }
}
