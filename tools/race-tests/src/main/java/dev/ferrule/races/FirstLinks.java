package dev.ferrule.races;

import static dev.ferrule.races.Attempt.succeeds;
import static dev.ferrule.system.MemoryUtil.*;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import dev.ferrule.PointerBuffer;
import java.nio.ByteBuffer;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.ZZ_Result;

/** Two threads set the first pointers of one block. */
@JCStressTest
@Outcome(
        id = {"false, false"},
        expect = ACCEPTABLE,
        desc = "Both links are kept, so both dead targets are refused.")
@State
public class FirstLinks {
    private final PointerBuffer holder = memAllocPointer(2);
    private final ByteBuffer target = memUTF8("a");

    @Actor
    public void first() {
        holder.put(0, target);
    }

    @Actor
    public void second() {
        holder.put(1, target);
    }

    @Arbiter
    public void afterwards(ZZ_Result result) {
        memFree(target);
        result.r1 = succeeds(() -> holder.getByteBuffer(0, 1));
        result.r2 = succeeds(() -> holder.getByteBuffer(1, 1));
        holder.free();
    }
}
