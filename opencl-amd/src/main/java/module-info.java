import org.jspecify.annotations.NullMarked;

/** OpenCL 1.0 to 3.1 and its extensions, AMD's included, with helpers. */
@NullMarked
module dev.ferrule.opencl {
    requires transitive dev.ferrule;
    requires static org.jspecify;

    exports dev.ferrule.opencl;
    exports dev.ferrule.opencl.util;

    provides dev.ferrule.internal.library.Binding with
            dev.ferrule.opencl.internal.OpenClBinding;
}
