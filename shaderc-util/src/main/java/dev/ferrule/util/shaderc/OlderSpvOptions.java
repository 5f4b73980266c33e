package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.system.MemoryUtil.memGetAddress;
import static dev.ferrule.system.MemoryUtil.memGetByte;
import static dev.ferrule.util.shaderc.GLSLangSPVOptions.COMMAND_LINE_ARGUMENTS;
import static dev.ferrule.util.shaderc.GLSLangSPVOptions.COMPILER_SIGNATURE;
import static dev.ferrule.util.shaderc.GLSLangSPVOptions.CURRENT_WORKING_DIRECTORY;
import static dev.ferrule.util.shaderc.GLSLangSPVOptions.DISASSEMBLE;
import static dev.ferrule.util.shaderc.GLSLangSPVOptions.OPTIMIZE_PERFORMANCE;

import dev.ferrule.BufferUtils;
import dev.ferrule.util.shaderc.internal.Libraries;
import dev.ferrule.util.shaderc.internal.Release;
import java.nio.ByteBuffer;

/** {@code glslang_spv_options_t} as glslang read it before a member went into its middle. */
final class OlderSpvOptions {
    private static final Release WITH_OPTIMIZE_PERFORMANCE = new Release(16, 5);
    private static final Release WITH_TEXTS = new Release(16, 6);

    /** glslang reads the options during the call alone, and does not call back. */
    private static final ThreadLocal<ByteBuffer> COPY =
            ThreadLocal.withInitial(() -> BufferUtils.createByteBuffer(COMPILER_SIGNATURE));

    private OlderSpvOptions() {}

    static long inLibraryLayout(long options) {
        if (WITH_TEXTS.isMetBy(Libraries.GLSLANG)) {
            return options;
        }
        refuseIf(memGetAddress(options + COMPILER_SIGNATURE) != NULL, "compiler_signature", WITH_TEXTS);
        refuseIf(memGetAddress(options + COMMAND_LINE_ARGUMENTS) != NULL, "command_line_arguments", WITH_TEXTS);
        refuseIf(memGetAddress(options + CURRENT_WORKING_DIRECTORY) != NULL, "current_working_directory", WITH_TEXTS);
        if (WITH_OPTIMIZE_PERFORMANCE.isMetBy(Libraries.GLSLANG)) {
            return options;
        }
        refuseIf(memGetByte(options + OPTIMIZE_PERFORMANCE) != 0, "optimize_performance", WITH_OPTIMIZE_PERFORMANCE);
        long copy = memAddress(COPY.get());
        memCopy(options, copy, OPTIMIZE_PERFORMANCE);
        memCopy(options + DISASSEMBLE, copy + OPTIMIZE_PERFORMANCE, COMPILER_SIGNATURE - DISASSEMBLE);
        return copy;
    }

    private static void refuseIf(boolean isSet, String member, Release first) {
        if (isSet) {
            throw Libraries.GLSLANG.cannot(
                    "use GLSLangSPVOptions." + member, "Clear that member, or use " + first + " or later.");
        }
    }
}
