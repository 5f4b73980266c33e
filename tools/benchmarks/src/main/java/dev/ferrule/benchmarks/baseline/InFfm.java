package dev.ferrule.benchmarks.baseline;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.ferrule.benchmarks.work.Structs;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The workloads with segments and arenas, and no library. */
@State(Scope.Thread)
public class InFfm {
    private static final long SIZE = 3L * Integer.BYTES;

    private final MemorySegment counters = Arena.global().allocate(Structs.COUNT * SIZE, Long.BYTES);
    private final MemorySegment copy = Arena.global().allocate(Structs.COUNT * SIZE, Long.BYTES);
    private int round;

    @Benchmark
    @OperationsPerInvocation(Structs.COUNT)
    public long structArray() {
        for (int i = 0; i < Structs.COUNT; i++) {
            counters.set(JAVA_INT, i * SIZE, 7);
            counters.set(JAVA_INT, i * SIZE + 4, i);
            counters.set(JAVA_INT, i * SIZE + 8, i + 7);
        }
        long sum = 0;
        for (int i = 0; i < Structs.COUNT; i++) {
            sum += counters.get(JAVA_INT, i * SIZE) + (long) counters.get(JAVA_INT, i * SIZE + 8);
        }
        return sum;
    }

    @Benchmark
    @OperationsPerInvocation(Structs.COUNT)
    public MemorySegment bulkCopy() {
        return copy.copyFrom(counters);
    }

    @Benchmark
    public int heapStruct() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment counter = arena.allocate(SIZE, Integer.BYTES);
            counter.set(JAVA_INT, 8, round++);
            return counter.get(JAVA_INT, 8) + counter.get(JAVA_INT, 0);
        }
    }
}
