package dev.ferrule.internal.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pages of links of one stretch of memory, each made when a pointer is first set in it. */
final class LinkPages {
    private long base;
    private long bytes;
    private volatile @Nullable LinkPage[] pages;

    LinkPages(long base, long bytes) {
        this.base = base;
        this.bytes = bytes;
        pages = new LinkPage[0];
    }

    LinkPages(LinkPage only, long bytes) {
        this(only.base, bytes);
        pages = new LinkPage[] {only};
    }

    @Nullable
    LinkPage of(long slot, boolean create) {
        long offset = slot - base;
        if (offset < 0 || offset >= bytes) {
            return null;
        }
        int number = (int) (offset / LinkPage.BYTES);
        @Nullable LinkPage[] made = pages;
        LinkPage page = number < made.length ? made[number] : null;
        if (page != null && page.base == startOf(number) && page.covers(slot)) {
            return page;
        }
        return page == null && !create ? null : fit(number);
    }

    private long startOf(int number) {
        return base + (long) number * LinkPage.BYTES;
    }

    private synchronized LinkPage fit(int number) {
        @Nullable LinkPage[] made = pages;
        if (number >= made.length) {
            made = Arrays.copyOf(made, Math.max(number + 1, 2 * made.length));
        }
        long start = startOf(number);
        LinkPage old = made[number];
        LinkPage page =
                old == null ? new LinkPage(start, base + bytes - start) : old.fittedTo(start, base + bytes - start);
        made[number] = page;
        pages = made;
        return page;
    }

    /** Drops the links of a range, and skips the pages that have none. */
    void erase(long start, long length) {
        long end = Math.min(start + length, base + bytes);
        for (long slot = Math.max(start, base); slot + Long.BYTES <= end; ) {
            long pageEnd = Math.min(startOf((int) ((slot - base) / LinkPage.BYTES) + 1), end - Long.BYTES + 1);
            long slots = Math.ceilDiv(pageEnd - slot, Long.BYTES);
            LinkPage page = of(slot, false);
            for (int i = 0; page != null && i < slots; i++) {
                page.erase(page.indexOf(slot) + i);
            }
            slot += slots * Long.BYTES;
        }
    }

    /** Follows a {@code realloc}. The pages catch up as they are used, so that growth in steps stays linear. */
    synchronized void move(long newBase, long newBytes) {
        int last = (int) (Math.min(bytes, newBytes) / LinkPage.BYTES);
        boolean shrinks = newBytes < bytes;
        base = newBase;
        bytes = newBytes;
        if (shrinks && last < pages.length) {
            pages = Arrays.copyOf(pages, last + 1);
        }
        if (last < pages.length && pages[last] != null) {
            var _ = fit(last);
        }
    }
}
