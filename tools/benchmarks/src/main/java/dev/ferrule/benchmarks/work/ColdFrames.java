package dev.ferrule.benchmarks.work;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The small frame before C2 has compiled it, which is how a program's first seconds run. */
@State(Scope.Thread)
public class ColdFrames {
    private static final int FIRST_FRAMES = 1000;

    private final Frames frames = new Frames();

    @Benchmark
    @Fork(jvmArgsPrepend = "-XX:TieredStopAtLevel=1")
    public long stackFrameInC1() {
        return frames.stackFrame();
    }

    /** Includes loading and initialising the library. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @OperationsPerInvocation(FIRST_FRAMES)
    public long firstThousandFrames() {
        long sum = 0;
        for (int i = 0; i < FIRST_FRAMES; i++) {
            sum += frames.stackFrame();
        }
        return sum;
    }
}
