package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The table of heap blocks that have NIO buffers over them, since a buffer cannot hold its owner. It finds a block from
 * any address inside it, and takes no lock.
 *
 * <p>Blocks are sorted into classes by size, and a buffer's token tells its class. Each class divides the address space
 * into cells as large as its largest block, so a block starts in the cell of any of its addresses or in the one before.
 * A freed block stays in its cell until another is added there.
 */
@SuppressWarnings("ReferenceEquality") // owners and tokens are their identities
final class Blocks {
    private static final int SMALLEST_CELL_BITS = 8;
    private static final int BITS_PER_CLASS = 4;

    /** The last class takes all larger blocks too. Those have closing scopes, and are found only by their start. */
    private static final int CLASSES = 5;

    private static final int LEAF_BITS = 9;
    private static final byte[][] MARKERS = new byte[CLASSES][0];
    private static final MemorySegment.Scope[] SAMPLES = new MemorySegment.Scope[CLASSES];
    private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(Object[].class);

    /** A run of cells. Each is empty, or holds a block, or an array of blocks that is never changed. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Leaf(long key, @Nullable Object[] cells) {}

    /** Open-addressed. A leaf is never removed, and only adding one takes a lock. */
    private static volatile @Nullable Leaf[] leaves = new Leaf[64];

    private static int leafCount;

    /** A cache of look-ups by address, which threads write with no order. */
    private static final @Nullable Allocation[] FOUND = new Allocation[1024];

    /** A block that is soon freed would not win back the fence that G1 puts after a store to that cache. */
    private static final int FINDS_BEFORE_CACHING = 16;

    static {
        for (int sizeClass = 0; sizeClass < CLASSES; sizeClass++) {
            SAMPLES[sizeClass] = Scopes.newToken(MARKERS[sizeClass]);
        }
    }

    private Blocks() {}

    private static int classOf(long size) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros(size >>> SMALLEST_CELL_BITS);
        return Math.min((bits + BITS_PER_CLASS - 1) / BITS_PER_CLASS, CLASSES - 1);
    }

    private static long cellOf(long address, int sizeClass) {
        return address >>> (SMALLEST_CELL_BITS + BITS_PER_CLASS * sizeClass);
    }

    static MemorySegment.Scope newToken(long size) {
        return Scopes.newToken(MARKERS[classOf(size)]);
    }

    /** The class of the block that a token was made for, or -1 if it is no block's. */
    static int classOf(MemorySegment.Scope token) {
        for (int sizeClass = 0; sizeClass < CLASSES; sizeClass++) {
            if (SAMPLES[sizeClass].equals(token)) {
                return sizeClass;
            }
        }
        return -1;
    }

    static void add(Allocation block) {
        int sizeClass = classOf(block.size);
        long cell = cellOf(block.address, sizeClass);
        Leaf leaf = leaf(keyOf(cell, sizeClass));
        @Nullable Object[] cells = (leaf != null ? leaf : addLeaf(keyOf(cell, sizeClass))).cells;
        Object old;
        do {
            old = (Object) CELL.getAcquire(cells, indexOf(cell));
        } while (!CELL.compareAndSet(cells, indexOf(cell), old, joined(old, block)));
    }

    private static Object joined(@Nullable Object cell, Allocation block) {
        if (cell instanceof Allocation[] several) {
            Allocation[] kept = new Allocation[several.length + 1];
            int count = 0;
            for (Allocation other : several) {
                if (survives(other, block)) {
                    kept[count++] = other;
                }
            }
            kept[count++] = block;
            return count == 1 ? block : Arrays.copyOf(kept, count);
        }
        return cell instanceof Allocation other && survives(other, block) ? new Allocation[] {other, block} : block;
    }

    private static boolean survives(Allocation other, Allocation newcomer) {
        boolean older = newcomer.allocator == null || newcomer.allocator == other.allocator;
        if (other.generation == 0 && other.address == newcomer.address && other != newcomer && older) {
            var _ = other.retire(); // C has freed it
        }
        return other.generation == 0 && other != newcomer;
    }

    /** The live block that has this token, given an address in it or at its end. */
    static @Nullable Allocation find(MemorySegment.Scope token, int sizeClass, long address) {
        Allocation block = entered(token, sizeClass, address);
        if (block == null) {
            block = NewBlocks.findOnAnyThread(token);
        }
        if (block == null) {
            block = entered(token, sizeClass, address);
        }
        FOUND[placeOfFound(address)] = block;
        return block;
    }

    /** The same, but only if that is quick: the block was found at this address before, or is new on this thread. */
    static @Nullable Allocation findQuickly(MemorySegment.Scope token, long address) {
        Allocation block = FOUND[placeOfFound(address)];
        if (block != null && block.token == token) {
            return block;
        }
        block = NewBlocks.find(token);
        if (block != null && ++block.timesFoundNew % FINDS_BEFORE_CACHING == 0) {
            FOUND[placeOfFound(address)] = block;
        }
        return block;
    }

    /** Whether the live block that has this token was found at this address before. */
    static boolean wasFound(MemorySegment.Scope token, long address) {
        Allocation block = FOUND[placeOfFound(address)];
        return block != null && block.token == token;
    }

    private static int placeOfFound(long address) {
        return (int) (address >>> 4 ^ address >>> 14) & (FOUND.length - 1);
    }

    private static @Nullable Allocation entered(MemorySegment.Scope token, int sizeClass, long address) {
        long cell = cellOf(address, sizeClass);
        Allocation block = withToken(contents(cell, sizeClass), token);
        return block != null ? block : withToken(contents(cell - 1, sizeClass), token);
    }

    private static @Nullable Allocation withToken(@Nullable Object cell, MemorySegment.Scope token) {
        if (cell instanceof Allocation[] several) {
            for (Allocation block : several) {
                if (block.token == token) {
                    return block;
                }
            }
        }
        return cell instanceof Allocation block && block.token == token ? block : null;
    }

    /** A live block that starts at an address. Of several, all but one were freed by C. */
    static @Nullable Allocation at(long address) {
        Allocation latest = NewBlocks.at(address);
        if (latest != null) {
            return latest;
        }
        for (int sizeClass = 0; sizeClass < CLASSES; sizeClass++) {
            Object cell = contents(cellOf(address, sizeClass), sizeClass);
            if (cell instanceof Allocation block && block.address == address && block.generation == 0) {
                return block;
            }
            if (cell instanceof Allocation[] several) {
                for (Allocation block : several) {
                    if (block.address == address && block.generation == 0) {
                        return block;
                    }
                }
            }
        }
        return null;
    }

    private static @Nullable Object contents(long cell, int sizeClass) {
        Leaf leaf = leaf(keyOf(cell, sizeClass));
        return leaf == null ? null : (Object) CELL.getAcquire(leaf.cells, indexOf(cell));
    }

    private static long keyOf(long cell, int sizeClass) {
        return (cell >>> LEAF_BITS) * CLASSES + sizeClass;
    }

    private static int indexOf(long cell) {
        return (int) cell & ((1 << LEAF_BITS) - 1);
    }

    private static @Nullable Leaf leaf(long key) {
        @Nullable Leaf[] table = leaves;
        for (int place = home(key); ; place++) {
            Leaf leaf = table[place & (table.length - 1)];
            if (leaf == null || leaf.key == key) {
                return leaf;
            }
        }
    }

    private static int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }

    private static synchronized Leaf addLeaf(long key) {
        Leaf leaf = leaf(key);
        if (leaf != null) {
            return leaf;
        }
        @Nullable Leaf[] table = leaves;
        if (++leafCount > table.length / 2) {
            table = new Leaf[2 * table.length];
            for (Leaf old : leaves) {
                if (old != null) {
                    insert(old, table);
                }
            }
        }
        leaf = new Leaf(key, new Object[1 << LEAF_BITS]);
        insert(leaf, table);
        leaves = table;
        return leaf;
    }

    private static void insert(Leaf leaf, @Nullable Leaf[] table) {
        int place = home(leaf.key);
        while (table[place & (table.length - 1)] != null) {
            place++;
        }
        table[place & (table.length - 1)] = leaf;
    }
}
