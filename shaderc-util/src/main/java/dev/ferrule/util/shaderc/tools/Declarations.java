package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.tools.SpirvCodes.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a module declares outside its functions, gathered in one pass for one question about its interface. */
final class Declarations {
    /** Far more than shaders use, and little enough for any thread's stack. It also ends a cycle. */
    static final int MAX_DEPTH = 100;

    /** Types that share their members can spell out far more than the module's size. */
    static final int MAX_TYPES_VISITED = 1_000_000;

    /** A global variable, and the id of the type that it holds. */
    record Variable(int id, int storage, int type, RawInstruction op) {}

    final Annotations notes = new Annotations();
    final Constants constants = new Constants(this);
    final Map<Integer, Variable> variables = new LinkedHashMap<>();
    final List<RawInstruction> entryPoints = new ArrayList<>();

    /** The execution modes that give work-group sizes, by the function's id. */
    final Map<Integer, RawInstruction> localSizes = new HashMap<>();

    private final Map<Integer, RawInstruction> types = new HashMap<>();
    private final String subject;
    private int typesVisited;

    Declarations(int[] words, String subject) {
        this.subject = subject;
        Set<Integer> functions = new HashSet<>();
        boolean inFunction = false;
        boolean hasMemoryModel = false;
        for (int at = SpirvBinaryFormat.HEADER_WORDS; at < words.length; at += SpirvBinaryFormat.wordCount(words[at])) {
            RawInstruction op = new RawInstruction(words, at, subject);
            switch (op.opcode()) {
                case OP_MEMORY_MODEL -> hasMemoryModel = true;
                case OP_FUNCTION -> {
                    functions.add(op.operand(1));
                    inFunction = true;
                }
                case OP_FUNCTION_END -> inFunction = false;
                default -> {
                    if (!inFunction) {
                        add(op);
                    }
                }
            }
        }
        // A module that was cut between two instructions would otherwise seem to have a smaller interface.
        if (inFunction
                || !hasMemoryModel
                || (entryPoints.isEmpty() && functions.isEmpty() && types.isEmpty())
                || !entryPoints.stream().allMatch(entry -> functions.contains(entry.operand(1)))) {
            throw SpirvBinaryFormat.malformed(
                    subject + " is truncated: its memory model or a function is missing. Compile or copy it again.");
        }
    }

    /** Looks up a type that {@code user} names, {@code depth} types down from a variable. */
    RawInstruction type(int id, RawInstruction user, int depth) {
        if (depth > MAX_DEPTH) {
            throw user.malformed("is a type that contains itself, or nests more than " + MAX_DEPTH + " deep");
        }
        if (++typesVisited > MAX_TYPES_VISITED) {
            throw SpirvBinaryFormat.malformed(
                    subject + " cannot be reflected: written out, its interface has more than " + MAX_TYPES_VISITED
                            + " types. Use arrays in place of repeated members.");
        }
        return declaredType(id, user);
    }

    RawInstruction declaredType(int id, RawInstruction user) {
        RawInstruction type = types.get(id);
        if (type == null) {
            throw user.malformed("names %" + Integer.toUnsignedString(id) + ", which is not a known type");
        }
        return type;
    }

    /** Tells whether a type is one that reflection knows. Newer extensions bring others. */
    boolean knowsType(int id) {
        return types.containsKey(id);
    }

    static boolean isArray(RawInstruction type) {
        return type.opcode() == OP_TYPE_ARRAY || type.opcode() == OP_TYPE_RUNTIME_ARRAY;
    }

    /** An array's length, which is 0 if it has none. */
    int length(RawInstruction array) {
        return array.opcode() == OP_TYPE_RUNTIME_ARRAY ? 0 : constants.count(array.operand(2), array);
    }

    /** A block that is declared with no variable name goes by its type's. */
    String nameOf(Variable variable, RawInstruction type) {
        String name = notes.of(variable.id()).name();
        return name.isEmpty() && type.opcode() == OP_TYPE_STRUCT
                ? notes.of(type.operand(0)).name()
                : name;
    }

    private void add(RawInstruction op) {
        switch (op.opcode()) {
            case OP_ENTRY_POINT -> entryPoints.add(op);
            case OP_EXECUTION_MODE, OP_EXECUTION_MODE_ID -> {
                if (op.operand(1) == MODE_LOCAL_SIZE || op.operand(1) == MODE_LOCAL_SIZE_ID) {
                    localSizes.put(op.operand(0), op);
                }
            }
            case OP_VARIABLE -> addVariable(op, declaredType(op.operand(0), op).operand(2));
            case OP_UNTYPED_VARIABLE -> {
                if (op.operandCount() > 3) {
                    addVariable(op, op.operand(3));
                }
            }
            default -> {
                if (isType(op.opcode())) {
                    types.put(op.operand(0), op);
                } else {
                    notes.add(op);
                    constants.add(op);
                }
            }
        }
    }

    private void addVariable(RawInstruction op, int type) {
        variables.put(op.operand(1), new Variable(op.operand(1), op.operand(2), type, op));
    }

    private static boolean isType(int opcode) {
        return (opcode >= OP_TYPE_VOID && opcode <= OP_TYPE_POINTER)
                || opcode == OP_TYPE_TENSOR
                || opcode == OP_TYPE_UNTYPED_POINTER
                || opcode == OP_TYPE_ACCELERATION_STRUCTURE;
    }
}
