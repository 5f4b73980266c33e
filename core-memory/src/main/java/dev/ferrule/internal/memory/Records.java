package dev.ferrule.internal.memory;

import org.jspecify.annotations.Nullable;

/** The links of the pointer members in one owner's memory, by the member's address. */
public final class Records {
    private final AddressMap<Link> links = new AddressMap<>();

    Records() {}

    void put(long slot, Link link) {
        links.put(slot, link);
    }

    /** The member's link, unless C or a raw write has since pointed it elsewhere. */
    @Nullable
    Link get(long slot, long value) {
        Link link = links.get(slot);
        return link != null && link.address() == value ? link : null;
    }

    public void erase(long slot) {
        links.remove(slot);
    }

    public void erase(long start, long bytes) {
        links.removeRange(start, bytes);
    }
}
