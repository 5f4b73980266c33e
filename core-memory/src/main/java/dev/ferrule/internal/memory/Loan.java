package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The owner of memory that C lends until some call takes it back: a result's bytes, or a mapping. */
public final class Loan extends Owner {
    private record Range(long start, long end, Loan loan) {}

    /** The mappings, sorted and apart. Programs reach those through raw addresses, so each raw view asks here. */
    private static volatile Range[] mappings = {};

    /** Whether any raw address has ever been lent. Until then a raw view costs this one test. */
    private static boolean everLent;

    private final String lender;
    private volatile @Nullable String endedBy;

    /** @param lender the function that lent it */
    public Loan(String lender) {
        this.lender = lender;
        if (Debug.ON) {
            history = new History("lent", "taken back");
        }
    }

    static void expectRawLoans() {
        everLent = true;
    }

    /** Makes views over raw addresses in a range die with this loan, and refuses those that run past its end. */
    public Loan map(long address, long bytes) {
        expectRawLoans();
        synchronized (Loan.class) {
            Range added = new Range(address, address + bytes, this);
            List<Range> ranges = new ArrayList<>(List.of(mappings));
            // Where two overlap, there is no telling which of them an address was taken from.
            if (ranges.removeIf(other -> other.start < added.end && added.start < other.end) || bytes == 0) {
                mappings = ranges.toArray(Range[]::new);
                return this;
            }
            ranges.add(indexAfter(mappings, address), added);
            mappings = ranges.toArray(Range[]::new);
        }
        return this;
    }

    /** Kills every view and NIO buffer of the memory. Call it before C takes the memory back. */
    public void end(String function) {
        synchronized (Loan.class) {
            if (endedBy != null) {
                return;
            }
            endedBy = function;
            if (mappings.length > 0) {
                mappings =
                        Stream.of(mappings).filter(range -> !equals(range.loan)).toArray(Range[]::new);
            }
        }
        kill();
    }

    public boolean hasEnded() {
        return endedBy != null;
    }

    /** The owner that C has lent a raw address under, or the fallback. */
    public static Owner lenderOf(long address, long bytes, Owner fallback) {
        return everLent
                ? (Owner) Objects.requireNonNull(Search.APART.call(fallback, fallback, address, bytes, 0, 0))
                : fallback;
    }

    private static Owner search(long address, long bytes, Owner fallback) {
        Range[] ranges = mappings;
        int index = indexAfter(ranges, address) - 1;
        if (index < 0 || address >= ranges[index].end) {
            return Invocation.lending(address, fallback);
        }
        Range range = ranges[index];
        if (bytes > range.end - address) {
            throw new IllegalArgumentException("Cannot view " + bytes + " bytes of memory that " + range.loan.lender
                    + " has mapped: only " + (range.end - address) + " are there. A typed buffer's capacity counts"
                    + " elements, not bytes; give fewer, or map more.");
        }
        return range.loan;
    }

    private static int indexAfter(Range[] ranges, long address) {
        int low = 0;
        int high = ranges.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ranges[middle].start <= address) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    @Override
    public synchronized MemorySegment.Scope scope(long address) {
        if (hasEnded()) {
            throw death("Cannot use this memory: it ");
        }
        return closingScope();
    }

    @Override
    Owner ownerOfUnlinked(long address) {
        return this;
    }

    @Override
    String causeOfDeath() {
        return "came from " + lender + ", and " + endedBy + " has taken it back. Make that call after the last use, or"
                + " copy what you need first.";
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw cannotFree(
                view,
                "it came from " + lender + ", and C owns it. Remove the free, and release or unmap what"
                        + " it belongs to.");
    }

    private static final class Search extends Apart {
        static final Apart APART = new Search();

        @Override
        protected Object perform(Object fallback, Object unused, long address, long bytes, long none, int nil) {
            return search(address, bytes, (Owner) fallback);
        }
    }
}
