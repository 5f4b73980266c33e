package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.system.MemoryStack;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Generated structs, as the C code in sample.c sees them. */
class GeneratedStructTest {
    @Test
    void bitFieldsThatCWroteReadBack() {
        Packed packed = Packed.create();

        Sample.packed_fill(packed);

        assertEquals(
                List.of((byte) 1, 5, true, -7, (short) 300, (byte) 2),
                List.of(packed.before(), packed.low(), packed.on(), packed.offset(), packed.small(), packed.after()));
    }

    @Test
    void writingABitFieldLeavesItsNeighboursAlone() {
        Packed.Buffer packed = Packed.create(1);
        Sample.packed_fill(packed.get(0));

        packed.on(false).offset(-16);
        Packed.nsmall(packed.address(), (short) 511);

        assertEquals("1 5 0 -16 511 2", Sample.packed_describe(packed.get(0)));
    }

    @Test
    void aValueTooWideForItsBitFieldLosesItsHighBitsAsInC() {
        assertEquals("0 7 0 0 0 0", Sample.packed_describe(Packed.create().low(0xFF)));
    }

    @Test
    void arraysNestedStructsAndAnonymousMembersLieWhereCHasThem() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            Sheet sheet = Sheet.calloc(stack)
                    .size$Default()
                    .name(stack.UTF8("née"))
                    .grid(5, (short) -9)
                    .corners(1, corner -> corner.y(2.5))
                    .parts_low((short) 0xBEEF)
                    .parts_high((short) 0xDEAD)
                    .amount(77);

            assertEquals("1 née -9 2.5 deadbeef 77", Sample.sheet_describe(sheet));
            assertEquals("née", sheet.nameString());
            assertEquals(-9, sheet.grid().get(5));
        }
    }

    @Test
    void anInlineArrayRefusesWhatItCannotHold() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            Sheet sheet = Sheet.calloc(stack);

            assertThrows(IndexOutOfBoundsException.class, () -> sheet.grid(6));
            assertThrows(IndexOutOfBoundsException.class, () -> sheet.corners(-1));
            assertThrows(IllegalArgumentException.class, () -> sheet.name(stack.UTF8("12345678")));
            assertThrows(IllegalArgumentException.class, () -> sheet.name(stack.UTF8("123", false)));
        }
    }

    @Test
    void aPointersSetterFillsInItsCount() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            OldBatch batch = OldBatch.calloc(stack).set(stack.ints(1, 2, 3), stack.ints(100, 200), stack.UTF8("four"));

            assertEquals(310, Sample.batch_total(batch));
            assertEquals(8, batch.byteCount());
            assertEquals(stack.ints(100, 200), batch.words());
            assertNull(batch.values(null).values());
            assertEquals(304, Sample.batch_total(batch));
        }
    }

    @Test
    void aNarrowCountIsUnsignedAndARefusalChangesNothing() {
        Batch batch = Batch.create().values(BufferUtils.createIntBuffer(40_000));

        assertThrows(IllegalArgumentException.class, () -> batch.values(BufferUtils.createIntBuffer(70_000)));

        assertEquals(40_000, batch.values().remaining());
    }

    @Test
    void aCallNamesTheRequiredPointerThatIsNull() {
        Batch batch = Batch.create();
        assertNullMember("Batch.label", batch);

        Batch.ncount(batch.address(), (short) 1);
        assertNullMember("Batch.values", batch);
    }

    @Test
    void constantsKeepTheirValues() {
        assertEquals(
                List.of(8, "a \"sample\" # @library", -1L, 0.5f, -1),
                List.of(
                        Sample.SAMPLE_NAME_SIZE,
                        Sample.SAMPLE_TITLE,
                        Sample.SAMPLE_ALL,
                        Sample.SAMPLE_HALF,
                        Sample.STOP));
    }

    private static void assertNullMember(String member, Batch batch) {
        String message = assertThrows(NullPointerException.class, () -> Sample.batch_total(batch))
                .getMessage();
        assertTrue(message.startsWith(member), message);
    }
}
