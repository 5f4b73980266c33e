package dev.ferrule.benchmarks.work;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Recording the {@link Engine}'s frames, the driver's time included. An operation is one frame. */
@State(Scope.Thread)
public class EngineFrames extends Crowded {
    private final Engine engine = new Engine();

    @Benchmark
    public int engineFrame() {
        return engine.frame();
    }

    @Benchmark
    @Fork(jvmArgsPrepend = "-XX:TieredStopAtLevel=1")
    public int engineFrameInC1() {
        return engine.frame();
    }

    /** A program's first frames, which no crowd has warmed up. */
    @State(Scope.Thread)
    public static class First {
        private static final int FRAMES = 3000;

        private final Engine engine = new Engine();

        @Benchmark
        @BenchmarkMode(Mode.SingleShotTime)
        @OperationsPerInvocation(FRAMES)
        public int engineWarmUp() {
            int results = 0;
            for (int i = 0; i < FRAMES; i++) {
                results |= engine.frame();
            }
            return results;
        }
    }
}
