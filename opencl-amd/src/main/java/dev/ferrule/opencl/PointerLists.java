package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_PROGRAM_BINARIES;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_BINARY_SIZES;
import static dev.ferrule.opencl.CL10.CL_SUCCESS;
import static dev.ferrule.opencl.CL10.nclGetProgramInfo;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import org.jspecify.annotations.Nullable;

/** Checks the lists of pointers whose targets' sizes the driver takes from somewhere else. */
final class PointerLists {
    /** No address has these bits, even where its top byte is a tag. */
    private static final long NOT_IN_AN_ADDRESS = 0x00F0_0000_0000_0000L;

    private PointerLists() {}

    /** The answer to {@code CL_PROGRAM_BINARIES} goes to where the elements of {@code param_value} point. */
    static void checkBinaryTargets(long program, int name, @Nullable Object value, long list, long bytes) {
        if (name != CL_PROGRAM_BINARIES || value == null) {
            return;
        }
        try (Scratch scratch = Scratch.open()) {
            long written = scratch.zeroed(Long.BYTES);
            if (nclGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, 0, 0, written) != CL_SUCCESS) {
                return;
            }
            long listBytes = Raw.getLong(written);
            long sizes = scratch.zeroed(listBytes);
            if (bytes < listBytes
                    || nclGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, listBytes, sizes, 0) != CL_SUCCESS) {
                return;
            }
            for (int i = 0; i < listBytes / Long.BYTES; i++) {
                long size = element(sizes, i);
                boolean meantForTheBinary = !(value instanceof PointerBuffer) && bytes > listBytes && bytes >= size;
                if (size != 0 && (meantForTheBinary || (element(list, i) & NOT_IN_AN_ADDRESS) != 0)) {
                    throw new IllegalArgumentException("param_value is no list of pointers, but the driver writes"
                            + " CL_PROGRAM_BINARIES to where its elements point. Pass a PointerBuffer with a buffer"
                            + " for each device, sized by CL_PROGRAM_BINARY_SIZES.");
                }
                if (value instanceof PointerBuffer pointers && size != 0) {
                    checkTarget(pointers, i, size, "param_value", "CL_PROGRAM_BINARY_SIZES");
                }
            }
        }
    }

    static void checkLengths(PointerBuffer pointers, long lengths, int count, String name) {
        for (int i = 0; i < count && lengths != 0; i++) {
            checkTarget(pointers, i, element(lengths, i), name, "its length");
        }
    }

    /** A source that has no length ends at a NUL. */
    static void checkSources(PointerBuffer strings, long lengths, int count) {
        checkLengths(strings, lengths, count, "strings");
        for (int i = 0; i < count; i++) {
            Link text = lengths == 0 || element(lengths, i) == 0 ? link(strings, i, 0) : null;
            // A view of a C string leaves out its NUL, which is then the very next byte.
            if (text != null
                    && text.extent() > 0
                    && text.extent() < Integer.MAX_VALUE
                    && text.textLength(Text.UTF8) == text.extent()
                    && Raw.getByte(text.address() + text.extent()) != 0) {
                throw Args.unterminated("strings[" + i + "]");
            }
        }
    }

    /** The driver writes a pointer to each of a native kernel's places, in its copy of the arguments. */
    static void checkPlaces(long arguments, long bytes, long places, int count) {
        for (int i = 0; i < count && arguments != 0 && places != 0; i++) {
            long offset = element(places, i) - arguments;
            if (offset < 0 || offset > bytes - Long.BYTES) {
                throw new IllegalArgumentException("args_mem_loc[" + i + "] does not point to a pointer's room in args,"
                        + " so the driver would write outside them. Give memAddress(args) plus an offset.");
            }
        }
    }

    private static void checkTarget(PointerBuffer pointers, int index, long bytes, String name, String source) {
        Link target = link(pointers, index, bytes);
        if (!target.isAlive()) {
            throw target.refusal(name + "[" + index + "]", bytes);
        }
        if (Long.compareUnsigned(bytes, target.extent()) > 0) {
            throw new IllegalArgumentException(name + "[" + index + "] leads to " + target.extent() + " bytes, but "
                    + source + " is " + Long.toUnsignedString(bytes) + ". Give a buffer of that size.");
        }
    }

    private static Link link(PointerBuffer pointers, int index, long bytes) {
        long slot = pointers.address() + (long) index * Long.BYTES;
        return Links.follow(Args.owner(pointers), slot, Raw.getLong(slot), bytes);
    }

    private static long element(long array, long index) {
        return Raw.getLong(array + index * Long.BYTES);
    }
}
