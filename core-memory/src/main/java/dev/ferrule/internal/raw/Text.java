package dev.ferrule.internal.raw;

import dev.ferrule.internal.jdk.PerThread;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Text in native memory, in the encodings that C APIs use. Malformed input is treated as the JDK treats it. */
public enum Text {
    /** One byte for each character: Latin-1, with {@code ?} for the rest. */
    ASCII(1) {
        @Override
        public byte[] encode(CharSequence text) {
            byte[] bytes = text.toString().getBytes(StandardCharsets.ISO_8859_1);
            if (bytes.length == text.length()) {
                return bytes;
            }
            // The JDK gives a surrogate pair one byte, but callers size their buffers by length().
            bytes = new byte[text.length()];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (text.charAt(i) <= 0xFF ? text.charAt(i) : '?');
            }
            return bytes;
        }

        @Override
        public String decode(long address, int bytes) {
            return new String(read(address, bytes), 0, bytes, StandardCharsets.ISO_8859_1);
        }
    },
    UTF8(1) {
        @Override
        public byte[] encode(CharSequence text) {
            return text.toString().getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public String decode(long address, int bytes) {
            return new String(read(address, bytes), 0, bytes, StandardCharsets.UTF_8);
        }
    },
    /** Java's own characters in native order, unpaired surrogates included, as Windows expects. */
    UTF16(2) {
        @Override
        public byte[] encode(CharSequence text) {
            ByteBuffer bytes = ByteBuffer.allocate(Checks.bufferSize(2L * text.length()));
            bytes.order(ByteOrder.nativeOrder()).asCharBuffer().append(text);
            return bytes.array();
        }

        @Override
        public String decode(long address, int bytes) {
            char[] characters = new char[Checks.capacity(bytes) / 2];
            Raw.read(address, ValueLayout.JAVA_CHAR_UNALIGNED, characters, 0, characters.length);
            return new String(characters);
        }
    };

    private static final String ADDRESS = "The address of the text";

    /** The bytes in a code unit, and so in the terminator. */
    public final int unit;

    Text(int unit) {
        this.unit = unit;
    }

    /** The text's bytes, with no terminator. */
    public abstract byte[] encode(CharSequence text);

    public abstract String decode(long address, int bytes);

    /** Decodes up to the terminator. */
    public String decode(long address) {
        String brief = unit == 1 ? ShortText.decode(Checks.required(address, ADDRESS)) : null;
        return brief != null ? brief : decode(address, length(Checks.required(address, ADDRESS)));
    }

    /** The bytes that encoded text takes. */
    public int size(byte[] encoded, boolean terminated) {
        return Checks.bufferSize(encoded.length + (terminated ? (long) unit : 0));
    }

    public int size(CharSequence text, boolean terminated) {
        long bytes = this == UTF8 ? encode(text).length : (long) text.length() * unit;
        return Checks.bufferSize(bytes + (terminated ? unit : 0));
    }

    /**
     * Encodes text into memory from an allocator, and returns the bytes that it takes. The JDK copies an ASCII string
     * there with no array in between, but always adds a NUL.
     */
    public int write(CharSequence text, boolean terminated, SegmentAllocator allocator) {
        if (this == UTF8 && terminated) {
            return (int) allocator.allocateFrom(text.toString()).byteSize();
        }
        byte[] bytes = encode(text);
        int size = size(bytes, terminated);
        write(bytes, terminated, allocator.allocate(size, 1).address());
        return size;
    }

    public void write(byte[] encoded, boolean terminated, long address) {
        Raw.write(encoded, 0, ValueLayout.JAVA_BYTE, address, encoded.length);
        if (terminated) {
            Raw.putByte(address + encoded.length, (byte) 0);
            if (unit == 2) {
                Raw.putByte(address + encoded.length + 1, (byte) 0);
            }
        }
    }

    /** The bytes before the terminator. Nothing past it is read, since the page may end there. */
    public int length(long address) {
        return unit == 1
                ? Checks.bufferSize(Libc.leaf(Functions.STRLEN, address, 0))
                : length(address, Integer.MAX_VALUE);
    }

    /** The bytes before the terminator, or all whole units within the limit if there is none. */
    public int length(long address, int limit) {
        if (unit == 1) {
            return (int) Libc.leaf(Functions.STRNLEN, address, Checks.capacity(limit));
        }
        int bytes = 0;
        while (bytes < Checks.capacity(limit) - 1 && Raw.getShort(address + bytes) != 0) {
            bytes += 2;
        }
        return bytes;
    }

    /** An array that starts with the bytes. It may be reused by the thread's next call. */
    private static byte[] read(long address, int length) {
        boolean reuse = Checks.capacity(length) <= Staging.SIZE
                && !Thread.currentThread().isVirtual();
        byte[] bytes = reuse ? Staging.get() : new byte[length];
        Raw.read(address, ValueLayout.JAVA_BYTE, bytes, 0, length);
        return bytes;
    }

    /** A string copies the array that it is made from, so a fresh one would double the garbage. */
    private static final class Staging {
        static final int SIZE = 2048;
        private static final PerThread<byte[]> OF_THREAD = new PerThread<>(new byte[SIZE]);

        static byte[] get() {
            byte[] bytes = OF_THREAD.get();
            return bytes != null ? bytes : OF_THREAD.set(new byte[SIZE]);
        }
    }

    private static final class Functions {
        static final long STRLEN = Libc.function("strlen");
        static final long STRNLEN = Libc.function("strnlen");
    }
}
