package dev.ferrule.internal.library;

import dev.ferrule.system.SharedLibrary;

/** The functions of one library that one class calls, each looked up at its first call. */
public final class Symbols {
    private final NativeLibrary library;

    /** A race only looks a symbol up twice. */
    private final long[] addresses;

    public Symbols(NativeLibrary library, int count) {
        this.library = library;
        addresses = new long[count];
    }

    public long address(int index, String name) {
        long address = addresses[index];
        return address != 0 ? address : resolve(index, name, "a newer release");
    }

    /** The same, for a function whose version or extension is known. */
    public long address(int index, String name, String provider) {
        long address = addresses[index];
        return address != 0 ? address : resolve(index, name, provider);
    }

    private long resolve(int index, String name, String provider) {
        SharedLibrary loaded = library.get();
        long address = library.functionAddress(loaded, name);
        if (address == 0) {
            throw new IllegalStateException("Cannot call " + name + ": " + NativeLibrary.locationOf(loaded)
                    + " does not have it. It needs " + provider + ". " + library.howToChoose());
        }
        addresses[index] = address;
        return address;
    }
}
