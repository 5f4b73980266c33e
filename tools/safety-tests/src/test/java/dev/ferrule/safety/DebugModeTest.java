package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Continue;
import static dev.ferrule.llvm.ClangIndex.clang_createIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeIndex;
import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memRealloc;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static dev.ferrule.vulkan.VK11.vkEnumerateInstanceVersion;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.llvm.CXCursorVisitorI;
import dev.ferrule.llvm.util.TranslationUnit;
import dev.ferrule.system.MemoryDebug;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.vulkan.VkExtent2D;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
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

    private static long createHere() {
        return clang_createIndex(false, false);
    }

    private static void releaseHere(long index) {
        clang_disposeIndex(index);
    }

    @Test
    void anObjectIsALeakUntilItsReleaseAndThenSaysWhereBothHappened() {
        long index = createHere();
        assertEquals(1, leaksOf("createHere").size());

        releaseHere(index);

        assertEquals(List.of(), leaksOf("createHere"));
        assertDead(() -> clang_disposeIndex(index), "clang_disposeIndex", "createHere", "releaseHere");
    }

    @Test
    void whatAHelpersOwnThreadMakesIsTracedToTheCaller() {
        String here = "whatAHelpersOwnThreadMakes";
        var _ = ShaderCompiler.create().compile("a.comp", "#version 450\nvoid main() {}");
        assertEquals(List.of(), leaksOf(here));

        try (var _ = TranslationUnit.parseText("a.c", "int a;")) {
            assertTrue(leaksOf(here).stream().anyMatch(leak -> leak.contains("A CXTranslationUnit")));
        }
        assertEquals(List.of(), leaksOf(here));
    }

    @ParameterizedTest
    @EnumSource
    void nioBufferDiesWithItsMemory(Lifetime.Kind kind) {
        IntBuffer buffer = Lifetime.ended(
                kind, memory -> memory.bytes(16).order(ByteOrder.nativeOrder()).asIntBuffer());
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
