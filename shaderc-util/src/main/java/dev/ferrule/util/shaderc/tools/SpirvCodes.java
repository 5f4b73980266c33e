package dev.ferrule.util.shaderc.tools;

/** The numbers from the SPIR-V specification that reflection needs. */
final class SpirvCodes {
    static final int OP_NAME = 5;
    static final int OP_MEMBER_NAME = 6;
    static final int OP_MEMORY_MODEL = 14;
    static final int OP_ENTRY_POINT = 15;
    static final int OP_EXECUTION_MODE = 16;
    static final int OP_TYPE_VOID = 19;
    static final int OP_TYPE_BOOL = 20;
    static final int OP_TYPE_INT = 21;
    static final int OP_TYPE_FLOAT = 22;
    static final int OP_TYPE_VECTOR = 23;
    static final int OP_TYPE_MATRIX = 24;
    static final int OP_TYPE_IMAGE = 25;
    static final int OP_TYPE_SAMPLER = 26;
    static final int OP_TYPE_SAMPLED_IMAGE = 27;
    static final int OP_TYPE_ARRAY = 28;
    static final int OP_TYPE_RUNTIME_ARRAY = 29;
    static final int OP_TYPE_STRUCT = 30;
    static final int OP_TYPE_POINTER = 32;
    static final int OP_CONSTANT_TRUE = 41;
    static final int OP_CONSTANT_FALSE = 42;
    static final int OP_CONSTANT = 43;
    static final int OP_CONSTANT_COMPOSITE = 44;
    static final int OP_CONSTANT_NULL = 46;
    static final int OP_SPEC_CONSTANT_TRUE = 48;
    static final int OP_SPEC_CONSTANT_FALSE = 49;
    static final int OP_SPEC_CONSTANT = 50;
    static final int OP_SPEC_CONSTANT_COMPOSITE = 51;
    static final int OP_SPEC_CONSTANT_OP = 52;
    static final int OP_FUNCTION = 54;
    static final int OP_FUNCTION_END = 56;
    static final int OP_VARIABLE = 59;
    static final int OP_DECORATE = 71;
    static final int OP_MEMBER_DECORATE = 72;
    static final int OP_GROUP_DECORATE = 74;
    static final int OP_GROUP_MEMBER_DECORATE = 75;
    static final int OP_EXECUTION_MODE_ID = 331;
    static final int OP_TYPE_TENSOR = 4163;
    static final int OP_TYPE_UNTYPED_POINTER = 4417;
    static final int OP_UNTYPED_VARIABLE = 4418;
    static final int OP_TYPE_ACCELERATION_STRUCTURE = 5341;

    static final int STORAGE_UNIFORM_CONSTANT = 0;
    static final int STORAGE_INPUT = 1;
    static final int STORAGE_UNIFORM = 2;
    static final int STORAGE_OUTPUT = 3;
    static final int STORAGE_PUSH_CONSTANT = 9;
    static final int STORAGE_BUFFER = 12;
    static final int STORAGE_TILE_ATTACHMENT = 4491;

    static final int MODE_LOCAL_SIZE = 17;
    static final int MODE_LOCAL_SIZE_ID = 38;
    static final int BUILT_IN_WORKGROUP_SIZE = 25;
    static final int DIM_BUFFER = 5;
    static final int DIM_SUBPASS_DATA = 6;

    enum Decoration {
        SPEC_ID(1),
        BUFFER_BLOCK(3),
        ROW_MAJOR(4),
        ARRAY_STRIDE(6),
        MATRIX_STRIDE(7),
        BUILT_IN(11),
        PATCH(15),
        LOCATION(30),
        COMPONENT(31),
        BINDING(33),
        DESCRIPTOR_SET(34),
        OFFSET(35),
        WEIGHT_TEXTURE(4487),
        BLOCK_MATCH_TEXTURE(4488),
        PER_VERTEX(5285);

        final int code;

        Decoration(int code) {
            this.code = code;
        }

        boolean hasValue() {
            return switch (this) {
                case BUFFER_BLOCK, ROW_MAJOR, PATCH, WEIGHT_TEXTURE, BLOCK_MATCH_TEXTURE, PER_VERTEX -> false;
                default -> true;
            };
        }
    }

    private SpirvCodes() {}
}
