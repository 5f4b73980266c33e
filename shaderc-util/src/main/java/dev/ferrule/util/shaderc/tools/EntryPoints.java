package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;

import dev.ferrule.util.shaderc.tools.Declarations.Variable;
import dev.ferrule.util.shaderc.tools.EntryPoint.WorkGroupSize;
import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Describes a module's entry points. */
final class EntryPoints {
    // VkShaderStageFlagBits
    private static final int TESSELLATION_CONTROL = 0x2;
    private static final int TESSELLATION_EVALUATION = 0x4;
    private static final int GEOMETRY = 0x8;
    private static final int COMPUTE = 0x20;
    private static final int TASK = 0x40;
    private static final int MESH = 0x80;

    private final Declarations module;
    private final StageVariables stageVariables;

    EntryPoints(Declarations module) {
        this.module = module;
        this.stageVariables = new StageVariables(module);
    }

    List<EntryPoint> all() {
        return module.entryPoints.stream().map(this::describe).toList();
    }

    private EntryPoint describe(RawInstruction entry) {
        int stage = stageOf(entry.operand(0));
        List<Variable> variables = IntStream.range(entry.afterString(2), entry.operandCount())
                .map(entry::operand)
                .distinct()
                .mapToObj(module.variables::get)
                .filter(Objects::nonNull)
                .toList();
        boolean inputsPerVertex = (stage & (TESSELLATION_CONTROL | TESSELLATION_EVALUATION | GEOMETRY)) != 0;
        boolean outputsPerVertex = (stage & (TESSELLATION_CONTROL | MESH)) != 0;
        return new EntryPoint(
                entry.string(2),
                stage,
                workGroupSize(entry, stage),
                stageVariables.of(variables, STORAGE_INPUT, inputsPerVertex),
                stageVariables.of(variables, STORAGE_OUTPUT, outputsPerVertex));
    }

    private static int stageOf(int executionModel) {
        return switch (executionModel) {
            case 0, 1, 2, 3, 4, 5 -> 1 << executionModel; // vertex to compute
            case 5267, 5364 -> TASK; // NVIDIA's, then the common one
            case 5268, 5365 -> MESH;
            case 5313 -> 0x100; // ray generation
            case 5314 -> 0x1000; // intersection
            case 5315 -> 0x200; // any hit
            case 5316 -> 0x400; // closest hit
            case 5317 -> 0x800; // miss
            case 5318 -> 0x2000; // callable
            default -> 0;
        };
    }

    private Optional<WorkGroupSize> workGroupSize(RawInstruction entry, int stage) {
        RawInstruction builtIn = module.constants.workGroupSize();
        if (builtIn != null && (stage & (COMPUTE | TASK | MESH)) != 0) {
            return Optional.of(fromConstants(builtIn));
        }
        return Optional.ofNullable(module.localSizes.get(entry.operand(1)))
                .map(mode -> mode.operand(1) == MODE_LOCAL_SIZE_ID ? fromConstants(mode) : fromLiterals(mode));
    }

    private static WorkGroupSize fromLiterals(RawInstruction mode) {
        OptionalInt fixed = OptionalInt.empty();
        return new WorkGroupSize(mode.count(2), mode.count(3), mode.count(4), fixed, fixed, fixed);
    }

    /** The execution mode and the built-in vector both have the three ids from operand 2 on. */
    private WorkGroupSize fromConstants(RawInstruction sizes) {
        return new WorkGroupSize(
                module.constants.count(sizes.operand(2), sizes),
                module.constants.count(sizes.operand(3), sizes),
                module.constants.count(sizes.operand(4), sizes),
                specializationId(sizes.operand(2)),
                specializationId(sizes.operand(3)),
                specializationId(sizes.operand(4)));
    }

    private OptionalInt specializationId(int constant) {
        Annotations.Notes notes = module.notes.of(constant);
        return notes.has(Decoration.SPEC_ID) ? OptionalInt.of(notes.get(Decoration.SPEC_ID, 0)) : OptionalInt.empty();
    }
}
