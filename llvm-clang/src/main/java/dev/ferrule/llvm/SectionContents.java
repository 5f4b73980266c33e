package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMObject.LLVMGetSectionSize;
import static dev.ferrule.llvm.LLVMObject.nLLVMGetSectionContents;
import static dev.ferrule.llvm.LLVMObject.nLLVMGetSectionName;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Resource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives bounds to a section's contents, for which LLVM returns only an address. */
final class SectionContents {
    private static final int ELF_MAGIC = 0x464C457F;
    private static final int MACH_O_32_MAGIC = 0xFEEDFACE;
    private static final int MACH_O_64_MAGIC = 0xFEEDFACF;

    private SectionContents() {}

    static @Nullable ByteBuffer bytes(long section, long length) {
        long address = start(section, length);
        return Ownership.lentBytes(lender(section), address, length);
    }

    private static long start(long section, long length) {
        long size = LLVMGetSectionSize(section);
        if (length < 0 || length > Math.min(size, Integer.MAX_VALUE)) {
            throw new IllegalArgumentException("Cannot view " + length + " bytes of a section that has " + size
                    + ". Pass at most what LLVMGetSectionSize gives, and less than 2 GiB.");
        }
        long address = nLLVMGetSectionContents(section);
        if (address == NULL || (size > 0 && isStartOfFile(address, nLLVMGetSectionName(section)))) {
            return NULL;
        }
        return address;
    }

    /** The bytes lie in the memory buffer, or the object file that has taken it, and outlive the iterator. */
    private static Owner lender(long section) {
        Resource iterator = HandleTable.find("LLVMSectionIteratorRef", Domain.PROCESS, section);
        Resource file = iterator == null ? null : iterator.foundation();
        return Ownership.loan(Objects.equals(file, iterator) ? null : file, "LLVMGetSectionContents");
    }

    static @Nullable String text(long section) {
        int length = (int) Math.min(LLVMGetSectionSize(section), Integer.MAX_VALUE);
        long address = start(section, length);
        if (address == NULL) {
            return null;
        }
        ByteBuffer bytes = memByteBuffer(address, length);
        int end = 0;
        while (end < bytes.limit() && bytes.get(end) != 0) {
            end++;
        }
        return memUTF8(bytes.limit(end));
    }

    /**
     * LLVM answers with the start of the file for a section that has a size but no bytes, such as {@code .bss}. An
     * object file that is embedded in a section has a header too, but does not hold that section's name.
     */
    private static boolean isStartOfFile(long address, long name) {
        // Only bytes that lie before the name are read, so none is outside the file.
        ByteBuffer header = memByteBuffer(address, 48).order(ByteOrder.LITTLE_ENDIAN);
        long distance = name - address;
        if (distance < Integer.BYTES) {
            return false;
        }
        return switch (header.getInt(0)) {
            case ELF_MAGIC -> distance >= header.limit() && distance < elfSectionTable(header);
            case MACH_O_32_MAGIC, MACH_O_64_MAGIC -> distance >= 28 && distance < machOCommandsEnd(header);
            default -> false;
        };
    }

    private static long elfSectionTable(ByteBuffer header) {
        boolean wide = header.get(4) == 2;
        header.order(header.get(5) == 2 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        return wide ? header.getLong(40) : Integer.toUnsignedLong(header.getInt(32));
    }

    private static long machOCommandsEnd(ByteBuffer header) {
        return 32 + Integer.toUnsignedLong(header.getInt(20));
    }
}
