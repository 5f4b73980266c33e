package dev.ferrule.races;

import static dev.ferrule.races.Attempt.succeeds;
import static dev.ferrule.system.MemoryUtil.*;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** One thread looks for a block while it moves from another's latest blocks into the table. */
@JCStressTest
@Outcome(id = "true, true", expect = ACCEPTABLE, desc = "The block is found, in one place or the other.")
@State
public class BlockEntersTheTable {
    private static final int LATER_BLOCKS = 4;

    private volatile @Nullable ByteBuffer block;

    @Actor
    public void allocate() {
        block = memAlloc(8);
        for (int i = 0; i < LATER_BLOCKS; i++) {
            memFree(memAlloc(8));
        }
    }

    @Actor
    public void look(ZZ_Result result) {
        ByteBuffer seen = block;
        result.r1 = seen == null || succeeds(() -> memAddress(seen));
    }

    @Arbiter
    public void free(ZZ_Result result) {
        result.r2 = succeeds(() -> memFree(block));
    }
}
