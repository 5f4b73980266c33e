package dev.ferrule.races;

import static dev.ferrule.races.Attempt.succeeds;
import static dev.ferrule.system.MemoryUtil.*;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.ferrule.PointerBuffer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Two threads take the first NIO buffers over one block. */
@JCStressTest
@Outcome(
        id = {"true, true"},
        expect = ACCEPTABLE,
        desc = "Both buffers are alive.")
@State
public class FirstTokens {
    private final PointerBuffer block = memAllocPointer(1);

    @Actor
    public void first(ZZ_Result result) {
        result.r1 = succeeds(() -> memAddress(memByteBuffer(block)));
    }

    @Actor
    public void second(ZZ_Result result) {
        result.r2 = succeeds(() -> memAddress(memByteBuffer(block)));
    }

    @Arbiter
    public void afterwards(ZZ_Result result) {
        block.free();
        result.r1 &= !succeeds(block::address);
    }
}
