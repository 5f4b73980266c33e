package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryUtil.memLayout;
import static dev.ferrule.system.MemoryUtil.memSegment;
import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkExtent2D;
import dev.ferrule.vulkan.VkOffset2D;
import dev.ferrule.vulkan.VkRect2D;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Structs beside {@code java.lang.foreign}, and as text. */
class InteropTest {
    @Test
    void segmentAndStructShareTheirBytes() {
        VkRect2D.Buffer rectangles = VkRect2D.create(3).position(1);
        MemorySegment segment = memSegment(rectangles);
        long height = memLayout(rectangles)
                .byteOffset(
                        MemoryLayout.PathElement.sequenceElement(1), groupElement("extent"), groupElement("height"));

        segment.set(JAVA_INT, height, 9);

        assertEquals(9, rectangles.get(2).extent().height());
        assertEquals(memLayout(rectangles).byteSize(), segment.byteSize());
    }

    @Test
    void segmentOfAnArenaStructDiesWithTheArena() {
        MemorySegment segment;
        try (Arena arena = Arena.ofConfined()) {
            segment = memSegment(VkExtent2D.calloc(arena));
        }

        assertThrows(IllegalStateException.class, () -> segment.get(JAVA_INT, 0));
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker") // another thread closes it
    void sharedArenaEndsItsStructsFromAnyThread() {
        Arena arena = Arena.ofShared();
        VkExtent2D size = VkExtent2D.calloc(arena);

        CompletableFuture.runAsync(arena::close).join();

        assertDead(size::width, "Arena");
        assertThrows(IllegalStateException.class, () -> VkExtent2D.calloc(arena));
    }

    @Test
    void structKeepsItsAutomaticArenaAlive() {
        Arena arena = Arena.ofAuto();
        WeakReference<MemorySegment.Scope> watched = new WeakReference<>(arena.scope());
        VkExtent2D size = VkExtent2D.calloc(arena).width(3);
        arena = null;

        System.gc();

        assertNotNull(watched.get());
        assertEquals(3, size.width());
    }

    @Test
    void layoutPassesAStructByValueThroughTheLinker() throws Throwable {
        Linker linker = Linker.nativeLinker();
        // libc's div_t is two ints too.
        FunctionDescriptor type = FunctionDescriptor.of(memLayout(VkOffset2D.create()), JAVA_INT, JAVA_INT);
        MethodHandle divide = linker.downcallHandle(linker.defaultLookup().findOrThrow("div"), type);

        VkOffset2D result = new VkOffset2D(((MemorySegment) divide.invoke(Arena.ofAuto(), 17, 5)).asByteBuffer());

        assertEquals(List.of(3, 2), List.of(result.x(), result.y()));
    }

    @Test
    void textShowsTheMembers() {
        VkRect2D rectangle =
                VkRect2D.create().offset(offset -> offset.set(-1, 2)).extent(extent -> extent.set(3, -1));

        assertEquals("VkRect2D[offset=[x=-1, y=2], extent=[width=3, height=4294967295]]", rectangle.toString());
    }

    @Test
    void textFollowsNoPointerAndIsSafeOnDeadMemory() {
        VkApplicationInfo application = VkApplicationInfo.calloc().pNext(8);
        assertTrue(application.toString().contains("pNext=0x8, pApplicationName=NULL"), application::toString);

        application.free();

        assertEquals("VkApplicationInfo[no longer allocated]", application.toString());
    }
}
