package dev.ferrule.internal.binding;

import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScratchTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "abcdefghijklmnopqrst",
                "abcdefgéijklmnopqrst",
                "abcdefghij\u0100lmnopqrst",
                "ab\0defghijklmnopqrst"
            })
    void eachPrefixOfATextIsEncodedWholeWithItsTerminator(String text) {
        for (int length = 0; length <= text.length(); length++) {
            String prefix = text.substring(0, length);
            byte[] expected = (prefix + '\0').getBytes(UTF_8);
            try (Scratch scratch = Scratch.open()) {
                long address = scratch.utf8(prefix, true);

                assertEquals(expected.length - 1, scratch.length());
                assertEquals(ByteBuffer.wrap(expected), memByteBuffer(address, expected.length));
            }
        }
    }
}
