package dev.ferrule.races;

import static dev.ferrule.races.Attempt.succeeds;
import static dev.ferrule.system.MemoryUtil.*;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.ferrule.PointerBuffer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Two threads enter blocks that lie side by side into the table of blocks, and so share its cells. */
@JCStressTest
@Outcome(
        id = {"true, true"},
        expect = ACCEPTABLE,
        desc = "Both blocks are found.")
@State
public class NeighboursInTheTable {
    private final PointerBuffer left = memAllocPointer(1);
    private final PointerBuffer right = memAllocPointer(1);

    @Actor
    public void first(ZZ_Result result) {
        result.r1 = succeeds(() -> memFree(memByteBuffer(left)));
    }

    @Actor
    public void second(ZZ_Result result) {
        result.r2 = succeeds(() -> memFree(memByteBuffer(right)));
    }
}
