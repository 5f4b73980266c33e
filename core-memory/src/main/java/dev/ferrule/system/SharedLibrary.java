package dev.ferrule.system;

import org.jspecify.annotations.Nullable;

/** A loaded native library. Its address is the system loader's handle. */
public interface SharedLibrary extends FunctionProvider, NativeResource, Pointer {
    /** {@return the name or path that it was loaded by} */
    String getName();

    /** {@return the file that the loader found, or null if the system does not say} */
    @Nullable
    String getPath();
}
