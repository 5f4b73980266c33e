package dev.ferrule.internal.raw;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** ASCII text as short as most names are, for which two words beat a call to C and a copy. */
public final class ShortText {
    public static final int WINDOW = 2 * Long.BYTES;

    /** Reading past the NUL is safe within its page, and no page is smaller than this. */
    private static final int SMALLEST_PAGE = 4096;

    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private ShortText() {}

    /** Writes a text that is shorter than the window, and fills that with NULs. False if the text is not ASCII. */
    public static boolean encode(String text, long address) {
        int length = text.length();
        int all = 0;
        long first = 0;
        long second = 0;
        for (int i = length - 1; i >= 0; i--) {
            char character = text.charAt(i);
            all |= character;
            second = second << Byte.SIZE | first >>> (Long.SIZE - Byte.SIZE);
            first = first << Byte.SIZE | character;
        }
        Raw.putLong(address, 0, first);
        Raw.putLong(address, Long.BYTES, second);
        return all < 0x80;
    }

    /** Null if the text is longer, is not ASCII, or lies at the end of a page. Processors are little-endian. */
    @SuppressWarnings("deprecation") // the constructor for Latin-1 is the one that is small enough to inline
    static @Nullable String decode(long address) {
        if ((address & (SMALLEST_PAGE - 1)) > SMALLEST_PAGE - WINDOW) {
            return null;
        }
        long first = Raw.getLong(address, 0);
        long second = Raw.getLong(address, Long.BYTES);
        int length = asciiPrefix(first);
        if (length == Long.BYTES) {
            length += asciiPrefix(second);
        }
        if (length == WINDOW || byteAt(first, second, length) != 0) {
            return null;
        }
        if (length == 0) {
            return "";
        }
        byte[] bytes = new byte[WINDOW];
        Words.OF_ARRAY.set(bytes, 0, first);
        Words.OF_ARRAY.set(bytes, Long.BYTES, second);
        return new String(bytes, 0, 0, length);
    }

    /** How many bytes come before the first that is NUL or not ASCII. */
    private static int asciiPrefix(long word) {
        return Long.numberOfTrailingZeros(((word - LOW_BITS) | word) & HIGH_BITS) / Byte.SIZE;
    }

    private static byte byteAt(long first, long second, int index) {
        return (byte) ((index < Long.BYTES ? first : second) >>> (index * Byte.SIZE));
    }

    private static final class Words {
        static final VarHandle OF_ARRAY = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    }
}
