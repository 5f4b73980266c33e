package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.testing.Sample;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A struct class that a user wrote is checked as the generated ones are. */
class OwnStructTest {
    /** Stands in a subclass, where the layout methods can be reached. */
    private abstract static class Layouts extends Struct<Sample> {
        private Layouts() {
            super(-1, null);
        }

        static List<Integer> nested() {
            return describe(__struct(__member(1), __union(__member(2), __array(4, 3)), __member(8), __member(1)), 6);
        }

        static List<Integer> packed() {
            return describe(
                    __struct(1, DEFAULT_ALIGN_AS, __member(1), __member(4), __padding(3, false), __member(2)), 4);
        }

        static List<Integer> overAligned() {
            return describe(__struct(DEFAULT_PACK_ALIGNMENT, 32, __member(1), __padding(2, true), __member(1)), 3);
        }

        /** The size, the alignment, then each offset. */
        private static List<Integer> describe(Layout layout, int members) {
            return Stream.concat(
                            Stream.of(layout.getSize(), layout.getAlignment()),
                            IntStream.range(0, members).mapToObj(layout::offsetof))
                    .toList();
        }
    }

    @Test
    void layoutsFollowTheRulesOfC() {
        assertEquals(List.of(16, 8, 0, 8), List.of(Sample.SIZEOF, Sample.ALIGNOF, Sample.ID, Sample.VALUE));
        assertEquals(List.of(32, 8, 0, 4, 4, 4, 16, 24), Layouts.nested());
        assertEquals(List.of(7, 1, 0, 1, 5, 5), Layouts.packed());
        assertEquals(List.of(32, 32, 0, 1, 3), Layouts.overAligned());
    }

    @Test
    void sharesContentWithItsContainerButNotThePosition() {
        ByteBuffer container = BufferUtils.createByteBuffer(32).position(16);
        Sample sample = new Sample(container);

        container.position(0);
        sample.id(7);

        assertEquals(7, container.getInt(16));
    }

    @Test
    void refusesAContainerThatCannotHoldIt() {
        assertRefused(IllegalArgumentException.class, () -> new Sample(BufferUtils.createByteBuffer(15)), "16", "15");
        assertRefused(IllegalArgumentException.class, () -> new Sample(ByteBuffer.allocate(16)), "Java heap");
        assertRefused(NullPointerException.class, () -> Sample.at(NULL), "NULL");
    }

    @Test
    void diesWithItsAllocation() {
        Sample sample = Sample.calloc();

        sample.free();

        assertRefused(IllegalStateException.class, sample::id, "Sample", "freed", "after the last use");
        assertRefused(IllegalStateException.class, sample::free, "Sample", "freed already");
    }

    @Test
    void diesWithItsFrame() {
        Sample sample;
        try (MemoryStack stack = stackPush()) {
            sample = Sample.calloc(stack);
            assertRefused(IllegalStateException.class, sample::free, "Sample", "MemoryStack");
        }

        assertRefused(IllegalStateException.class, sample::id, "Sample", "popped");
    }

    @Test
    void diesWithItsArena() {
        Sample sample;
        try (Arena arena = Arena.ofConfined()) {
            sample = new Sample(arena.allocate(Sample.SIZEOF, Sample.ALIGNOF).asByteBuffer());
        }

        assertRefused(IllegalStateException.class, sample::id, "Sample", "Arena");
    }

    @Test
    void elementsDieWithTheirBuffer() {
        Sample.Buffer samples = Sample.calloc(3);
        List<Sample> elements = List.of(
                samples.get(1),
                samples.slice(1, 2).get(),
                samples.duplicate().get(),
                samples.iterator().next(),
                samples.stream().toList().getLast());

        samples.free();

        elements.forEach(element -> assertThrows(IllegalStateException.class, element::id));
    }

    @Test
    void iterationCoversTheRemainingElementsAndLeavesThePosition() {
        Sample.Buffer samples = Sample.collected(100);
        while (samples.hasRemaining()) {
            samples.apply(sample -> sample.id(samples.position() - 1));
        }
        samples.position(10).limit(90);
        List<Integer> expected = IntStream.range(10, 90).boxed().toList();
        List<Integer> visited = new ArrayList<>();
        List<Integer> iterated = new ArrayList<>();

        samples.forEach(sample -> visited.add(sample.id()));
        for (Sample sample : samples) {
            iterated.add(sample.id());
        }

        assertEquals(expected, visited);
        assertEquals(expected, iterated);
        assertEquals(expected, samples.parallelStream().map(Sample::id).toList());
        assertEquals(10, samples.position());
        assertThrows(NoSuchElementException.class, samples.limit(10).iterator()::next);
    }

    @Test
    void copiesAndClearsWholeStructs() {
        Sample.Buffer samples = Sample.collected(3);
        Sample copy = Sample.collected(1).get(0);
        samples.apply(1, sample -> sample.id(4).value(5));

        samples.get(1, copy);
        memCopy(copy, samples.get(2));
        samples.get(1).clear();

        assertEquals(List.of(0L, 0L, 5L), samples.stream().map(Sample::value).toList());
        assertEquals(List.of(0, 0, 4), samples.stream().map(Sample::id).toList());
        assertTrue(samples.get(1).isNull(Sample.VALUE));
        assertFalse(copy.isNull(Sample.VALUE));
    }

    @Test
    void viewsOfOneAddressAreEqual() {
        Sample.Buffer samples = Sample.collected(2);

        assertEquals(samples.get(1), Sample.at(samples.address(1)));
        assertEquals(samples.get(1).hashCode(), Sample.at(samples.address(1)).hashCode());
        assertNotEquals(samples.get(0), samples.get(1));
    }
}
