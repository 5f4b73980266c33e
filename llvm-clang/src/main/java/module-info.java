import org.jspecify.annotations.NullMarked;

/** libclang, LLVM's C API and LTO. Each library is loaded by the first call that needs it. */
@NullMarked
module dev.ferrule.llvm {
    requires transitive dev.ferrule;
    requires static org.jspecify;

    exports dev.ferrule.llvm;
    exports dev.ferrule.llvm.util;

    provides dev.ferrule.internal.library.Binding with
            dev.ferrule.llvm.internal.LLVMBinding;
}
