package dev.ferrule.internal.memory;

import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.internal.raw.Libc;
import dev.ferrule.system.Platform;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpareBlocksTest {
    @Test
    void aReusedBlockHasRoomForItsNewSizeHoweverItWasMade() {
        assumeTrue(Platform.get() == Platform.LINUX, "it asks glibc for a block's size");
        long usableSize = Libc.interposable("malloc_usable_size");
        Random random = new Random(1);
        List<ByteBuffer> live = new ArrayList<>();
        for (int step = 0; step < 20_000; step++) {
            int size = random.nextInt(600);
            ByteBuffer old = live.size() < 8 ? null : live.remove(random.nextInt(live.size()));
            if (old != null && random.nextBoolean()) {
                memFree(old);
                continue;
            }
            ByteBuffer made = memRealloc(old, size);
            long address = memAddress0(made);

            assertTrue(Libc.call(usableSize, address, 0) >= size, () -> "too small for " + size);
            assertTrue(live.stream().noneMatch(other -> memAddress0(other) == address));
            live.add(made);
        }
        live.forEach(buffer -> memFree(buffer));
    }

    @Test
    void aReusedBlockIsZeroedAndItsOldBufferStaysDead() {
        ByteBuffer old = memAlloc(40).putLong(32, -1);
        memFree(old);

        ByteBuffer again = memCalloc(48);

        assertEquals(ByteBuffer.allocate(48), again);
        assertThrows(IllegalStateException.class, () -> memFree(old));
        memFree(again);
    }
}
