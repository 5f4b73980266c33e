package dev.ferrule.internal.memory;

/** Stubs that a binding makes once, for its own use. */
public final class OwnStubs {
    private OwnStubs() {}

    /** Keeps the stub at an address out of the leak report, since it is meant to last. Returns that address. */
    public static long permanent(long address) {
        Stub.at(address).omitFromLeaks();
        return address;
    }
}
