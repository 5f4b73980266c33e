package dev.ferrule.util.shaderc.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** One instruction's words, read with no grammar. Operands are counted in words from 0, after the opcode's. */
final class RawInstruction {
    private final int[] words;
    private final int at;
    private final String subject;

    RawInstruction(int[] words, int at, String subject) {
        this.words = words;
        this.at = at;
        this.subject = subject;
    }

    int opcode() {
        return words[at] & 0xFFFF;
    }

    int operandCount() {
        return SpirvBinaryFormat.wordCount(words[at]) - 1;
    }

    int operand(int index) {
        if (index >= operandCount()) {
            throw malformed("is too short");
        }
        return words[at + 1 + index];
    }

    /** An operand that counts something, or is a size or an index. */
    int count(int index) {
        if (operand(index) < 0) {
            throw malformed("has a number that is too large");
        }
        return operand(index);
    }

    String string(int first) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int i = 0; ; i++) {
            byte next = (byte) (operand(first + i / 4) >> (i % 4 * 8));
            if (next == 0) {
                return text.toString(UTF_8);
            }
            text.write(next);
        }
    }

    /** The index of the operand that follows a string, whose last word is the first to end in a NUL. */
    int afterString(int first) {
        int last = first;
        while (operand(last) >>> 24 != 0) {
            last++;
        }
        return last + 1;
    }

    SpirvException malformed(String fault) {
        return SpirvBinaryFormat.malformed(subject + " cannot be reflected: the instruction at word " + at + " (opcode "
                + opcode() + ") " + fault + ". Compile the shader again; validate() may say more.");
    }
}
