package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The owner of memory that C lends until some call takes it back: a result's bytes, or a mapping. */
public final class Loan extends Owner {
    /** Whether any raw address has ever been lent. Until then a raw view costs this one test. */
    private static boolean everLent;

    private final String lender;
    private volatile @Nullable String endedBy;

    /** Its entries in {@link LentRanges}. */
    private final List<LentRanges.Range> ranges = new ArrayList<>(0);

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
        return map(address, bytes, bytes);
    }

    /** The same, where views may run to {@code viewable}, as into the padding after an image's last pixel. */
    public Loan map(long address, long bytes, long viewable) {
        expectRawLoans();
        synchronized (ranges) {
            if (bytes > 0 && address + bytes > address && !hasEnded()) {
                var range = new LentRanges.Range(address, address + bytes, address + viewable, this);
                ranges.add(range);
                LentRanges.add(range);
            }
        }
        return this;
    }

    /** Undoes {@link #map}, because C may soon give the addresses to someone else. Existing views live on. */
    public void unmap() {
        synchronized (ranges) {
            ranges.forEach(LentRanges::remove);
            ranges.clear();
        }
    }

    /** Kills every view and NIO buffer of the memory. Call it, or {@link #unmap}, before C takes the memory back. */
    public void end(String function) {
        synchronized (ranges) {
            if (endedBy != null) {
                return;
            }
            endedBy = function;
            unmap();
        }
        kill();
    }

    public boolean hasEnded() {
        return endedBy != null;
    }

    /** The owner that C has lent a raw address under, or the fallback. */
    public static Owner lenderOf(long address, long bytes, Owner fallback) {
        return everLent ? searchApart(address, bytes, fallback) : fallback;
    }

    private static Owner searchApart(long address, long bytes, Owner fallback) {
        return Slow.search(address, bytes, fallback);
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

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static Owner search(long address, long bytes, Owner fallback) {
            LentRanges.Range range = LentRanges.at(address);
            if (range == null) {
                return Invocation.lending(address, fallback);
            }
            if (bytes > range.limit() - address) {
                throw new IllegalArgumentException(
                        "Cannot view " + bytes + " bytes of memory that " + range.loan().lender
                                + " has mapped: only " + (range.limit() - address)
                                + " are there. A typed buffer's capacity counts"
                                + " elements, not bytes; give fewer, or map more.");
            }
            return range.loan();
        }
    }
}
