package dev.ferrule.util.shaderc.tools;

import dev.ferrule.util.shaderc.tools.Constants.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scalar operations of {@code OpSpecConstantOp}, by opcode. The caller cuts a result to its type's width. */
final class IntegerOperations {
    private static final int OP_SELECT = 169;

    private IntegerOperations() {}

    /** Gives null for an unknown operation or an undefined result. */
    static @Nullable Long apply(int opcode, List<Scalar> operands) {
        return switch (operands.size()) {
            case 1 -> unary(opcode, operands.get(0));
            case 2 -> binary(opcode, operands.get(0), operands.get(1));
            case 3 ->
                opcode == OP_SELECT
                        ? operands.get(operands.get(0).bits() != 0 ? 1 : 2).bits()
                        : null;
            default -> null;
        };
    }

    private static @Nullable Long unary(int opcode, Scalar a) {
        return switch (opcode) {
            case 113 -> a.bits(); // UConvert
            case 114 -> a.signed(); // SConvert
            case 126 -> -a.bits(); // SNegate
            case 168, 200 -> ~a.bits(); // LogicalNot, Not
            default -> null;
        };
    }

    private static @Nullable Long binary(int opcode, Scalar a, Scalar b) {
        return switch (opcode) {
            case 128 -> a.bits() + b.bits(); // IAdd
            case 130 -> a.bits() - b.bits(); // ISub
            case 132 -> a.bits() * b.bits(); // IMul
            case 194 -> a.bits() >>> b.bits(); // ShiftRightLogical
            case 195 -> a.signed() >> b.bits(); // ShiftRightArithmetic
            case 196 -> a.bits() << b.bits(); // ShiftLeftLogical
            case 166, 197 -> a.bits() | b.bits(); // LogicalOr, BitwiseOr
            case 167, 199 -> a.bits() & b.bits(); // LogicalAnd, BitwiseAnd
            case 198 -> a.bits() ^ b.bits(); // BitwiseXor
            case 134, 135, 137, 138, 139 -> b.bits() == 0 ? null : divide(opcode, a, b);
            default -> compare(opcode, a, b);
        };
    }

    private static long divide(int opcode, Scalar a, Scalar b) {
        return switch (opcode) {
            case 134 -> Long.divideUnsigned(a.bits(), b.bits()); // UDiv
            case 135 -> a.signed() / b.signed(); // SDiv
            case 137 -> Long.remainderUnsigned(a.bits(), b.bits()); // UMod
            case 138 -> a.signed() % b.signed(); // SRem
            default -> Math.floorMod(a.signed(), b.signed()); // SMod
        };
    }

    private static @Nullable Long compare(int opcode, Scalar a, Scalar b) {
        // From UGreaterThan on, each unsigned comparison is followed by its signed twin.
        int order = opcode % 2 == 0 ? Long.compareUnsigned(a.bits(), b.bits()) : Long.compare(a.signed(), b.signed());
        return switch (opcode) {
            case 164, 170 -> truth(order == 0); // LogicalEqual, IEqual
            case 165, 171 -> truth(order != 0); // LogicalNotEqual, INotEqual
            case 172, 173 -> truth(order > 0);
            case 174, 175 -> truth(order >= 0);
            case 176, 177 -> truth(order < 0);
            case 178, 179 -> truth(order <= 0);
            default -> null;
        };
    }

    private static long truth(boolean holds) {
        return holds ? 1 : 0;
    }
}
