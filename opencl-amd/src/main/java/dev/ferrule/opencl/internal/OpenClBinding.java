package dev.ferrule.opencl.internal;

import dev.ferrule.internal.library.Binding;
import dev.ferrule.internal.library.NativeLibrary;
import java.util.List;

/** Tells the diagnosis command which library this module loads. */
public final class OpenClBinding implements Binding {
    @Override
    public String name() {
        return "OpenCL";
    }

    @Override
    public List<NativeLibrary> libraries() {
        return List.of(OpenClLibrary.INSTANCE);
    }
}
