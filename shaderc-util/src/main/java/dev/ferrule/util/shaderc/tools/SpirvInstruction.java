package dev.ferrule.util.shaderc.tools;

import java.util.List;

/**
 * One instruction of a module. It is plain Java data, and stays valid for as long as it is kept.
 *
 * @param offset the index of its first word in the module
 * @param opcode its number in the SPIR-V specification
 * @param name its name there, such as {@code OpLoad}
 * @param typeId the id of its result's type, or 0 if it has none
 * @param resultId the id that it defines, or 0 if it has none
 * @param operands its operands in binary order, those two ids included
 */
public record SpirvInstruction(
        int offset, int opcode, String name, int typeId, int resultId, List<SpirvOperand> operands) {
    /** Copies the operands, so that the record is immutable. */
    public SpirvInstruction {
        operands = List.copyOf(operands);
    }

    /** Returns the name and the operands in binary order, with enumerants as numbers. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(name);
        operands.forEach(operand -> text.append(' ').append(operand));
        return text.toString();
    }
}
