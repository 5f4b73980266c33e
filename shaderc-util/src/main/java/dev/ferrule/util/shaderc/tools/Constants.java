package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;
import static java.util.Comparator.comparingInt;

import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of a module's constants, with each specialisation constant at its default. */
final class Constants {
    /** A number's bits, zero-extended. */
    record Scalar(long bits, int width) {
        Scalar {
            bits &= -1L >>> (Long.SIZE - width);
        }

        long signed() {
            return bits << (Long.SIZE - width) >> (Long.SIZE - width);
        }
    }

    private static final int OP_COMPOSITE_EXTRACT = 81;

    private final Declarations module;
    private final Map<Integer, Scalar> scalars = new HashMap<>();
    private final Map<Integer, RawInstruction> composites = new HashMap<>();
    private final List<RawInstruction> specializable = new ArrayList<>();
    private @Nullable RawInstruction workGroupSize;

    Constants(Declarations module) {
        this.module = module;
    }

    /** Takes in an instruction, if it is a constant. Its operands come before it, so nothing recurses. */
    void add(RawInstruction op) {
        switch (op.opcode()) {
            case OP_CONSTANT_TRUE, OP_SPEC_CONSTANT_TRUE -> put(op, 1L);
            case OP_CONSTANT_FALSE, OP_SPEC_CONSTANT_FALSE, OP_CONSTANT_NULL -> put(op, 0L);
            case OP_CONSTANT, OP_SPEC_CONSTANT -> {
                long high = op.operandCount() > 3 ? op.operand(3) : 0;
                put(op, high << Integer.SIZE | Integer.toUnsignedLong(op.operand(2)));
            }
            case OP_SPEC_CONSTANT_OP -> put(op, evaluate(op));
            case OP_CONSTANT_COMPOSITE, OP_SPEC_CONSTANT_COMPOSITE -> {
                composites.put(op.operand(1), op);
                if (module.notes.of(op.operand(1)).get(Decoration.BUILT_IN, -1) == BUILT_IN_WORKGROUP_SIZE) {
                    workGroupSize = op;
                }
            }
            default -> {}
        }
    }

    /** The value of a constant that {@code user} takes as a length or a size. */
    int count(int id, RawInstruction user) {
        Scalar value = scalars.get(id);
        if (value == null || value.bits() < 0 || value.bits() > Integer.MAX_VALUE) {
            throw user.malformed("takes a size from %" + Integer.toUnsignedString(id) + ", which is "
                    + (value == null ? "not a constant that can be worked out" : "negative or too large"));
        }
        return (int) value.bits();
    }

    /** The vector that is marked as the built-in work-group size, which overrides every execution mode. */
    @Nullable
    RawInstruction workGroupSize() {
        return workGroupSize;
    }

    List<SpecializationConstant> specializationConstants() {
        return specializable.stream()
                .map(this::describe)
                .sorted(comparingInt(SpecializationConstant::id))
                .toList();
    }

    private SpecializationConstant describe(RawInstruction op) {
        Annotations.Notes notes = module.notes.of(op.operand(1));
        ValueLayout layout = BlockLayouts.scalar(module.declaredType(op.operand(0), op));
        long bits = scalars.getOrDefault(op.operand(1), new Scalar(0, 1)).bits();
        Number value = switch (layout) {
            case ValueLayout.OfByte _ -> Byte.valueOf((byte) bits);
            case ValueLayout.OfShort _ -> Short.valueOf((short) bits);
            case ValueLayout.OfInt _ -> Integer.valueOf((int) bits);
            case ValueLayout.OfFloat _ -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case ValueLayout.OfDouble _ -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> Long.valueOf(bits);
        };
        return new SpecializationConstant(notes.get(Decoration.SPEC_ID, 0), notes.name(), layout, value);
    }

    private void put(RawInstruction op, @Nullable Long bits) {
        if (bits == null || !module.knowsType(op.operand(0))) {
            return;
        }
        RawInstruction type = module.declaredType(op.operand(0), op);
        if (type.opcode() == OP_TYPE_BOOL || type.opcode() == OP_TYPE_INT || type.opcode() == OP_TYPE_FLOAT) {
            scalars.put(op.operand(1), new Scalar(bits, type.opcode() == OP_TYPE_BOOL ? 1 : type.operand(1)));
            if (module.notes.of(op.operand(1)).has(Decoration.SPEC_ID)) {
                specializable.add(op);
            }
        }
    }

    /** Gives null for what cannot be worked out, which is a fault only if a size depends on it. */
    private @Nullable Long evaluate(RawInstruction op) {
        if (op.operand(2) == OP_COMPOSITE_EXTRACT) {
            int part = op.operand(3);
            for (int i = 4; i < op.operandCount(); i++) {
                RawInstruction composite = composites.get(part);
                if (composite == null || op.count(i) >= composite.operandCount() - 2) {
                    return null;
                }
                part = composite.operand(2 + op.count(i));
            }
            Scalar value = scalars.get(part);
            return value == null ? null : value.bits();
        }
        List<Scalar> operands = new ArrayList<>();
        for (int i = 3; i < op.operandCount(); i++) {
            Scalar operand = scalars.get(op.operand(i));
            if (operand == null) {
                return null;
            }
            operands.add(operand);
        }
        return IntegerOperations.apply(op.operand(2), operands);
    }
}
