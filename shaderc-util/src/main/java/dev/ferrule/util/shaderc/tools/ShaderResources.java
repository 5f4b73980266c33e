package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;
import static java.util.Comparator.comparingInt;

import dev.ferrule.util.shaderc.tools.Annotations.Notes;
import dev.ferrule.util.shaderc.tools.Declarations.Variable;
import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.StructLayout;
import java.util.List;
import java.util.Optional;

/** Describes what a pipeline layout has to give a module: descriptors and push constants. */
final class ShaderResources {
    // VkDescriptorType. This binding does not depend on Vulkan's.
    private static final int SAMPLER = 0;
    private static final int COMBINED_IMAGE_SAMPLER = 1;
    private static final int SAMPLED_IMAGE = 2;
    private static final int STORAGE_IMAGE = 3;
    private static final int UNIFORM_TEXEL_BUFFER = 4;
    private static final int STORAGE_TEXEL_BUFFER = 5;
    private static final int UNIFORM_BLOCK = 6;
    private static final int STORAGE_BLOCK = 7;
    private static final int INPUT_ATTACHMENT = 10;
    private static final int ACCELERATION_STRUCTURE = 1000150000;
    private static final int SAMPLE_WEIGHT_IMAGE = 1000440000;
    private static final int BLOCK_MATCH_IMAGE = 1000440001;
    private static final int TENSOR = 1000460000;

    private static final int IMAGE_WITHOUT_SAMPLER = 2;

    private final Declarations module;
    private final BlockLayouts layouts;

    ShaderResources(Declarations module) {
        this.module = module;
        this.layouts = new BlockLayouts(module);
    }

    List<DescriptorBinding> bindings() {
        return module.variables.values().stream()
                .filter(variable -> module.notes.of(variable.id()).has(Decoration.BINDING))
                .flatMap(variable -> binding(variable).stream())
                .sorted(comparingInt(DescriptorBinding::set).thenComparingInt(DescriptorBinding::binding))
                .toList();
    }

    List<PushConstantBlock> pushConstants() {
        return module.variables.values().stream()
                .filter(variable -> variable.storage() == STORAGE_PUSH_CONSTANT)
                .map(this::pushConstants)
                .toList();
    }

    /** Empty for what only OpenGL binds: atomic counters, and numbers outside a block. */
    private Optional<DescriptorBinding> binding(Variable variable) {
        RawInstruction type = module.type(variable.type(), variable.op(), 0);
        long count = 1;
        for (int depth = 1; Declarations.isArray(type); depth++) {
            count *= module.length(type);
            if (count > Integer.MAX_VALUE) {
                throw type.malformed("is an array of too many descriptors");
            }
            type = module.type(type.operand(1), type, depth);
        }
        Notes notes = module.notes.of(variable.id());
        int descriptorType = switch (variable.storage()) {
            case STORAGE_BUFFER -> STORAGE_BLOCK;
            case STORAGE_UNIFORM ->
                module.notes.of(type.operand(0)).has(Decoration.BUFFER_BLOCK) ? STORAGE_BLOCK : UNIFORM_BLOCK;
            case STORAGE_UNIFORM_CONSTANT, STORAGE_TILE_ATTACHMENT -> opaqueType(type, notes);
            default -> -1;
        };
        if (descriptorType < 0) {
            return Optional.empty();
        }
        boolean isBlock = descriptorType == UNIFORM_BLOCK || descriptorType == STORAGE_BLOCK;
        return Optional.of(new DescriptorBinding(
                notes.get(Decoration.DESCRIPTOR_SET, 0),
                notes.get(Decoration.BINDING, 0),
                module.nameOf(variable, type),
                descriptorType,
                (int) count,
                isBlock ? Optional.of(layouts.of(type)) : Optional.empty()));
    }

    private int opaqueType(RawInstruction type, Notes variable) {
        return switch (type.opcode()) {
            case OP_TYPE_SAMPLER -> SAMPLER;
            case OP_TYPE_SAMPLED_IMAGE ->
                module.type(type.operand(1), type, 0).operand(2) == DIM_BUFFER
                        ? UNIFORM_TEXEL_BUFFER
                        : COMBINED_IMAGE_SAMPLER;
            case OP_TYPE_IMAGE -> imageType(type, variable);
            case OP_TYPE_ACCELERATION_STRUCTURE -> ACCELERATION_STRUCTURE;
            case OP_TYPE_TENSOR -> TENSOR;
            default -> -1;
        };
    }

    private static int imageType(RawInstruction image, Notes variable) {
        if (variable.has(Decoration.WEIGHT_TEXTURE)) {
            return SAMPLE_WEIGHT_IMAGE;
        }
        if (variable.has(Decoration.BLOCK_MATCH_TEXTURE)) {
            return BLOCK_MATCH_IMAGE;
        }
        boolean storage = image.operand(6) == IMAGE_WITHOUT_SAMPLER;
        return switch (image.operand(2)) {
            case DIM_SUBPASS_DATA -> INPUT_ATTACHMENT;
            case DIM_BUFFER -> storage ? STORAGE_TEXEL_BUFFER : UNIFORM_TEXEL_BUFFER;
            default -> storage ? STORAGE_IMAGE : SAMPLED_IMAGE;
        };
    }

    /** Vulkan wants a range in whole words. */
    private PushConstantBlock pushConstants(Variable variable) {
        RawInstruction type = module.type(variable.type(), variable.op(), 0);
        StructLayout layout = layouts.of(type);
        if (layout.byteSize() > Integer.MAX_VALUE - Integer.BYTES) {
            throw type.malformed("is too large for push constants");
        }
        List<MemoryLayout> members = layout.memberLayouts();
        int start = !members.isEmpty() && members.getFirst() instanceof PaddingLayout unused
                ? (int) unused.byteSize() & -Integer.BYTES
                : 0;
        int end = ((int) layout.byteSize() + Integer.BYTES - 1) & -Integer.BYTES;
        return new PushConstantBlock(
                module.nameOf(variable, type), start, end - start, BlockLayouts.padded(layout, end));
    }
}
