package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.SPV.SPV_FP_ENCODING_BFLOAT16;
import static dev.ferrule.util.shaderc.SPV.SPV_FP_ENCODING_IEEE754_BINARY16;
import static dev.ferrule.util.shaderc.SPV.SPV_FP_ENCODING_IEEE754_BINARY32;
import static dev.ferrule.util.shaderc.SPV.SPV_FP_ENCODING_IEEE754_BINARY64;
import static dev.ferrule.util.shaderc.SPV.SPV_FP_ENCODING_UNKNOWN;
import static dev.ferrule.util.shaderc.SPV.SPV_NUMBER_FLOATING;
import static dev.ferrule.util.shaderc.SPV.SPV_NUMBER_SIGNED_INT;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_ID;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_LITERAL_STRING;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_RESULT_ID;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_SCOPE_ID;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_TYPE_ID;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrule.util.shaderc.SPVParsedOperand;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One operand of a {@link SpirvInstruction}: an id, an enumerant, a number or a string. It is immutable. */
public final class SpirvOperand {
    private final int type;
    private final int numberKind;
    private final int floatEncoding;
    private final int[] words;

    SpirvOperand(SPVParsedOperand parsed, int[] module, int instructionOffset) {
        int start = instructionOffset + Short.toUnsignedInt(parsed.offset());
        type = parsed.type();
        numberKind = parsed.number_kind();
        floatEncoding = numberKind == SPV_NUMBER_FLOATING ? floatEncoding(parsed) : SPV_FP_ENCODING_UNKNOWN;
        words = Arrays.copyOfRange(module, start, start + Short.toUnsignedInt(parsed.num_words()));
    }

    /** The parser sets {@code fp_encoding} only for a type that names one; the others are IEEE 754. */
    private static int floatEncoding(SPVParsedOperand parsed) {
        if (parsed.fp_encoding() != SPV_FP_ENCODING_UNKNOWN) {
            return parsed.fp_encoding();
        }
        return switch (parsed.number_bit_width()) {
            case 16 -> SPV_FP_ENCODING_IEEE754_BINARY16;
            case 32 -> SPV_FP_ENCODING_IEEE754_BINARY32;
            case 64 -> SPV_FP_ENCODING_IEEE754_BINARY64;
            default -> SPV_FP_ENCODING_UNKNOWN;
        };
    }

    /** {@return what the operand is, a constant such as {@code SPV.SPV_OPERAND_TYPE_STORAGE_CLASS}} */
    public int type() {
        return type;
    }

    /** {@return whether the operand defines or refers to an id} */
    public boolean isId() {
        return switch (type) {
            case SPV_OPERAND_TYPE_ID,
                    SPV_OPERAND_TYPE_TYPE_ID,
                    SPV_OPERAND_TYPE_RESULT_ID,
                    SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID,
                    SPV_OPERAND_TYPE_SCOPE_ID -> true;
            default -> false;
        };
    }

    /** {@return a copy of the operand's words} */
    public int[] words() {
        return words.clone();
    }

    /**
     * Reads an id, an enumerant, a mask or an integer of up to 32 bits.
     *
     * @return its one word
     * @throws IllegalStateException if the operand is anything else
     */
    public int asInt() {
        if (!isInteger() || words.length != 1) {
            throw isNot("an integer of up to 32 bits");
        }
        return words[0];
    }

    /**
     * Reads an id, an enumerant, a mask or an integer of up to 64 bits.
     *
     * @return its value, sign-extended only if its type is signed
     * @throws IllegalStateException if the operand is anything else
     */
    public long asLong() {
        if (!isInteger()) {
            throw isNot("an integer of up to 64 bits");
        }
        return words.length == 1 && numberKind == SPV_NUMBER_SIGNED_INT ? words[0] : bits();
    }

    /**
     * Reads a floating-point number of 16, 32 or 64 bits.
     *
     * @return its value
     * @throws IllegalStateException if the operand is anything else
     */
    public double asDouble() {
        return switch (floatEncoding) {
            case SPV_FP_ENCODING_IEEE754_BINARY16 -> Float.float16ToFloat((short) words[0]);
            case SPV_FP_ENCODING_BFLOAT16 -> Float.intBitsToFloat(words[0] << 16);
            case SPV_FP_ENCODING_IEEE754_BINARY32 -> Float.intBitsToFloat(words[0]);
            case SPV_FP_ENCODING_IEEE754_BINARY64 -> Double.longBitsToDouble(bits());
            default -> throw isNot("a floating-point number of 16, 32 or 64 bits");
        };
    }

    /**
     * Reads a string.
     *
     * @return its text
     * @throws IllegalStateException if the operand is anything else
     */
    public String asString() {
        if (type != SPV_OPERAND_TYPE_LITERAL_STRING) {
            throw isNot("a string");
        }
        // The first character is in a word's low bits, whatever the module's byte order.
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        String padded = new String(bytes.array(), UTF_8);
        return padded.substring(0, padded.indexOf('\0'));
    }

    private boolean isInteger() {
        return type != SPV_OPERAND_TYPE_LITERAL_STRING && numberKind != SPV_NUMBER_FLOATING && words.length <= 2;
    }

    private long bits() {
        return Integer.toUnsignedLong(words[0]) | (words.length > 1 ? (long) words[1] << 32 : 0);
    }

    private IllegalStateException isNot(String wanted) {
        return new IllegalStateException("The operand " + this + " is not " + wanted + ". words() reads any operand.");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpirvOperand operand
                && type == operand.type
                && numberKind == operand.numberKind
                && floatEncoding == operand.floatEncoding
                && Arrays.equals(words, operand.words);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type, Arrays.hashCode(words));
    }

    /** Returns an id as {@code %7}, a string in quotes, and a number or an enumerant in decimal. */
    @Override
    public String toString() {
        if (type == SPV_OPERAND_TYPE_LITERAL_STRING) {
            return '"' + asString() + '"';
        }
        if (isInteger()) {
            String digits =
                    numberKind == SPV_NUMBER_SIGNED_INT ? Long.toString(asLong()) : Long.toUnsignedString(bits());
            return isId() ? "%" + digits : digits;
        }
        return switch (floatEncoding) {
            case SPV_FP_ENCODING_IEEE754_BINARY16, SPV_FP_ENCODING_BFLOAT16, SPV_FP_ENCODING_IEEE754_BINARY32 ->
                Float.toString((float) asDouble());
            case SPV_FP_ENCODING_IEEE754_BINARY64 -> Double.toString(asDouble());
            default -> Arrays.toString(words);
        };
    }
}
