package dev.ferrule.internal.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Loan} of a raw address. A look-up takes no lock. */
final class LentRanges {
    /** A view that starts before the end may run up to the limit. */
    record Range(long start, long end, long limit, Loan loan) {}

    /** Ranges that overlap, directly or through others. */
    private record Cluster(long start, long end, List<Range> members) {}

    /** Sorted and apart. */
    private static volatile Cluster[] clusters = {};

    private LentRanges() {}

    /** Null if no range has the address, or if several do, since there is no telling which it was taken from. */
    static @Nullable Range at(long address) {
        Cluster[] all = clusters;
        int index = indexAfter(all, address) - 1;
        if (index < 0 || address >= all[index].end) {
            return null;
        }
        Range found = null;
        for (Range range : all[index].members) {
            if (range.start <= address && address < range.end) {
                if (found != null) {
                    return null;
                }
                found = range;
            }
        }
        return found;
    }

    static synchronized void add(Range range) {
        Cluster[] all = clusters;
        int to = indexAfter(all, range.end - 1);
        int from = to;
        List<Range> members = new ArrayList<>(List.of(range));
        while (from > 0 && all[from - 1].end > range.start) {
            from--;
            members.addAll(all[from].members);
        }
        replace(from, to, members);
    }

    static synchronized void remove(Range range) {
        int index = indexAfter(clusters, range.start) - 1;
        List<Range> members = new ArrayList<>(clusters[index].members);
        members.remove(range);
        replace(index, index + 1, members);
    }

    /** Puts the clusters that some ranges form in the place of others. */
    private static void replace(int from, int to, List<Range> ranges) {
        ranges.sort(Comparator.comparingLong(Range::start));
        List<Cluster> formed = new ArrayList<>();
        for (int first = 0, next = 0; first < ranges.size(); first = next) {
            long end = ranges.get(first).end;
            for (; next < ranges.size() && ranges.get(next).start < end; next++) {
                end = Math.max(end, ranges.get(next).end);
            }
            formed.add(new Cluster(ranges.get(first).start, end, List.copyOf(ranges.subList(first, next))));
        }
        Cluster[] old = clusters;
        Cluster[] all = Arrays.copyOf(old, old.length - (to - from) + formed.size());
        System.arraycopy(formed.toArray(Cluster[]::new), 0, all, from, formed.size());
        System.arraycopy(old, to, all, from + formed.size(), old.length - to);
        clusters = all;
    }

    private static int indexAfter(Cluster[] all, long address) {
        int low = 0;
        int high = all.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all[middle].start <= address) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
