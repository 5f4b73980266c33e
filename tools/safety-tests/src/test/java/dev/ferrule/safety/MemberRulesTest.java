package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.*;
import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.*;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Counts, unset memory, refused writes and raw writes. */
class MemberRulesTest {
    private static void createLayout(VkPipelineLayoutCreateInfo info) {
        long[] layout = new long[1];
        vkCreatePipelineLayout(Gpu.DEVICE, info, null, layout);
        vkDestroyPipelineLayout(Gpu.DEVICE, layout[0], null);
    }

    @Test
    void countAboveItsArrayIsRefusedByTheCallAndTheGetter() {
        try (MemoryStack stack = stackPush()) {
            for (VkPipelineLayoutCreateInfo info :
                    List.of(VkPipelineLayoutCreateInfo.calloc(stack), VkPipelineLayoutCreateInfo.create())) {
                info.pSetLayouts(stack.longs(0)).setLayoutCount(2);

                assertRefused(IllegalArgumentException.class, () -> createLayout(info), "pSetLayouts", "8 bytes", "16");
                assertRefused(IllegalArgumentException.class, info::pSetLayouts, "pSetLayouts");
                assertRefused(
                        IllegalArgumentException.class,
                        VkPipelineLayoutCreateInfo.create().set(info)::pSetLayouts,
                        "pSetLayouts");
            }
        }
    }

    @Test
    void countMayPassTheLimitButNotTheCapacity() {
        VkPipelineViewportStateCreateInfo state = VkPipelineViewportStateCreateInfo.create()
                .pViewports(VkViewport.create(3).limit(1));

        assertEquals(3, state.viewportCount(3).pViewports().remaining());
        assertThrows(IllegalArgumentException.class, state.viewportCount(4)::pViewports);
    }

    @Test
    void mallocLeavesNoGarbagePointer() {
        try (MemoryStack stack = stackPush()) {
            memSet(stack.malloc(4096), 0x41);
        }
        try (MemoryStack stack = stackPush()) {
            Gpu.createAndDestroy(VkInstanceCreateInfo.malloc(stack));

            assertEquals(
                    0,
                    VkComputePipelineCreateInfo.malloc(2, stack).get(1).stage().pNext());
            assertEquals(0, stack.mallocPointer(3).get(2));
        }
        PointerBuffer grown = memRealloc(memAllocPointer(1), 300);
        assertEquals(PointerBuffer.allocateDirect(300), grown);
        grown.free();
    }

    @Test
    void nameWithoutItsNulIsRefusedInAnArray() {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer name = stack.UTF8("VK_EXT_debug_utils!", false).slice(0, 18);
            VkInstanceCreateInfo info =
                    VkInstanceCreateInfo.calloc(stack).ppEnabledExtensionNames(stack.pointers(name));

            assertRefused(
                    IllegalArgumentException.class,
                    () -> Gpu.createAndDestroy(info),
                    "ppEnabledExtensionNames[0]",
                    "NUL");
        }
    }

    @Test
    void setWritesNothingIfItRefusesAMember() {
        ByteBuffer freed = memUTF8("engine");
        memFree(freed);
        VkApplicationInfo info = VkApplicationInfo.create();

        assertDead(() -> info.set(0, 0, null, 5, freed, 6, 7), "pEngineName");

        assertEquals(ByteBuffer.allocate(VkApplicationInfo.SIZEOF), memByteBuffer(info));
    }

    @Test
    void memberThatARawWriteHasSetAgainIsAccepted() {
        VkApplicationInfo kept = VkApplicationInfo.create();
        try (MemoryStack stack = stackPush()) {
            kept.pApplicationName(stack.UTF8("one")).pEngineName(stack.UTF8("uno"));
        }
        try (MemoryStack stack = stackPush()) {
            VkApplicationInfo.npApplicationName(kept.address(), stack.UTF8("two"));
            assertEquals("two", kept.pApplicationNameString());
            assertDead(kept::pEngineNameString, "popped");

            memPutAddress(kept.address() + VkApplicationInfo.PENGINENAME, memAddress(stack.UTF8("dos")));
            Gpu.createAndDestroy(VkInstanceCreateInfo.calloc(stack).pApplicationInfo(kept));
        }
    }

    @Test
    void targetInTheOwnFrameReplacesADeadOneAtTheSameAddress() {
        try (MemoryStack stack = stackPush()) {
            VkApplicationInfo info = VkApplicationInfo.calloc(stack);
            try (MemoryStack inner = stackPush()) {
                info.pEngineName(inner.UTF8("one"));
            }

            assertEquals("two", info.pEngineName(stack.UTF8("two")).pEngineNameString());
        }
    }

    @Test
    void copyOfAStackStructStillDiesWithItsTargets() {
        VkInstanceCreateInfo.Buffer copies = VkInstanceCreateInfo.create(2);
        try (MemoryStack stack = stackPush()) {
            VkInstanceCreateInfo.Buffer original =
                    VkInstanceCreateInfo.calloc(1, stack).pApplicationInfo(VkApplicationInfo.calloc(stack));
            copies.put(original.get(0)).put(original).flip();
        }

        copies.forEach(copy -> assertDead(() -> Gpu.createAndDestroy(copy), "pApplicationInfo", "popped"));
    }

    @Test
    void linksFollowTheirArrayAsItGrows() {
        List<ByteBuffer> names = new ArrayList<>();
        PointerBuffer pointers = memAllocPointer(0);
        for (int i = 0; i < 1_200; i++) {
            names.add(memUTF8("name " + i));
            pointers = memRealloc(pointers, i + 1).put(i, names.getLast());
        }
        PointerBuffer all = pointers;
        for (int i = 0; i < names.size(); i++) {
            int index = i;
            assertEquals("name " + i, all.getStringUTF8(i));
            memFree(names.get(i));
            assertDead(() -> all.getStringUTF8(index), "freed");
        }
        all.free();
    }

    @Test
    void bufferWhoseStructsPointIntoItIsCollected() {
        ByteBuffer block = BufferUtils.createByteBuffer(1024);
        WeakReference<ByteBuffer> watched = new WeakReference<>(block);
        new VkInstanceCreateInfo(block)
                .pApplicationInfo(new VkApplicationInfo(block.slice(256, 256))
                        .pEngineName(block.slice(512, 8).put(0, (byte) 'a')));
        System.gc();
        assertEquals("a", new VkInstanceCreateInfo(block).pApplicationInfo().pEngineNameString());

        block = null;
        System.gc();

        assertNull(watched.get());
    }

    @Test
    void popLetsGoOfCollectedTargets() {
        ByteBuffer name = BufferUtils.createByteBuffer(8);
        WeakReference<ByteBuffer> watched = new WeakReference<>(name);
        try (MemoryStack stack = stackPush()) {
            VkApplicationInfo.calloc(stack).pEngineName(name);
            name = null;
            System.gc();
            assertNotNull(watched.get());
        }
        System.gc();

        assertNull(watched.get());
    }
}
