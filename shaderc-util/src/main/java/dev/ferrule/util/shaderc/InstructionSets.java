package dev.ferrule.util.shaderc;

/** The {@code spv_ext_inst_type_t} of an imported set, for those sets whose number changes between releases. */
final class InstructionSets {
    /** Every release agrees on the values below this one. */
    static final int FIRST_UNSTABLE = SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_GRAPH_DEBUGINFO;

    /** Equal to no constant, for a set that came after the described release. */
    private static final int UNLISTED = Integer.MAX_VALUE;

    private InstructionSets() {}

    static int typeOf(String name) {
        if (name.startsWith("NonSemantic.Graph.DebugInfo.")) {
            return SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_GRAPH_DEBUGINFO;
        }
        if (name.startsWith("NonSemantic.Shader.DebugInfo.")) {
            return SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_SHADER_DEBUGINFO_100;
        }
        if (name.startsWith("NonSemantic.VkspReflection.")) {
            return SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_VKSPREFLECTION;
        }
        if (name.startsWith("Arm.ExperimentalMLOperations.")) {
            return SPV.SPV_EXT_INST_TYPE_ARM_EXPERIMENTAL_ML_OPERATIONS;
        }
        return switch (name) {
            case "TOSA.001000.1" -> SPV.SPV_EXT_INST_TYPE_TOSA_001000_1;
            case "Arm.MotionEngine.100" -> SPV.SPV_EXT_INST_TYPE_ARM_MOTION_ENGINE_100;
            case "NonSemantic.DebugPrintf" -> SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_DEBUGPRINTF;
            default -> name.startsWith("NonSemantic.") ? SPV.SPV_EXT_INST_TYPE_NONSEMANTIC_UNKNOWN : UNLISTED;
        };
    }
}
