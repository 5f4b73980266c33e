package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.memRealloc;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.system.MemoryUtil.nmemCallocChecked;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compilation_status_success;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compute_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_compilation_status;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_release;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static dev.ferrule.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static dev.ferrule.vulkan.VK10.VK_FALSE;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.VK10.vkCreateBuffer;
import static dev.ferrule.vulkan.VK10.vkCreatePipelineLayout;
import static dev.ferrule.vulkan.VK10.vkDestroyBuffer;
import static dev.ferrule.vulkan.VK10.vkDestroyPipelineLayout;
import static dev.ferrule.vulkan.VK10.vkEnumeratePhysicalDevices;
import static dev.ferrule.vulkan.VK10.vkGetDeviceQueue;
import static dev.ferrule.vulkan.VK10.vkGetInstanceProcAddr;
import static dev.ferrule.vulkan.VK10.vkQueueWaitIdle;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.ShadercIncludeResolve;
import dev.ferrule.util.shaderc.ShadercIncludeResult;
import dev.ferrule.util.shaderc.ShadercIncludeResultRelease;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkBufferCreateInfo;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackEXT;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceMultiviewFeatures;
import dev.ferrule.vulkan.VkPipelineLayoutCreateInfo;
import dev.ferrule.vulkan.VkQueue;
import dev.ferrule.vulkan.util.Handles;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Correct LWJGL code raises no false alarm. */
class IdiomsTest {
    @ParameterizedTest
    @EnumSource
    void structIsReusedWithNewTargets(Lifetime.Kind kind) {
        try (VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc().sType$Default()) {
            for (int round = 0; round < 2; round++) {
                try (Lifetime target = new Lifetime(kind)) {
                    info.pApplicationInfo(target.application().pEngineName(target.bytes(1)));

                    assertDoesNotThrow(() -> Gpu.createAndDestroy(info));
                }
            }
        }
    }

    @Test
    void deadTargetIsForgottenOnceTheMemberIsOverwritten() {
        List<Consumer<VkApplicationInfo>> resets = List.of(
                application -> application.pEngineName(null),
                VkApplicationInfo::clear,
                application -> memSet(application, 0),
                application -> application.set(VkApplicationInfo.create()),
                application -> memPutAddress(application.address() + VkApplicationInfo.PENGINENAME, NULL));
        for (Consumer<VkApplicationInfo> reset : resets) {
            VkApplicationInfo application = Lifetime.ended(
                    Lifetime.Kind.HEAP, target -> VkApplicationInfo.create().pEngineName(target.bytes(1)));

            reset.accept(application);

            assertNull(application.pEngineNameString());
        }
    }

    @Test
    void rawAddressReplacesADeadTargetThatHadTheSameOne() {
        VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.create().sType$Default();
        try (MemoryStack stack = stackPush()) {
            features.pNext(VkPhysicalDeviceMultiviewFeatures.calloc(stack).sType$Default());
        }
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceMultiviewFeatures multiview =
                    VkPhysicalDeviceMultiviewFeatures.calloc(stack).sType$Default();
            assertEquals(multiview.address(), features.pNext());

            vkGetPhysicalDeviceFeatures2(Gpu.PHYSICAL, features.pNext(multiview.address()));

            assertTrue(multiview.multiview());
        }
    }

    @Test
    void staleMemberThatTheCallIgnores() {
        VkBufferCreateInfo exclusive =
                VkBufferCreateInfo.create().sType$Default().size(16).usage(VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
        VkPipelineLayoutCreateInfo emptied = VkPipelineLayoutCreateInfo.create().sType$Default();
        try (MemoryStack stack = stackPush()) {
            exclusive.queueFamilyIndexCount(2).pQueueFamilyIndices(stack.ints(0, 1));
            emptied.pSetLayouts(stack.longs(1)).setLayoutCount(0);
        }

        vkDestroyBuffer(Gpu.DEVICE, Handles.create(out -> vkCreateBuffer(Gpu.DEVICE, exclusive, null, out)), null);
        vkDestroyPipelineLayout(
                Gpu.DEVICE, Handles.create(out -> vkCreatePipelineLayout(Gpu.DEVICE, emptied, null, out)), null);

        assertDead(exclusive::pQueueFamilyIndices, "popped");
    }

    @Test
    void deadPointerPastTheLimitOrInAnOutputIsNotRead() {
        PointerBuffer pointers = PointerBuffer.allocateDirect(2);
        Lifetime.ended(
                Lifetime.Kind.HEAP, target -> pointers.put(0, target.bytes(1)).put(1, target.bytes(1)));

        assertEquals(VK_SUCCESS, vkEnumeratePhysicalDevices(Gpu.INSTANCE, new int[] {2}, pointers));

        try (MemoryStack stack = stackPush()) {
            pointers.put(stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME)).flip();
            Gpu.createAndDestroy(
                    VkInstanceCreateInfo.calloc(stack).sType$Default().ppEnabledExtensionNames(pointers));
        }
    }

    @Test
    void viewOfARawAddressFreesIt() {
        long fromC = nmemCallocChecked(2, VkExtent2D.SIZEOF);
        long leftBehind = VkExtent2D.calloc().address();

        assertDoesNotThrow(VkExtent2D.create(fromC, 2).position(1)::free);
        assertDoesNotThrow(VkExtent2D.create(leftBehind)::free);
    }

    @Test
    void whatIsReadBackFromAMemberFreesTheOriginal() {
        ByteBuffer name = memUTF8("name");
        PointerBuffer layers = memAllocPointer(4).put(memUTF8("layer")).flip();
        VkApplicationInfo application = VkApplicationInfo.calloc().pEngineName(name);
        VkInstanceCreateInfo info =
                VkInstanceCreateInfo.calloc().pApplicationInfo(application).ppEnabledLayerNames(layers);

        memFree(info.pApplicationInfo().pEngineName());
        info.pApplicationInfo().free();
        nmemFree(info.ppEnabledLayerNames().get(0));
        memFree(info.ppEnabledLayerNames());
        info.free();

        assertDead(() -> memFree(name), "freed");
        assertDead(application::free, "freed");
        assertDead(layers::free, "freed");
    }

    @Test
    void callbackReadBackFromAMemberIsTheSameOne() {
        VkDebugUtilsMessengerCallbackEXT callback =
                VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> VK_FALSE);
        VkDebugUtilsMessengerCreateInfoEXT info =
                VkDebugUtilsMessengerCreateInfoEXT.create().pfnUserCallback(callback);

        assertSame(
                callback,
                VkDebugUtilsMessengerCreateInfoEXT.create(info.address()).pfnUserCallback());
        info.pfnUserCallback().free();

        assertDead(callback::address, "freed");
    }

    static void freeIncludeResult(long user, long address) {
        ShadercIncludeResult result = ShadercIncludeResult.create(address);
        memFree(result.source_name());
        memFree(result.content());
        result.free();
    }

    @Test
    void includeResultIsFreedThroughTheAddressThatCReturns() {
        List<ByteBuffer> names = new ArrayList<>();
        long compiler = shaderc_compiler_initialize();
        long options = shaderc_compile_options_initialize();
        try (ShadercIncludeResolve resolve = ShadercIncludeResolve.create((user, requested, type, requester, depth) -> {
                    names.add(memUTF8("main.glsl", false));
                    return ShadercIncludeResult.calloc()
                            .source_name(names.getLast())
                            .content(memUTF8("void main() {}", false))
                            .address();
                });
                ShadercIncludeResultRelease release =
                        ShadercIncludeResultRelease.create(IdiomsTest::freeIncludeResult)) {
            shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);
            long result = shaderc_compile_into_spv(
                    compiler,
                    "#version 450\n#include \"main.glsl\"\n",
                    shaderc_compute_shader,
                    "a.comp",
                    "main",
                    options);

            assertEquals(shaderc_compilation_status_success, shaderc_result_get_compilation_status(result));
            assertDead(() -> memFree(names.getFirst()), "freed");
            shaderc_result_release(result);
        }
        shaderc_compile_options_release(options);
        shaderc_compiler_release(compiler);
    }

    @Test
    void stackWithNoFramePushedAndSetPointer() {
        MemoryStack stack = stackGet();
        int pointer = stack.getPointer();
        VkApplicationInfo application =
                VkApplicationInfo.calloc(stack).sType$Default().pEngineName(stack.UTF8("engine"));

        try (MemoryStack frame = stackPush()) {
            Gpu.createAndDestroy(
                    VkInstanceCreateInfo.calloc(frame).sType$Default().pApplicationInfo(application));
        }

        assertEquals("engine", application.pEngineNameString());
        stack.setPointer(pointer);
    }

    @Test
    void stackOverTheUsersOwnBuffer() {
        ByteBuffer buffer = memAlloc(1024);
        try (MemoryStack own = MemoryStack.create(buffer).push();
                MemoryStack stack = stackPush()) {
            VkApplicationInfo application =
                    VkApplicationInfo.calloc(stack).sType$Default().pEngineName(own.UTF8("engine"));

            Gpu.createAndDestroy(
                    VkInstanceCreateInfo.calloc(own).sType$Default().pApplicationInfo(application));
        }
        assertDoesNotThrow(() -> memFree(buffer));
    }

    @Test
    void reallocatedListKeepsItsTargets() {
        ByteBuffer name = memUTF8("first");
        PointerBuffer names = memRealloc(memAllocPointer(1).put(name), 100);

        assertEquals(List.of(1, "first"), List.of(names.position(), names.getStringUTF8(0)));
        memFree(name);
        assertDead(() -> names.getStringUTF8(0), "freed");
        names.free();
    }

    @Test
    void collectedTargetsLiveAsLongAsACopyOfTheirHolder() {
        ByteBuffer name = BufferUtils.createByteBuffer(8);
        memUTF8("engine", true, name);
        WeakReference<ByteBuffer> watched = new WeakReference<>(name);
        try (VkInstanceCreateInfo copy = VkInstanceCreateInfo.calloc()
                .set(VkInstanceCreateInfo.create()
                        .pApplicationInfo(VkApplicationInfo.create().pEngineName(name)))) {
            name = null;

            System.gc();

            assertNotNull(watched.get());
            assertEquals("engine", copy.pApplicationInfo().pEngineNameString());
        }
    }

    @Test
    void handleOutlivesTheFrameThatReceivedIt() {
        VkQueue queue;
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            vkGetDeviceQueue(Gpu.DEVICE, 0, 0, out);
            queue = new VkQueue(out.get(0), Gpu.DEVICE);
        }

        assertEquals(VK_SUCCESS, vkQueueWaitIdle(queue));
    }

    @Test
    void readOnlyBufferIsAcceptedWhereCOnlyReads() {
        try (MemoryStack stack = stackPush()) {
            assertNotEquals(
                    NULL,
                    vkGetInstanceProcAddr(
                            Gpu.INSTANCE, stack.UTF8("vkCreateDevice").asReadOnlyBuffer()));
            Gpu.createAndDestroy(new VkInstanceCreateInfo(
                    memByteBuffer(VkInstanceCreateInfo.calloc(stack).sType$Default())
                            .asReadOnlyBuffer()));
        }
    }
}
