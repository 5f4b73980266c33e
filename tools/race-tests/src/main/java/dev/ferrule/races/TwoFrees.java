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

/** Two threads free one view. */
@JCStressTest
@Outcome(
        id = {"true, false", "false, true"},
        expect = ACCEPTABLE,
        desc = "Exactly one wins.")
@State
public class TwoFrees {
    private final PointerBuffer block = memAllocPointer(1);

    @Actor
    public void first(ZZ_Result result) {
        result.r1 = succeeds(block::free);
    }

    @Actor
    public void second(ZZ_Result result) {
        result.r2 = succeeds(block::free);
    }
}
