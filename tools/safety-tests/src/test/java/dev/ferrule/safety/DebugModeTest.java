package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Continue;
import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memRealloc;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static dev.ferrule.vulkan.VK10.VK_FORMAT_R8_UNORM;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static dev.ferrule.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static dev.ferrule.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static dev.ferrule.vulkan.VK10.vkCreateImage;
import static dev.ferrule.vulkan.VK10.vkCreatePipelineLayout;
import static dev.ferrule.vulkan.VK10.vkDestroyImage;
import static dev.ferrule.vulkan.VK11.vkEnumerateInstanceVersion;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.llvm.CXCursorVisitorI;
import dev.ferrule.system.MemoryDebug;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkImageCreateInfo;
import dev.ferrule.vulkan.VkPipelineLayoutCreateInfo;
import dev.ferrule.vulkan.util.Handles;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What only {@code -Dferrule.debug=true} catches. */
@Tag("debug")
class DebugModeTest {
    /** Other tests in this JVM may have left theirs. */
    private static List<String> leaksOf(String method) {
        return MemoryDebug.leaks().stream()
                .filter(leak -> leak.contains("DebugModeTest." + method))
                .toList();
    }

    private static VkExtent2D allocateHere() {
        return VkExtent2D.calloc();
    }

    private static void freeHere(VkExtent2D size) {
        size.free();
    }

    @Test
    void messageSaysWhereTheMemoryWasAllocatedAndFreed() {
        VkExtent2D size = allocateHere();
        freeHere(size);

        assertDead(size::width, "allocateHere", "freeHere");
        assertDead(size::free, "allocateHere", "freeHere");
    }

    @ParameterizedTest
    @EnumSource
    void nioBufferDiesWithItsMemory(Lifetime.Kind kind) {
        IntBuffer buffer = Lifetime.ended(kind, memory -> memory.bytes(16).asIntBuffer());
        ByteBuffer ofStruct = Lifetime.ended(kind, memory -> memByteBuffer(memory.application()));

        assertThrows(IllegalStateException.class, buffer::get);
        assertThrows(IllegalStateException.class, ofStruct::get);
        assertDead(() -> vkEnumerateInstanceVersion(buffer), "IntBuffer", kind.cause);
    }

    @Test
    void viewDiesWhenItsAddressIsFreed() {
        VkExtent2D byAddress = VkExtent2D.calloc();
        VkExtent2D.Buffer byRawView = VkExtent2D.calloc(2);

        nmemFree(byAddress.address());
        VkExtent2D.create(byRawView.address()).free();

        assertDead(byAddress::width, "freed");
        assertDead(byRawView::free, "freed");
        assertEquals(List.of(), leaksOf("viewDiesWhenItsAddressIsFreed"));
    }

    @Test
    void countLargerThanItsArray() {
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(0))
                    .setLayoutCount(2);

            assertRefused(
                    IllegalArgumentException.class,
                    () -> vkCreatePipelineLayout(Gpu.DEVICE, info, null, new long[1]),
                    "pSetLayouts",
                    "count is 2");
            assertThrows(IllegalArgumentException.class, info::pSetLayouts);
        }
    }

    @Test
    void deadMemberThatMayBeIgnoredWarnsOnce() {
        VkImageCreateInfo info = VkImageCreateInfo.create()
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(VK_FORMAT_R8_UNORM)
                .extent(extent -> extent.set(1, 1, 1))
                .mipLevels(1)
                .arrayLayers(1)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .usage(VK_IMAGE_USAGE_SAMPLED_BIT);
        try (MemoryStack stack = stackPush()) {
            info.queueFamilyIndexCount(1).pQueueFamilyIndices(stack.ints(0));
        }
        ByteArrayOutputStream warnings = new ByteArrayOutputStream();
        PrintStream original = System.err;
        System.setErr(new PrintStream(warnings, true, UTF_8));
        try {
            for (int call = 0; call < 2; call++) {
                vkDestroyImage(Gpu.DEVICE, Handles.create(out -> vkCreateImage(Gpu.DEVICE, info, null, out)), null);
            }
        } finally {
            System.setErr(original);
        }

        assertEquals(
                1,
                warnings.toString(UTF_8)
                        .lines()
                        .filter(line -> line.contains("VkImageCreateInfo.pQueueFamilyIndices"))
                        .count());
    }

    @Test
    void stackRefusesToAllocateForAnotherThread() {
        MemoryStack stack = stackGet();

        CompletableFuture.runAsync(
                        () -> assertDead(() -> VkExtent2D.malloc(stack), "another thread"), Thread::startVirtualThread)
                .join();
    }

    @Test
    void leaksAreListedUntilTheyAreReleased() {
        ByteBuffer buffer = memRealloc(memAlloc(1), 2);
        try (MemoryStack _ = stackPush();
                VkExtent2D _ = VkExtent2D.malloc();
                CXCursorVisitor _ = CXCursorVisitor.create((cursor, parent, data) -> 0)) {
            VkExtent2D.create().width(1);

            assertEquals(4, leaksOf("leaksAreListed").size());
        }
        memFree(buffer);

        assertEquals(List.of(), leaksOf("leaksAreListed"));
    }

    @Test
    void bareLambdaIsNoLeakEvenIfTheCallThrows() {
        try (ParsedC parsed = new ParsedC("int a;")) {
            clang_visitChildren(parsed.root, (cursor, parent, data) -> CXChildVisit_Continue, NULL);
            CXCursorVisitorI failing = (cursor, parent, data) -> Integer.parseInt(ParsedC.nameOf(cursor));
            assertThrows(NumberFormatException.class, () -> clang_visitChildren(parsed.root, failing, NULL));
        }

        assertEquals(List.of(), leaksOf(""));
    }
}
