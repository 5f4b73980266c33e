package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.clang_parseTranslationUnit;
import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memCallocFloat;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memRealloc;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.vulkan.VK10.VK_FALSE;
import static dev.ferrule.vulkan.VK10.vkCreateComputePipelines;
import static dev.ferrule.vulkan.VK10.vkCreatePipelineCache;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.GLSLang;
import dev.ferrule.util.shaderc.GLSLangInput;
import dev.ferrule.util.shaderc.GLSLangResource;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkComputePipelineCreateInfo;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkDeviceQueueCreateInfo;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice16BitStorageFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceMultiviewFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceProtectedMemoryFeatures;
import dev.ferrule.vulkan.VkPipelineCacheCreateInfo;
import dev.ferrule.vulkan.VkPipelineCacheHeaderVersionOne;
import dev.ferrule.vulkan.VkPipelineShaderStageCreateInfo;
import dev.ferrule.vulkan.util.Handles;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A call refuses a live struct that leads to dead memory. */
class DeadTargetTest {
    static Stream<Arguments> holdersAndTargets() {
        return Stream.of(Lifetime.Kind.values())
                .flatMap(holder -> Stream.of(Lifetime.Kind.values()).map(target -> Arguments.of(holder, target)));
    }

    @ParameterizedTest
    @MethodSource("holdersAndTargets")
    void structMember(Lifetime.Kind holderKind, Lifetime.Kind targetKind) {
        try (Lifetime holder = new Lifetime(holderKind)) {
            VkInstanceCreateInfo info = holder.instanceInfo();
            Lifetime.ended(targetKind, target -> info.pApplicationInfo(target.application()));

            assertDead(() -> Gpu.createAndDestroy(info), "VkInstanceCreateInfo.pApplicationInfo", targetKind.cause);
            assertDead(info::pApplicationInfo, "VkInstanceCreateInfo.pApplicationInfo", targetKind.cause);
            assertDead(
                    () -> Gpu.createAndDestroy(
                            VkInstanceCreateInfo.calloc(stackGet()).set(info)),
                    "pApplicationInfo");
            assertDead(
                    () -> Gpu.createAndDestroy(
                            VkInstanceCreateInfo.create(2).put(1, info).get(1)),
                    "pApplicationInfo");
        }
    }

    @ParameterizedTest
    @MethodSource("holdersAndTargets")
    void textTwoPointersAway(Lifetime.Kind holderKind, Lifetime.Kind targetKind) {
        try (Lifetime holder = new Lifetime(holderKind)) {
            VkApplicationInfo application = holder.application();
            VkInstanceCreateInfo info = holder.instanceInfo().pApplicationInfo(application);
            Lifetime.ended(targetKind, target -> application.pEngineName(target.bytes(1)));

            assertDead(() -> Gpu.createAndDestroy(info), "VkApplicationInfo.pEngineName", targetKind.cause);
            assertDead(application::pEngineNameString, "VkApplicationInfo.pEngineName");
        }
    }

    @ParameterizedTest
    @MethodSource("holdersAndTargets")
    void elementOfAListOfNames(Lifetime.Kind holderKind, Lifetime.Kind targetKind) {
        try (Lifetime holder = new Lifetime(holderKind)) {
            PointerBuffer names = PointerBuffer.create(holder.bytes(16)).put(0, holder.bytes(1));
            VkInstanceCreateInfo info = holder.instanceInfo().ppEnabledLayerNames(names);
            Lifetime.ended(targetKind, target -> names.put(1, target.bytes(1)));

            assertDead(() -> Gpu.createAndDestroy(info), "ppEnabledLayerNames[1]", targetKind.cause);
        }
    }

    @Test
    void linkFarDownAChain() {
        VkPhysicalDeviceMultiviewFeatures last =
                VkPhysicalDeviceMultiviewFeatures.calloc().sType$Default();
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.calloc(stack)
                    .sType$Default()
                    .pNext(last)
                    .pNext(VkPhysicalDevice16BitStorageFeatures.calloc(stack).sType$Default())
                    .pNext(VkPhysicalDeviceProtectedMemoryFeatures.create().sType$Default());
            vkGetPhysicalDeviceFeatures2(Gpu.PHYSICAL, features);
            assertTrue(last.multiview());

            last.free();

            assertDead(
                    () -> vkGetPhysicalDeviceFeatures2(Gpu.PHYSICAL, features),
                    "VkPhysicalDeviceFeatures2.pNext.pNext.pNext",
                    "freed");
        }
    }

    @Test
    void memberOfANestedStructInALaterElement() {
        VkComputePipelineCreateInfo.Buffer pipelines = VkComputePipelineCreateInfo.create(2);
        try (MemoryStack stack = stackPush()) {
            pipelines.get(0).stage().module(1).pName(BufferUtils.createByteBuffer(1));
            pipelines
                    .get(1)
                    .stage(VkPipelineShaderStageCreateInfo.calloc(stack)
                            .module(1)
                            .pName(stack.UTF8("main")));
        }

        assertDead(() -> vkCreateComputePipelines(Gpu.DEVICE, NULL, pipelines, null, new long[2]), "pName", "popped");
    }

    @Test
    void bytesOfAFreedStruct() {
        VkPipelineCacheHeaderVersionOne header = VkPipelineCacheHeaderVersionOne.calloc();
        VkPipelineCacheCreateInfo info =
                VkPipelineCacheCreateInfo.create().sType$Default().pInitialData(memByteBuffer(header));

        header.free();

        assertDead(() -> vkCreatePipelineCache(Gpu.DEVICE, info, null, new long[1]), "pInitialData", "freed");
    }

    @Test
    void bufferThatWasReallocated() {
        FloatBuffer priorities = memCallocFloat(1);
        VkDeviceCreateInfo info = VkDeviceCreateInfo.create()
                .sType$Default()
                .pQueueCreateInfos(
                        VkDeviceQueueCreateInfo.create(1).sType$Default().pQueuePriorities(priorities));

        memFree(memRealloc(priorities, 2));

        assertDead(() -> Handles.createDevice(Gpu.PHYSICAL, info), "pQueuePriorities", "freed");
    }

    @Test
    void freedCallback() {
        VkDebugUtilsMessengerCreateInfoEXT messenger = VkDebugUtilsMessengerCreateInfoEXT.create()
                .sType$Default()
                .pfnUserCallback((severity, types, data, user) -> VK_FALSE);
        VkInstanceCreateInfo info =
                VkInstanceCreateInfo.create().sType$Default().pNext(messenger);

        messenger.pfnUserCallback().free();

        assertDead(() -> Gpu.createAndDestroy(info), "pfnUserCallback", "freed");
        assertDead(messenger::pfnUserCallback, "pfnUserCallback", "freed");
    }

    @Test
    void textOfClangsFilesAndArguments() {
        try (ParsedC parsed = new ParsedC("");
                MemoryStack stack = stackPush()) {
            ByteBuffer text = memUTF8("-w");
            CXUnsavedFile.Buffer files =
                    CXUnsavedFile.calloc(1, stack).Filename(stack.UTF8("b.c")).Contents(text);
            PointerBuffer arguments = stack.pointers(text);

            memFree(text);

            assertDead(
                    () -> clang_parseTranslationUnit(parsed.index, "b.c", null, files, 0),
                    "CXUnsavedFile.Contents",
                    "freed");
            assertDead(
                    () -> clang_parseTranslationUnit(parsed.index, "b.c", arguments, null, 0),
                    "command_line_args[0]",
                    "freed");
        }
    }

    @Test
    void sourceOfAGlslangInput() {
        GLSLangInput input = GLSLangInput.create().resource(GLSLangResource.create());
        Lifetime.ended(Lifetime.Kind.STACK, target -> input.code(target.bytes(1)));

        assertDead(() -> GLSLang.glslang_shader_create(input), "GLSLangInput.code", "popped");
    }
}
