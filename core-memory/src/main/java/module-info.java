import org.jspecify.annotations.NullMarked;

/** Checked native memory: structs, buffers, the stack and callbacks. */
@NullMarked
@SuppressWarnings("module") // the bindings are built after this module
module dev.ferrule {
    requires static org.jspecify;

    exports dev.ferrule;
    exports dev.ferrule.system;
    exports dev.ferrule.internal.jdk to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;
    exports dev.ferrule.internal.raw to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;
    exports dev.ferrule.internal.struct to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;
    exports dev.ferrule.internal.memory to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;
    exports dev.ferrule.internal.binding to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;
    exports dev.ferrule.internal.library to
            dev.ferrule.vulkan,
            dev.ferrule.opencl,
            dev.ferrule.shaderc,
            dev.ferrule.llvm;

    uses dev.ferrule.internal.library.Binding;
}
