package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;
import static java.util.Comparator.comparingInt;

import dev.ferrule.util.shaderc.tools.Annotations.Notes;
import dev.ferrule.util.shaderc.tools.Declarations.Variable;
import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.util.ArrayList;
import java.util.List;

/** Works out the locations and formats of a stage's inputs and outputs. */
final class StageVariables {
    // VkFormat. Within one width, the unsigned, signed and float formats follow each other.
    private static final int UNDEFINED = 0;
    private static final int R16_UINT = 74;
    private static final int R32_UINT = 98;
    private static final int R64_UINT = 110;

    private static final int NO_LOCATION = -1;

    private record Shape(int format, int locations) {}

    private final Declarations module;

    StageVariables(Declarations module) {
        this.module = module;
    }

    List<StageVariable> of(List<Variable> variables, int storage, boolean stageHasVertexArrays) {
        List<StageVariable> found = new ArrayList<>();
        for (Variable variable : variables) {
            Notes notes = module.notes.of(variable.id());
            if (variable.storage() == storage && !notes.has(Decoration.BUILT_IN)) {
                RawInstruction type = module.type(variable.type(), variable.op(), 0);
                if (Declarations.isArray(type) && (stageHasVertexArrays || notes.has(Decoration.PER_VERTEX))) {
                    boolean perPatch = notes.has(Decoration.PATCH)
                            || module.notes.ofMember(type.operand(1), 0).has(Decoration.PATCH);
                    type = perPatch ? type : module.type(type.operand(1), type, 1);
                }
                add(found, type, notes);
            }
        }
        found.sort(comparingInt(StageVariable::location).thenComparingInt(StageVariable::component));
        return found;
    }

    private void add(List<StageVariable> found, RawInstruction type, Notes variable) {
        int location = variable.get(Decoration.LOCATION, NO_LOCATION);
        if (type.opcode() != OP_TYPE_STRUCT) {
            var _ = addAt(found, location, type, variable);
            return;
        }
        for (int i = 1; i < type.operandCount(); i++) {
            Notes member = module.notes.ofMember(type.operand(0), i - 1);
            RawInstruction memberType = module.type(type.operand(i), type, 1);
            location = addAt(found, member.get(Decoration.LOCATION, location), memberType, member);
        }
    }

    /** Returns the next free location. */
    private int addAt(List<StageVariable> found, int location, RawInstruction type, Notes notes) {
        if (location == NO_LOCATION) {
            return NO_LOCATION;
        }
        Shape shape = shape(type, 1);
        found.add(new StageVariable(
                location, notes.get(Decoration.COMPONENT, 0), notes.name(), shape.format(), shape.locations()));
        return fitting(Integer.toUnsignedLong(location) + shape.locations(), type);
    }

    private Shape shape(RawInstruction type, int depth) {
        return switch (type.opcode()) {
            case OP_TYPE_VECTOR -> vector(module.type(type.operand(1), type, depth), type.count(2));
            case OP_TYPE_MATRIX -> repeated(type, type.count(2), depth);
            case OP_TYPE_ARRAY, OP_TYPE_RUNTIME_ARRAY -> repeated(type, module.length(type), depth);
            case OP_TYPE_STRUCT -> {
                long locations = 0;
                for (int i = 1; i < type.operandCount(); i++) {
                    locations += shape(module.type(type.operand(i), type, depth), depth + 1)
                            .locations();
                }
                yield new Shape(UNDEFINED, fitting(locations, type));
            }
            default -> vector(type, 1);
        };
    }

    private Shape repeated(RawInstruction type, long count, int depth) {
        Shape part = shape(module.type(type.operand(1), type, depth), depth + 1);
        return new Shape(part.format(), fitting(count * part.locations(), type));
    }

    private static Shape vector(RawInstruction scalar, int components) {
        boolean isFloat = scalar.opcode() == OP_TYPE_FLOAT;
        if ((!isFloat && scalar.opcode() != OP_TYPE_INT) || components < 1 || components > 4) {
            return new Shape(UNDEFINED, 1);
        }
        int kind = isFloat ? 2 : scalar.operand(2) & 1;
        return switch (scalar.operand(1)) {
            case Short.SIZE -> new Shape(R16_UINT + 7 * (components - 1) + kind, 1);
            case Integer.SIZE -> new Shape(R32_UINT + 3 * (components - 1) + kind, 1);
            case Long.SIZE -> new Shape(R64_UINT + 3 * (components - 1) + kind, components > 2 ? 2 : 1);
            default -> new Shape(UNDEFINED, 1);
        };
    }

    private static int fitting(long locations, RawInstruction type) {
        if (locations > Integer.MAX_VALUE) {
            throw type.malformed("is a type that needs too many locations");
        }
        return (int) locations;
    }
}
