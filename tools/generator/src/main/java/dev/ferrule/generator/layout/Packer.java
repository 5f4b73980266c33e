package dev.ferrule.generator.layout;

/** Places the members of one struct or union in turn. Positions are in bits. */
final class Packer {
    private final Abi abi;
    private final boolean union;
    private long end;
    private int alignment = 1;

    // Windows gives bit fields a whole integer at a time: its size (0 after any other member), and its unused bits.
    private int unitBytes;
    private int unitBitsLeft;

    Packer(Abi abi, boolean union) {
        this.abi = abi;
        this.union = union;
    }

    long add(int size, int memberAlignment) {
        unitBytes = 0;
        alignment = Math.max(alignment, memberAlignment);
        return occupy(nextMultiple(memberAlignment), bits(size));
    }

    long addBits(int typeBytes, int width, boolean named) {
        return switch (abi) {
            case LINUX -> addTightly(typeBytes, width, named);
            case WINDOWS -> addInUnits(typeBytes, width);
        };
    }

    /** A field follows whatever came before, unless it would then straddle two integers of its type. */
    private long addTightly(int typeBytes, int width, boolean named) {
        if (named) {
            alignment = Math.max(alignment, typeBytes);
        }
        boolean fits = width > 0 && end % bits(typeBytes) + width <= bits(typeBytes);
        return occupy(fits && !union ? end : nextMultiple(typeBytes), width);
    }

    /** A field shares an integer only with bit fields whose types have the same size. */
    private long addInUnits(int typeBytes, int width) {
        if (width == 0 && unitBytes == 0) {
            return 0;
        }
        if (union) {
            unitBytes = width == 0 ? 0 : typeBytes;
            return occupy(0, bits(typeBytes));
        }
        if (width == 0) {
            return add(0, typeBytes);
        }
        if (unitBytes != typeBytes || width > unitBitsLeft) {
            add(typeBytes, typeBytes);
            unitBytes = typeBytes;
            unitBitsLeft = typeBytes * Byte.SIZE;
        }
        long start = end - unitBitsLeft;
        unitBitsLeft -= width;
        return start;
    }

    long size() {
        return Math.ceilDiv(end, bits(alignment)) * alignment;
    }

    int alignment() {
        return alignment;
    }

    private long nextMultiple(int bytes) {
        return union ? 0 : Math.ceilDiv(end, bits(bytes)) * bits(bytes);
    }

    private long occupy(long start, long length) {
        end = Math.max(end, start + length);
        return start;
    }

    private static long bits(int bytes) {
        return (long) bytes * Byte.SIZE;
    }
}
