package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.ferrule.util.shaderc.tools.SpirvCodes.Decoration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The names and decorations of a module's ids, and of its structs' members. */
final class Annotations {
    private static final Map<Integer, Decoration> BY_CODE =
            Stream.of(Decoration.values()).collect(toUnmodifiableMap(kind -> kind.code, kind -> kind));
    private static final Notes NONE = new Notes();
    private static final int NO_MEMBER = -1;

    /** What is said of one id or member. */
    static final class Notes {
        private final Map<Decoration, Integer> decorations = new EnumMap<>(Decoration.class);
        private String name = "";

        String name() {
            return name;
        }

        boolean has(Decoration kind) {
            return decorations.containsKey(kind);
        }

        int get(Decoration kind, int otherwise) {
            return decorations.getOrDefault(kind, otherwise);
        }
    }

    private final Map<Long, Notes> notes = new HashMap<>();

    /** Takes in an instruction, if it is a name or a decoration. */
    void add(RawInstruction op) {
        switch (op.opcode()) {
            case OP_NAME -> edit(op.operand(0), NO_MEMBER).name = op.string(1);
            case OP_MEMBER_NAME -> edit(op.operand(0), op.count(1)).name = op.string(2);
            case OP_DECORATE -> decorate(op, NO_MEMBER, 1);
            case OP_MEMBER_DECORATE -> decorate(op, op.count(1), 2);
            case OP_GROUP_DECORATE -> {
                for (int i = 1; i < op.operandCount(); i++) {
                    edit(op.operand(i), NO_MEMBER).decorations.putAll(of(op.operand(0)).decorations);
                }
            }
            case OP_GROUP_MEMBER_DECORATE -> {
                for (int i = 1; i < op.operandCount(); i += 2) {
                    edit(op.operand(i), op.count(i + 1)).decorations.putAll(of(op.operand(0)).decorations);
                }
            }
            default -> {}
        }
    }

    Notes of(int id) {
        return ofMember(id, NO_MEMBER);
    }

    Notes ofMember(int struct, int member) {
        return notes.getOrDefault(key(struct, member), NONE);
    }

    private void decorate(RawInstruction op, int member, int kindOperand) {
        Decoration kind = BY_CODE.get(op.operand(kindOperand));
        if (kind != null) {
            edit(op.operand(0), member).decorations.put(kind, kind.hasValue() ? op.operand(kindOperand + 1) : 0);
        }
    }

    private Notes edit(int id, int member) {
        return notes.computeIfAbsent(key(id, member), _ -> new Notes());
    }

    private static long key(int id, int member) {
        return (long) member << Integer.SIZE | Integer.toUnsignedLong(id);
    }
}
