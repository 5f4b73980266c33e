package dev.ferrule.races;

import static dev.ferrule.races.Attempt.succeeds;
import static dev.ferrule.system.MemoryUtil.*;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.nio.ByteBuffer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** One thread frees an NIO buffer while another resizes it. */
@JCStressTest
@Outcome(
        id = {"true, false", "false, true"},
        expect = ACCEPTABLE,
        desc = "Exactly one wins.")
@State
public class FreeAgainstRealloc {
    private final ByteBuffer block = memAlloc(8);

    @Actor
    public void first(ZZ_Result result) {
        result.r1 = succeeds(() -> memFree(block));
    }

    @Actor
    public void second(ZZ_Result result) {
        result.r2 = succeeds(() -> memFree(memRealloc(block, 600)));
    }
}
