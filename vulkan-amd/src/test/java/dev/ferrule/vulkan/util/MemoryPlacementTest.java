package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK12.*;
import static dev.ferrule.vulkan.util.DiscreteGpu.*;
import static dev.ferrule.vulkan.util.MemoryUse.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.util.DiscreteGpu.Answer;
import dev.ferrule.vulkan.util.MemoryAllocator.HeapUsage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a simulated graphics card, which fails a test that breaks a rule or does not give everything back. */
class MemoryPlacementTest {
    private final List<Allocation> live = new ArrayList<>();
    private DiscreteGpu gpu;
    private MemoryAllocator allocator;

    @BeforeEach
    void open() throws ReflectiveOperationException {
        gpu = new DiscreteGpu();
        allocator = MemoryAllocator.create(gpu.device);
    }

    @AfterEach
    void everythingIsGivenBack() {
        live.forEach(Allocation::close);
        assertEquals(0, total(HeapUsage::usedBytes));
        allocator.close();
        gpu.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void randomSequenceBreaksNoRule(int seed) {
        Random random = new Random(seed);
        // The even seeds run with so little memory that allocations fail.
        if (seed % 2 == 0) {
            gpu.room[0] = 20 * MIB;
            gpu.room[1] = 30 * MIB;
        }
        int refused = 0;
        for (int step = 0; step < 6000; step++) {
            boolean growing = step / 1500 % 2 == 0;
            if (!live.isEmpty() && random.nextInt(10) < (growing ? 2 : 7)) {
                live.remove(random.nextInt(live.size())).close();
                continue;
            }
            try {
                live.add(createAnything(random));
            } catch (VulkanException full) {
                assertEquals(VK_ERROR_OUT_OF_DEVICE_MEMORY, full.result());
                refused++;
            }
        }

        assertEquals(seed % 2 == 0, refused > 0);
        assertEquals(live.size(), total(HeapUsage::allocations));
        assertEquals(gpu.blocks(), total(HeapUsage::blocks));
        assertEquals(gpu.reservedBytes(), total(HeapUsage::reservedBytes));
    }

    private Allocation createAnything(Random random) {
        int typeBits = random.nextInt(4) == 0 ? random.nextInt(64) | 1 << random.nextInt(2, 4) : -1;
        gpu.answer = new Answer(1L << random.nextInt(17), typeBits, random.nextInt(40) == 0, random.nextInt(80) == 0);
        MemoryUse use = List.of(DEVICE_ONLY, UPLOAD, READ_BACK).get(random.nextInt(3));
        int size = 1 + random.nextInt(1 << random.nextInt(random.nextInt(50) == 0 ? 25 : 20));
        Allocation allocation;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            allocation = random.nextBoolean()
                    ? allocator.createImage(MemoryAllocatorTest.image(stack, size / 4 + 1, 1, random.nextInt(2)), use)
                    : allocator.createBuffer(
                            size, random.nextBoolean() ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 1, use);
        }
        if (use != DEVICE_ONLY) {
            allocation.flush();
        }
        return allocation;
    }

    @Test
    void eachUseGetsItsTypeOfMemory() {
        assertEquals(LOCAL, buffer(64, DEVICE_ONLY).memoryProperties());
        assertEquals(COHERENT, buffer(64, UPLOAD).memoryProperties());
        assertEquals(CACHED, buffer(64, READ_BACK).memoryProperties());
    }

    @Test
    void fullHeapIsFilledToTheEndAndThenLeftForTheNext() {
        gpu.room[0] = 7 * MIB;
        gpu.room[2] = 2 * MIB;
        gpu.room[1] = MIB;

        List<Integer> got = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            got.add(buffer(MIB, DEVICE_ONLY).memoryProperties());
        }
        VulkanException full = assertThrows(VulkanException.class, () -> buffer(MIB, DEVICE_ONLY));

        int both = LOCAL | COHERENT;
        assertEquals(List.of(LOCAL, LOCAL, LOCAL, LOCAL, LOCAL, LOCAL, LOCAL, both, both, CACHED), got);
        assertEquals(VK_ERROR_OUT_OF_DEVICE_MEMORY, full.result());
        assertTrue(full.getMessage().contains("1048576 bytes for DEVICE_ONLY"), full.getMessage());
    }

    @Test
    void emptyBlockMakesWayBeforeAHeapCountsAsFull() {
        gpu.room[0] = 6 * MIB;
        allocator.createBuffer(64, 1, DEVICE_ONLY).close();

        assertEquals(LOCAL, buffer(5 * MIB, DEVICE_ONLY).memoryProperties());
    }

    @Test
    void sizeBeyondEveryHeapIsRefused() {
        assertThrows(VulkanException.class, () -> buffer(1024 * MIB, DEVICE_ONLY));
        assertThrows(VulkanException.class, () -> buffer(Long.MAX_VALUE / 3, DEVICE_ONLY));
        assertThrows(VulkanException.class, () -> buffer(Long.MAX_VALUE, DEVICE_ONLY));
    }

    @Test
    void resourceThatJavaCannotReachIsRefused() {
        gpu.answer = new Answer(16, 1 << 5, false, false);

        String message = assertThrows(NoSuchElementException.class, () -> buffer(64, UPLOAD))
                .getMessage();

        assertTrue(message.contains("Use DEVICE_ONLY"), message);
    }

    @Test
    void failedBindLosesNothing() {
        gpu.bindResult = VK_ERROR_OUT_OF_HOST_MEMORY;

        assertThrows(VulkanException.class, () -> buffer(64, UPLOAD));

        assertEquals(0, total(HeapUsage::allocations));
    }

    @Test
    void onlyMemoryThatIsNotCoherentIsFlushedAndInWholeAtoms() {
        var _ = buffer(10, READ_BACK);

        buffer(300, READ_BACK).invalidate();
        buffer(1, READ_BACK).flush();
        buffer(300, UPLOAD).flush();

        assertEquals(List.of("invalidate 256..768", "flush 768..1024"), gpu.flushes);
    }

    @Test
    void driversWishForDedicatedMemoryIsMetWhileTheCountAllows() {
        assertTrue(gpu.isDedicated(buffer(100 * MIB, DEVICE_ONLY)));
        gpu.answer = new Answer(16, -1, true, false);
        assertTrue(gpu.isDedicated(buffer(64, DEVICE_ONLY)));

        for (int i = 0; i < 2 * MAX_ALLOCATIONS; i++) {
            var _ = buffer(64, DEVICE_ONLY);
        }

        assertFalse(gpu.isDedicated(live.getLast()));
        gpu.answer = new Answer(16, -1, true, true);
        while (gpu.blocks() < MAX_ALLOCATIONS) {
            assertTrue(gpu.isDedicated(buffer(64, DEVICE_ONLY)));
        }
        assertEquals(
                VK_ERROR_TOO_MANY_OBJECTS,
                assertThrows(VulkanException.class, () -> buffer(64, DEVICE_ONLY))
                        .result());
    }

    @Test
    void freedSpaceIsJoinedAndEmptyBlocksGoBackButOne() {
        for (int i = 0; i < 3000; i++) {
            var _ = buffer(10_000, UPLOAD);
        }
        assertTrue(gpu.blocks() > 5);
        Collections.shuffle(live, new Random(1));

        live.forEach(Allocation::close);
        live.clear();
        int calls = gpu.allocateCalls;
        for (int frame = 0; frame < 10; frame++) {
            allocator.createBuffer(gpu.reservedBytes(), 1, UPLOAD).close();
        }

        assertEquals(1, gpu.blocks());
        assertEquals(calls, gpu.allocateCalls);
    }

    private Allocation buffer(long size, MemoryUse use) {
        live.add(allocator.createBuffer(size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, use));
        return live.getLast();
    }

    private long total(ToLongFunction<HeapUsage> figure) {
        return allocator.usage().stream().mapToLong(figure).sum();
    }
}
