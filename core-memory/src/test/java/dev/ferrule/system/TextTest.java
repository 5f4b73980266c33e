package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memASCII;
import static dev.ferrule.system.MemoryUtil.memASCIISafe;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memByteBufferNT1;
import static dev.ferrule.system.MemoryUtil.memByteBufferNT1Safe;
import static dev.ferrule.system.MemoryUtil.memByteBufferNT2;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memLengthNT1;
import static dev.ferrule.system.MemoryUtil.memLengthNT2;
import static dev.ferrule.system.MemoryUtil.memLengthUTF16;
import static dev.ferrule.system.MemoryUtil.memLengthUTF8;
import static dev.ferrule.system.MemoryUtil.memUTF16;
import static dev.ferrule.system.MemoryUtil.memUTF16Safe;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.system.MemoryUtil.memUTF8Safe;
import static dev.ferrule.testing.Overloads.call;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.testing.Overloads;
import java.lang.reflect.Method;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextTest {
    /** Any characters but NUL, with many surrogates, paired or not. */
    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        between(1, 0x7F),
                        between(0x80, 0x7FF),
                        between(0x800, 0xFFFF),
                        between(0xD800, 0xDFFF),
                        between(0x1_0000, 0x10_FFFF))
                .map(Character::toString)
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<String> latin1() {
        return Arbitraries.strings().withCharRange('\1', 'ÿ').ofMaxLength(70);
    }

    private static Arbitrary<Integer> between(int first, int last) {
        return Arbitraries.integers().between(first, last);
    }

    private static ByteBuffer terminated(byte[] bytes) {
        return ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length + 1));
    }

    @Property(seed = "8", tries = 300)
    void utf8EncodesAsTheJdkDoes(@ForAll("texts") String text) {
        byte[] expected = text.getBytes(UTF_8);
        ByteBuffer allocated = memUTF8(CharBuffer.wrap(text));
        try (MemoryStack stack = stackPush()) {
            ByteBuffer target = stack.malloc(expected.length + 1);

            assertEquals(terminated(expected), allocated);
            assertEquals(terminated(expected), stack.UTF8(text));
            assertEquals(ByteBuffer.wrap(expected), stack.UTF8(text, false));
            assertEquals(expected.length, memLengthUTF8(text, false));
            assertEquals(expected.length + 1, memUTF8(text, true, target));
            assertEquals(terminated(expected), target);
            assertEquals(new String(expected, UTF_8), memUTF8(memAddress(allocated)));
        }
        memFree(allocated);
    }

    @Property(seed = "9", tries = 300)
    void anyBytesDecodeAsTheJdkDecodesThem(@ForAll @Size(max = 40) byte[] bytes) {
        try (MemoryStack stack = stackPush()) {
            assertEquals(new String(bytes, UTF_8), memUTF8(stack.bytes(bytes)));
            assertEquals(new String(bytes, ISO_8859_1), memASCII(stack.bytes(bytes)));
        }
    }

    @Property(seed = "10", tries = 200)
    void utf16KeepsEveryCharacter(@ForAll("texts") String text) {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer encoded = stack.UTF16(text);

            assertEquals(text + '\0', encoded.asCharBuffer().toString());
            assertEquals(encoded.remaining(), memLengthUTF16(text, true));
            assertEquals(2 * text.length(), memLengthNT2(encoded));
            assertEquals(text, memUTF16(memAddress(encoded)));
            assertEquals(text, memUTF16(encoded, text.length()));
        }
    }

    @Property(seed = "11", tries = 200)
    void asciiEncodesAsTheJdksLatin1(@ForAll("latin1") String text) {
        try (MemoryStack stack = stackPush()) {
            assertEquals(terminated(text.getBytes(ISO_8859_1)), stack.ASCII(text));
            assertEquals(text, memASCII(stack.getPointerAddress()));
        }
    }

    @Property(seed = "12", tries = 100)
    void asciiTakesOneByteForEachCharacter(@ForAll("texts") String text) {
        try (MemoryStack stack = stackPush()) {
            assertEquals(text.length(), stack.ASCII(text, false).remaining());
        }
    }

    static Stream<Method> encoders() {
        String name = "(mem|stack|)(ASCII|UTF8|UTF16)(Safe)?";
        return Stream.concat(Overloads.of(MemoryUtil.class, name), Overloads.of(MemoryStack.class, name))
                .filter(method -> method.getReturnType() == ByteBuffer.class);
    }

    @ParameterizedTest
    @MethodSource("encoders")
    void encoderUsesItsEncodingAndTerminatesByDefault(Method encoder) throws Throwable {
        Charset charset = encoder.getName().contains("ASCII")
                ? ISO_8859_1
                : encoder.getName().contains("UTF8") ? UTF_8 : UTF_16LE;
        int count = encoder.getParameterCount();
        try (MemoryStack stack = stackPush()) {
            ByteBuffer encoded = (ByteBuffer) call(encoder, stack, Arrays.copyOf(new Object[] {"né", false}, count));

            assertEquals(charset.encode(count == 1 ? "né\0" : "né"), encoded);
            if (encoder.getName().endsWith("Safe")) {
                assertNull(call(encoder, stack, Arrays.copyOf(new Object[] {null, false}, count)));
            }
            if (encoder.getName().startsWith("mem")) {
                memFree(encoded);
            }
        }
    }

    @Test
    void decodesPartsOfABuffer() {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer text = stack.UTF8("abcdef").position(1).limit(5);

            assertEquals(List.of("bcde", "bc", "de"), List.of(memUTF8(text), memUTF8(text, 2), memASCII(text, 2, 3)));
            assertEquals("bcd", memUTF8(memAddress(text), 3));
            assertThrows(IndexOutOfBoundsException.class, () -> memUTF8(text, 7));
        }
    }

    @Test
    void searchForTheTerminatorStopsAtItsLimit() {
        try (MemoryStack stack = stackPush()) {
            ByteBuffer text = stack.UTF8("abcdef");

            assertEquals(6, memByteBufferNT1(memAddress(text)).remaining());
            assertEquals(4, memByteBufferNT1(memAddress(text), 4).remaining());
            assertEquals(3, memLengthNT1(text.limit(3)));
            assertEquals(4, memByteBufferNT2(memAddress(stack.UTF16("abc")), 4).remaining());
        }
    }

    @Test
    void textThatDoesNotFitWritesNothing() {
        ByteBuffer target = BufferUtils.createByteBuffer(4);

        assertThrows(BufferOverflowException.class, () -> memUTF8("abcd", true, target));
        assertThrows(BufferOverflowException.class, () -> memASCII("abc", false, target, 2));
        assertThrows(UnsupportedOperationException.class, () -> memUTF8("a", true, target.asReadOnlyBuffer()));

        assertEquals(ByteBuffer.allocate(4), target);
    }

    @Test
    void nullAddressIsRefusedUnlessTheOverloadIsSafe() {
        assertThrows(NullPointerException.class, () -> memUTF8(NULL));
        assertThrows(NullPointerException.class, () -> memASCII(NULL, 1));
        assertThrows(NullPointerException.class, () -> memUTF16(NULL));
        assertThrows(NullPointerException.class, () -> memByteBufferNT1(NULL));
        assertNull(memUTF8Safe(NULL));
        assertNull(memASCIISafe(NULL, 1));
        assertNull(memUTF16Safe(NULL));
        assertNull(memByteBufferNT1Safe(NULL));
    }

    @Test
    void textLargerThanTheFirstChunkFitsOnTheStack() {
        String text = "ż".repeat(1 << 20);
        try (MemoryStack stack = stackPush()) {
            assertEquals(text, memUTF8(memAddress(stack.UTF8(text))));
        }
    }

    @Test
    void shortTextEndsAtItsNulWhateverFollows() {
        ByteBuffer memory = BufferUtils.createByteBuffer(64);
        for (int length = 0; length <= 18; length++) {
            for (String last : List.of("", "\u0001", "\u007f", "é")) {
                for (int filler : new int[] {0, 1, 'x', 0x80, 0xFF}) {
                    String text = "a".repeat(length) + last;
                    MemoryUtil.memSet(memory, filler);
                    memUTF8(text, true, memory);
                    assertEquals(text, memUTF8(memAddress(memory)));
                }
            }
        }
        assertEquals(0xFF, memory.get(63) & 0xFF);
    }
}
