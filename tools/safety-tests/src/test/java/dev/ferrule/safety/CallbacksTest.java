package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Continue;
import static dev.ferrule.llvm.ClangIndex.clang_executeOnThread;
import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_0;
import static dev.ferrule.util.shaderc.SPV.spvBinaryParse;
import static dev.ferrule.util.shaderc.SPV.spvContextCreate;
import static dev.ferrule.util.shaderc.SPV.spvContextDestroy;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_include_callbacks;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compute_shader;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
import static dev.ferrule.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static dev.ferrule.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static dev.ferrule.vulkan.EXTDebugUtils.vkSubmitDebugUtilsMessageEXT;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_1_0;
import static dev.ferrule.vulkan.VK10.vkDestroyInstance;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXCursorVisitorI;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.SPVParsedInstructionFnI;
import dev.ferrule.util.shaderc.ShadercIncludeResolve;
import dev.ferrule.util.shaderc.ShadercIncludeResultRelease;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCallbackEXT;
import dev.ferrule.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import dev.ferrule.vulkan.VkInstance;
import dev.ferrule.vulkan.util.Handles;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Callbacks from the real libraries. */
class CallbacksTest {
    private final ParsedC parsed = new ParsedC("struct point { int x, y; }; int first; int second;");

    @AfterEach
    void dispose() {
        parsed.close();
    }

    private static int raise(RuntimeException failure) {
        throw failure;
    }

    @Test
    void lentStructDiesWhenTheCallbackReturnsButItsCopyLives() {
        List<CXCursor> lent = new ArrayList<>();
        List<PointerBuffer> members = new ArrayList<>();
        CXCursor.Buffer copies = CXCursor.create(3);

        clang_visitChildren(
                parsed.root,
                (cursor, parent, data) -> {
                    lent.forEach(earlier -> assertDead(earlier::kind, "CXCursor"));
                    assertDead(cursor::free, "CXCursor", "lent");
                    lent.add(cursor);
                    members.add(parent.data());
                    copies.put(cursor);
                    return CXChildVisit_Continue;
                },
                NULL);

        assertEquals(
                List.of("point", "first", "second"),
                copies.flip().stream().map(ParsedC::nameOf).toList());
        assertDead(() -> ParsedC.nameOf(lent.getLast()), "CXCursor", "lent to a callback", "Copy it");
        assertDead(() -> copies.put(0, lent.getLast()), "lent to a callback");
        assertDead(members.getLast()::get, "lent to a callback");
    }

    @Test
    void visitorsNestAndTheOuterCursorStaysAlive() {
        List<String> fields = new ArrayList<>();

        clang_visitChildren(
                parsed.root,
                (outer, root, data) -> {
                    clang_visitChildren(
                            outer,
                            (inner, parent, _) -> {
                                fields.add(ParsedC.nameOf(outer) + "." + ParsedC.nameOf(inner));
                                return CXChildVisit_Continue;
                            },
                            NULL);
                    return CXChildVisit_Continue;
                },
                NULL);

        assertEquals(List.of("point.x", "point.y"), fields);
    }

    @Test
    void exceptionStopsEveryLevelOfAWalkAndLeavesTheStackAsItWas() {
        RuntimeException failure = new ArithmeticException();
        AtomicInteger visits = new AtomicInteger();
        int pointer = stackGet().getPointer();
        CXCursorVisitorI inner = (cursor, parent, data) -> visits.incrementAndGet() + raise(failure);
        CXCursorVisitorI outer = (cursor, parent, data) -> {
            visits.incrementAndGet();
            clang_visitChildren(cursor, inner, NULL);
            return CXChildVisit_Continue;
        };

        assertSame(
                failure, assertThrows(ArithmeticException.class, () -> clang_visitChildren(parsed.root, outer, NULL)));

        assertEquals(List.of(2, pointer), List.of(visits.get(), stackGet().getPointer()));
    }

    @Test
    void exceptionStopsTheSpirvParser() {
        long context = spvContextCreate(SPV_ENV_UNIVERSAL_1_0);
        int opNop = 1 << 16;
        AtomicInteger visits = new AtomicInteger();
        try (MemoryStack stack = stackPush()) {
            IntBuffer module = stack.ints(0x0723_0203, 0x1_0000, 0, 1, 0, opNop, opNop);
            SPVParsedInstructionFnI failing =
                    (user, instruction) -> visits.incrementAndGet() + raise(new ArithmeticException());

            assertThrows(
                    ArithmeticException.class,
                    () -> spvBinaryParse(context, NULL, module, null, failing, stack.callocPointer(1)));
        }

        assertEquals(1, visits.get());
        spvContextDestroy(context);
    }

    @Test
    void includeResolverThatThrowsOrWasFreedFailsTheCompile() {
        long compiler = shaderc_compiler_initialize();
        long options = shaderc_compile_options_initialize();
        Executable compile = () -> shaderc_compile_into_spv(
                compiler, "#version 450\n#include \"a\"\n", shaderc_compute_shader, "a.comp", "main", options);
        try (ShadercIncludeResultRelease release = ShadercIncludeResultRelease.create(IdiomsTest::freeIncludeResult)) {
            try (ShadercIncludeResolve resolve =
                    ShadercIncludeResolve.create((user, name, type, from, depth) -> raise(new ArithmeticException()))) {
                shaderc_compile_options_set_include_callbacks(options, resolve, release, NULL);

                assertThrows(ArithmeticException.class, compile);
            }

            assertDead(compile, "ShadercIncludeResolve", "freed");
        }
        shaderc_compile_options_release(options);
        shaderc_compiler_release(compiler);
    }

    @Test
    void messengersExceptionReachesTheVulkanCaller() {
        VkInstance instance =
                Handles.createInstance(VK_API_VERSION_1_0, List.of(), List.of(VK_EXT_DEBUG_UTILS_EXTENSION_NAME));
        int severity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
        int type = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
        try (MemoryStack stack = stackPush();
                VkDebugUtilsMessengerCallbackEXT callback =
                        VkDebugUtilsMessengerCallbackEXT.create((level, types, data, user) ->
                                raise(new ArithmeticException(VkDebugUtilsMessengerCallbackDataEXT.create(data)
                                        .pMessageString())))) {
            VkDebugUtilsMessengerCreateInfoEXT info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(severity)
                    .messageType(type)
                    .pfnUserCallback(callback);
            long messenger = Handles.create(out -> vkCreateDebugUtilsMessengerEXT(instance, info, null, out));
            VkDebugUtilsMessengerCallbackDataEXT message = VkDebugUtilsMessengerCallbackDataEXT.calloc(stack)
                    .sType$Default()
                    .pMessage(stack.UTF8("hello"));

            assertRefused(
                    ArithmeticException.class,
                    () -> vkSubmitDebugUtilsMessageEXT(instance, severity, type, message),
                    "hello");

            vkDestroyDebugUtilsMessengerEXT(instance, messenger, null);
        }
        vkDestroyInstance(instance, null);
    }

    @Test
    void callbackOnClangsOwnThreadMayCallClangAndItsExceptionGoesToTheHandler() {
        CompletableFuture<Throwable> handled = new CompletableFuture<>();
        Thread caller = Thread.currentThread();

        clang_executeOnThread(
                user -> {
                    assertNotSame(caller, Thread.currentThread());
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> handled.complete(failure));
                    clang_visitChildren(
                            parsed.root,
                            (cursor, parent, data) -> raise(new ArithmeticException(ParsedC.nameOf(cursor))),
                            NULL);
                },
                NULL,
                1 << 20);

        assertEquals("point", handled.getNow(null).getMessage());
    }
}
