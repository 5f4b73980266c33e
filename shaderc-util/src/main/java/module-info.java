import org.jspecify.annotations.NullMarked;

/** shaderc, SPIRV-Tools and glslang: their C interfaces whole, and helpers to compile shaders and read SPIR-V. */
@NullMarked
module dev.ferrule.shaderc {
    requires transitive dev.ferrule;
    requires static org.jspecify;

    exports dev.ferrule.util.shaderc;
    exports dev.ferrule.util.shaderc.tools;

    provides dev.ferrule.internal.library.Binding with
            dev.ferrule.util.shaderc.internal.Libraries;
}
