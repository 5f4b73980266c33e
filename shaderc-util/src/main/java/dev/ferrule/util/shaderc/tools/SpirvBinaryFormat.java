package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.SPV.SPV_ERROR_INVALID_BINARY;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes the outer form of a module: byte order, header and instruction lengths. It needs no native library. */
final class SpirvBinaryFormat {
    static final int HEADER_WORDS = 5;
    static final int MAX_BYTES = 256 << 20;

    private static final int MAGIC = 0x07230203;

    private SpirvBinaryFormat() {}

    /** Copies the remaining bytes into words. {@code subject} names them in messages. */
    static int[] decode(ByteBuffer code, String subject) {
        ByteBuffer bytes = code.slice().order(ByteOrder.LITTLE_ENDIAN);
        int size = bytes.remaining();
        if (size == 0) {
            throw malformed(subject + " is empty.");
        }
        if (size >= Integer.BYTES && bytes.getInt(0) == Integer.reverseBytes(MAGIC)) {
            bytes.order(ByteOrder.BIG_ENDIAN);
        }
        if (size < Integer.BYTES || bytes.getInt(0) != MAGIC) {
            throw malformed(subject + " is not SPIR-V: it does not start with the magic number 0x07230203."
                    + " Shader source has to be compiled first, and assembly text assembled.");
        }
        if (size > MAX_BYTES) {
            throw malformed(subject + " is larger than the limit of " + (MAX_BYTES >> 20) + " MiB.");
        }
        if (size % Integer.BYTES != 0) {
            throw malformed(subject + " is truncated: its " + size + " bytes are not a whole number of words.");
        }
        int[] words = new int[size / Integer.BYTES];
        bytes.asIntBuffer().get(words);
        checkLengths(words, subject);
        return words;
    }

    static int wordCount(int firstWord) {
        return firstWord >>> 16;
    }

    private static void checkLengths(int[] words, String subject) {
        if (words.length < HEADER_WORDS) {
            throw malformed(subject + " is truncated: it ends inside its header.");
        }
        for (int at = HEADER_WORDS; at < words.length; at += wordCount(words[at])) {
            int count = wordCount(words[at]);
            if (count == 0) {
                throw malformed(subject + " is damaged: the instruction at word " + at + " has a length of 0.");
            }
            if (count > words.length - at) {
                throw malformed(subject + " is truncated: the instruction at word " + at + " has " + count
                        + " words, and the end comes after " + (words.length - at) + ".");
            }
        }
    }

    static SpirvException malformed(String message) {
        return new SpirvException(SPV_ERROR_INVALID_BINARY, message);
    }
}
