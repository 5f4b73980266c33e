package dev.ferrule.benchmarks.gpumemory;

import java.util.Locale;
import org.lwjgl.benchmarks.gpumemory.InVma;

/** Prints the most device memory that each allocator holds while every buffer is replaced ten times over. */
public final class ReservedMemory {
    private static final double MIB = 1 << 20;

    private ReservedMemory() {}

    public static void main(String[] args) {
        System.out.println("| Live buffers | Ratio | Ferrule, MiB | VMA, MiB |\n|--:|--:|--:|--:|");
        for (int live : new int[] {10_000, 100_000}) {
            double ferrule = peak(new InFerrule(), live) / MIB;
            double vma = peak(new InVma(), live) / MIB;
            System.out.printf(Locale.ROOT, "| %,d | %.2f | %,.0f | %,.0f |%n", live, ferrule / vma, ferrule, vma);
        }
    }

    private static long peak(BufferChurn churn, int live) {
        churn.elements = live;
        churn.fill();
        long peak = 0;
        for (int i = 0; i < 10 * live; i++) {
            churn.replaceOne();
            peak = Math.max(peak, churn.reservedBytes());
        }
        for (int slot = 0; slot < live; slot++) {
            churn.destroy(slot);
        }
        return peak;
    }
}
