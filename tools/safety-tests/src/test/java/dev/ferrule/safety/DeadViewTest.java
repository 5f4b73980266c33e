package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memSegment;
import static dev.ferrule.system.MemoryUtil.memSet;
import static dev.ferrule.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Named.named;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkExtensionProperties;
import dev.ferrule.vulkan.VkLayerProperties;
import dev.ferrule.vulkan.VkMemoryHeap;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.VkPhysicalDeviceMemoryProperties;
import dev.ferrule.vulkan.VkRect2D;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way to get a view, from every kind of memory that can die, against every way to use one. */
class DeadViewTest {
    private static VkPhysicalDeviceFeatures one(Lifetime memory) {
        return memory.allocate(
                VkPhysicalDeviceFeatures::calloc,
                VkPhysicalDeviceFeatures::calloc,
                VkPhysicalDeviceFeatures::calloc,
                VkPhysicalDeviceFeatures::new);
    }

    private static VkPhysicalDeviceFeatures.Buffer many(Lifetime memory) {
        return memory.allocate(
                () -> VkPhysicalDeviceFeatures.calloc(4),
                stack -> VkPhysicalDeviceFeatures.calloc(4, stack),
                arena -> VkPhysicalDeviceFeatures.calloc(4, arena),
                VkPhysicalDeviceFeatures.Buffer::new);
    }

    private static VkPhysicalDeviceFeatures2 outer(Lifetime memory) {
        return memory.allocate(
                VkPhysicalDeviceFeatures2::calloc,
                VkPhysicalDeviceFeatures2::calloc,
                VkPhysicalDeviceFeatures2::calloc,
                VkPhysicalDeviceFeatures2::new);
    }

    private static Stream<Arguments> inEveryKind(Stream<? extends Named<?>> ways) {
        return ways.flatMap(way -> Stream.of(Lifetime.Kind.values()).map(kind -> Arguments.of(kind, way)));
    }

    static Stream<Arguments> structs() {
        return inEveryKind(Stream.<Named<Function<Lifetime, VkPhysicalDeviceFeatures>>>of(
                named("allocation", DeadViewTest::one),
                named("element", memory -> many(memory).get(2)),
                named("next element", memory -> many(memory).get()),
                named("element of a slice", memory -> many(memory).slice(1, 2).get(1)),
                named(
                        "element of a duplicate",
                        memory -> many(memory).duplicate().get(0)),
                named("iterator", memory -> many(memory).iterator().next()),
                named("stream", memory -> many(memory).stream().toList().getLast()),
                named(
                        "parallel stream",
                        memory -> many(memory).parallelStream().toList().getLast()),
                named("nested struct", memory -> outer(memory).features()),
                named("view of a view's bytes", memory -> new VkPhysicalDeviceFeatures(memByteBuffer(one(memory)))),
                named(
                        "pointer member",
                        memory -> VkDeviceCreateInfo.create()
                                .pEnabledFeatures(one(memory))
                                .pEnabledFeatures()),
                named(
                        "pointer member on the stack",
                        memory -> VkDeviceCreateInfo.calloc(stackGet())
                                .pEnabledFeatures(one(memory))
                                .pEnabledFeatures()),
                named(
                        "pointer member of a copy",
                        memory -> VkDeviceCreateInfo.create()
                                .set(VkDeviceCreateInfo.calloc(stackGet()).pEnabledFeatures(one(memory)))
                                .pEnabledFeatures())));
    }

    static Stream<Arguments> buffers() {
        Function<Lifetime, VkExtensionProperties.Buffer> allocate = memory -> memory.allocate(
                () -> VkExtensionProperties.calloc(3),
                stack -> VkExtensionProperties.calloc(3, stack),
                arena -> VkExtensionProperties.calloc(3, arena),
                VkExtensionProperties.Buffer::new);
        return inEveryKind(Stream.<Named<Function<Lifetime, VkExtensionProperties.Buffer>>>of(
                named("allocation", allocate),
                named("slice", allocate.andThen(buffer -> buffer.slice(1, 2))),
                named("duplicate", allocate.andThen(VkExtensionProperties.Buffer::duplicate))));
    }

    private static List<Executable> uses(VkPhysicalDeviceFeatures view) {
        return List.of(
                view::address,
                view::robustBufferAccess,
                () -> view.wideLines(true),
                view::clear,
                () -> view.set(VkPhysicalDeviceFeatures.create()),
                () -> VkPhysicalDeviceFeatures.create().set(view),
                () -> VkPhysicalDeviceFeatures.create(1).put(view),
                () -> VkPhysicalDeviceFeatures.create(1).get(view),
                () -> VkPhysicalDeviceFeatures2.create().features(view),
                () -> VkDeviceCreateInfo.create().pEnabledFeatures(view),
                () -> PointerBuffer.allocateDirect(1).put(view),
                () -> memCopy(view, VkPhysicalDeviceFeatures.create()),
                () -> memSet(view, 0),
                () -> memByteBuffer(view),
                () -> memSegment(view),
                () -> vkGetPhysicalDeviceFeatures(Gpu.PHYSICAL, view));
    }

    private static List<Executable> uses(VkExtensionProperties.Buffer view) {
        return List.of(
                view::address,
                view::specVersion,
                view::extensionName,
                view::extensionNameString,
                () -> view.get(0),
                view::slice,
                view::duplicate,
                () -> view.iterator().next().specVersion(),
                () -> view.stream().forEach(VkExtensionProperties::specVersion),
                () -> view.forEach(VkExtensionProperties::specVersion),
                () -> view.put(0, VkExtensionProperties.create()),
                () -> view.get(0, VkExtensionProperties.create()),
                () -> memCopy(view, VkExtensionProperties.create(9)),
                () -> memCopy(VkExtensionProperties.create(1), view),
                () -> memSet(view, 0),
                () -> memByteBuffer(view),
                () -> memSegment(view),
                () -> PointerBuffer.allocateDirect(1).putAddressOf(view),
                () -> vkEnumerateInstanceExtensionProperties((String) null, new int[] {1}, view),
                view::get,
                view::compact);
    }

    @ParameterizedTest
    @MethodSource("structs")
    void structWorksUntilItsMemoryDies(Lifetime.Kind kind, Function<Lifetime, VkPhysicalDeviceFeatures> way) {
        VkPhysicalDeviceFeatures view = Lifetime.ended(kind, way.andThen(live -> {
            assertAll(uses(live));
            assertTrue(live.robustBufferAccess());
            return live;
        }));

        // New memory at the same place must not bring the view back.
        try (Lifetime again = new Lifetime(kind)) {
            assertFalse(way.apply(again).wideLines());
            uses(view).forEach(use -> assertDead(use, "VkPhysicalDeviceFeatures", kind.cause));
            assertDead(view::free, "VkPhysicalDeviceFeatures");
        }
    }

    @ParameterizedTest
    @MethodSource("buffers")
    void bufferWorksUntilItsMemoryDies(Lifetime.Kind kind, Function<Lifetime, VkExtensionProperties.Buffer> way) {
        VkExtensionProperties.Buffer view = Lifetime.ended(kind, way.andThen(live -> {
            assertAll(uses(live));
            return live.clear();
        }));

        uses(view).forEach(use -> assertDead(use, "VkExtensionProperties", kind.cause));
        assertDead(view::free, "VkExtensionProperties.Buffer");
        assertEquals(0, view.position());
    }

    @Test
    void inlineArrayOfStructsDiesWithItsHolder() {
        VkPhysicalDeviceMemoryProperties properties = VkPhysicalDeviceMemoryProperties.calloc();
        vkGetPhysicalDeviceMemoryProperties(Gpu.PHYSICAL, properties);
        VkMemoryHeap.Buffer heaps = properties.memoryHeaps();
        VkMemoryHeap heap = properties.memoryHeaps(0);
        assertTrue(heap.size() > 0);

        properties.free();

        assertDead(heaps::size, "VkMemoryHeap.Buffer", "freed");
        assertDead(heap::size, "VkMemoryHeap", "freed");
    }

    @Test
    void onlyAWholeHeapAllocationCanBeFreed() {
        try (MemoryStack stack = stackPush();
                Arena arena = Arena.ofConfined();
                VkRect2D.Buffer rectangles = VkRect2D.calloc(2);
                VkRect2D rectangle = VkRect2D.calloc();
                VkExtensionProperties properties = VkExtensionProperties.calloc()) {
            List<Executable> parts = List.of(
                    rectangles.get(0)::free,
                    rectangles.get(1)::free,
                    rectangles.slice(0, 1)::free,
                    rectangle.offset()::free,
                    rectangle.extent()::free);

            parts.forEach(free -> assertDead(free, "part of an allocation"));
            assertDead(() -> memFree(memByteBuffer(properties).slice(4, 4)), "part of an allocation");
            assertDead(VkRect2D.calloc(stack)::free, "VkRect2D", "MemoryStack");
            assertDead(VkRect2D.calloc(2, arena)::free, "VkRect2D.Buffer", "Arena");
            assertDead(VkRect2D.create()::free, "VkRect2D", "garbage collector");
            assertEquals(0, rectangle.extent().width());
        }
    }

    @Test
    void inlineArrayCannotFreeItsStruct() {
        try (VkLayerProperties layer = VkLayerProperties.calloc()) {
            assertDead(() -> memFree(layer.description()), "part of an allocation");
            assertEquals(0, layer.specVersion());
        }
    }
}
