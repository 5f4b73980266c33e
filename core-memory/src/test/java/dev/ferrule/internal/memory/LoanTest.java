package dev.ferrule.internal.memory;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LoanTest {
    /** No process has memory here, and none is read. */
    private static final long BASE = 1L << 60;

    private record Mapped(Loan loan, long start, long end) {}

    @Test
    void anAddressHasALenderOnlyWhileExactlyOneMappingCoversIt() {
        Random random = new Random(1);
        List<Mapped> open = new ArrayList<>();
        for (int step = 0; step < 2000; step++) {
            if (random.nextInt(12) >= open.size()) {
                long start = BASE + random.nextInt(100);
                int bytes = random.nextInt(20);
                open.add(new Mapped(new Loan("map").map(start, bytes), start, start + bytes));
            } else {
                open.remove(random.nextInt(open.size())).loan.end("unmap");
            }
            long address = BASE + random.nextInt(120);
            List<Mapped> covering = open.stream()
                    .filter(mapped -> mapped.start <= address && address < mapped.end)
                    .toList();
            assertSame(
                    covering.size() == 1 ? covering.getFirst().loan : Unowned.INSTANCE,
                    Loan.lenderOf(address, 1, Unowned.INSTANCE));
        }
        open.forEach(mapped -> mapped.loan.end("unmap"));
    }
}
