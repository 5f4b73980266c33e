package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;
import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.util.Comparator.comparingInt;

import dev.ferrule.util.shaderc.tools.Annotations.Notes;
import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a block's type into a layout. It follows the module's offsets and strides, and knows no packing rule. */
final class BlockLayouts {
    private final Declarations module;

    BlockLayouts(Declarations module) {
        this.module = module;
    }

    StructLayout of(RawInstruction block) {
        if (block.opcode() != OP_TYPE_STRUCT) {
            throw block.malformed("is the type of a block, and not a struct");
        }
        try {
            return struct(block, 0);
        } catch (IllegalArgumentException refused) {
            throw block.malformed("is a block that is too large, or has a misaligned member");
        }
    }

    static ValueLayout scalar(RawInstruction type) {
        boolean isFloat = type.opcode() == OP_TYPE_FLOAT;
        return switch (type.opcode() == OP_TYPE_BOOL ? Integer.SIZE : type.operand(1)) {
            case Byte.SIZE -> ValueLayout.JAVA_BYTE;
            case Short.SIZE -> ValueLayout.JAVA_SHORT;
            case Integer.SIZE -> isFloat ? ValueLayout.JAVA_FLOAT : ValueLayout.JAVA_INT;
            case Long.SIZE -> isFloat ? ValueLayout.JAVA_DOUBLE : ValueLayout.JAVA_LONG;
            default -> throw type.malformed("is a number of " + type.operand(1) + " bits");
        };
    }

    /** Lengthens a struct with padding. */
    static StructLayout padded(StructLayout struct, long size) {
        if (struct.byteSize() == size) {
            return struct;
        }
        List<MemoryLayout> members = new ArrayList<>(struct.memberLayouts());
        members.add(paddingLayout(size - struct.byteSize()));
        return struct(members, struct.name().orElse(""));
    }

    /** A matrix's stride and order are on the member that holds it, however many arrays lie between. */
    private MemoryLayout layout(int id, RawInstruction user, Notes member, int depth) {
        RawInstruction type = module.type(id, user, depth);
        return switch (type.opcode()) {
            case OP_TYPE_BOOL, OP_TYPE_INT, OP_TYPE_FLOAT -> scalar(type);
            case OP_TYPE_POINTER, OP_TYPE_UNTYPED_POINTER -> ValueLayout.JAVA_LONG;
            case OP_TYPE_VECTOR -> sequenceLayout(type.count(2), layout(type.operand(1), type, member, depth + 1));
            case OP_TYPE_MATRIX -> matrix(type, member, depth);
            case OP_TYPE_ARRAY, OP_TYPE_RUNTIME_ARRAY -> {
                MemoryLayout element = layout(type.operand(1), type, member, depth + 1);
                int stride = required(module.notes.of(id), Decoration.ARRAY_STRIDE, type);
                yield sequenceLayout(module.length(type), strided(element, stride, type));
            }
            case OP_TYPE_STRUCT -> struct(type, depth);
            default -> throw type.malformed("is a type that a block cannot hold");
        };
    }

    private MemoryLayout matrix(RawInstruction type, Notes member, int depth) {
        if (!(layout(type.operand(1), type, member, depth + 1) instanceof SequenceLayout column)) {
            throw type.malformed("is a matrix whose columns are not vectors");
        }
        int stride = required(member, Decoration.MATRIX_STRIDE, type);
        if (member.has(Decoration.ROW_MAJOR)) {
            MemoryLayout row = sequenceLayout(type.count(2), column.elementLayout());
            return sequenceLayout(
                    column.elementCount(), strided(row, stride, type).withName("row"));
        }
        return sequenceLayout(type.count(2), strided(column, stride, type).withName("column"));
    }

    private StructLayout struct(RawInstruction type, int depth) {
        record Member(int index, Notes notes, int offset) {}
        List<Member> byOffset = IntStream.range(0, type.operandCount() - 1)
                .mapToObj(index -> {
                    Notes notes = module.notes.ofMember(type.operand(0), index);
                    return new Member(index, notes, required(notes, Decoration.OFFSET, type));
                })
                .sorted(comparingInt(Member::offset))
                .toList();
        List<MemoryLayout> members = new ArrayList<>();
        long end = 0;
        for (int i = 0; i < byOffset.size(); i++) {
            Member member = byOffset.get(i);
            MemoryLayout layout = layout(type.operand(1 + member.index()), type, member.notes(), depth + 1);
            if (i + 1 < byOffset.size()) {
                layout = cut(layout, byOffset.get(i + 1).offset() - member.offset(), type);
            }
            if (member.offset() > end) {
                members.add(paddingLayout(member.offset() - end));
            }
            String name = member.notes().name();
            members.add(name.isEmpty() ? layout.withoutName() : layout.withName(name));
            end = member.offset() + layout.byteSize();
        }
        return struct(members, module.notes.of(type.operand(0)).name());
    }

    /** A sequence has no stride of its own, so its element has to hold the padding. */
    private static MemoryLayout strided(MemoryLayout element, int stride, RawInstruction user) {
        MemoryLayout fitting = cut(element, stride, user);
        if (fitting.byteSize() == stride) {
            return fitting;
        }
        return padded(
                fitting instanceof StructLayout struct ? struct : structLayout(fitting.withName("value")), stride);
    }

    /** Scalar and Direct3D packing may put a member into the padding of the last element of the array before it. */
    private static MemoryLayout cut(MemoryLayout layout, long room, RawInstruction user) {
        if (layout.byteSize() <= room) {
            return layout;
        }
        List<MemoryLayout> parts = new ArrayList<>();
        if (layout instanceof SequenceLayout array) {
            parts.add(array.withElementCount(array.elementCount() - 1).withName("leading"));
            parts.add(array.elementLayout().withName("last"));
        } else if (layout instanceof StructLayout struct) {
            parts.addAll(struct.memberLayouts());
        }
        if (parts.isEmpty() || layout.byteSize() - parts.getLast().byteSize() > room) {
            throw user.malformed("has members or elements that overlap");
        }
        MemoryLayout last = parts.removeLast();
        if (!(last instanceof PaddingLayout)) {
            parts.add(cut(last, room - (layout.byteSize() - last.byteSize()), user));
        }
        return struct(parts, layout.name().orElse(""));
    }

    private static StructLayout struct(List<MemoryLayout> members, String name) {
        StructLayout struct = structLayout(members.toArray(MemoryLayout[]::new));
        return name.isEmpty() ? struct : struct.withName(name);
    }

    private static int required(Notes notes, Decoration kind, RawInstruction type) {
        int value = notes.get(kind, -1);
        if (value < 0) {
            throw type.malformed("is a type in a block, with no " + kind + " or one of 2 GiB or more");
        }
        return value;
    }
}
