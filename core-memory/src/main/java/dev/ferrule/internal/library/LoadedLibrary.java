package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.SharedLibrary;
import java.nio.ByteBuffer;

/** A library that the system's loader has opened. */
abstract class LoadedLibrary implements SharedLibrary {
    private final String name;
    private final long handle;
    private volatile boolean freed;

    LoadedLibrary(String name, long handle) {
        this.name = name;
        this.handle = handle;
    }

    abstract long symbol(long library, long symbolName);

    abstract void unload(long library);

    @Override
    public final String getName() {
        return name;
    }

    @Override
    public final long address() {
        if (freed) {
            throw new IllegalStateException("Cannot use the library " + name + ": it was freed. Load it again.");
        }
        return handle;
    }

    @Override
    public final long getFunctionAddress(ByteBuffer functionName) {
        long address = symbol(address(), Args.address(functionName, "functionName", Use.IN | Use.TEXT));
        Args.keep(functionName);
        return address;
    }

    @Override
    public final synchronized void free() {
        long library = address();
        freed = true;
        unload(library);
    }

    @Override
    public final String toString() {
        return name;
    }
}
