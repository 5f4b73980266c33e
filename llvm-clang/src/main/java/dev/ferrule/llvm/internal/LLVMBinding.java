package dev.ferrule.llvm.internal;

import dev.ferrule.internal.library.Binding;
import dev.ferrule.internal.library.NativeLibrary;
import java.util.List;

/** Lists this module's libraries for the diagnosis command. */
public final class LLVMBinding implements Binding {
    /** Called by the service loader. */
    public LLVMBinding() {}

    @Override
    public String name() {
        return "LLVM and Clang";
    }

    @Override
    public List<NativeLibrary> libraries() {
        return List.of(ClangLibrary.INSTANCE, LLVMLibrary.INSTANCE, LTOLibrary.INSTANCE);
    }
}
