package dev.ferrule.internal.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The books that {@code -Dferrule.debug=true} keeps. Callers test {@link #ON} first, so they cost nothing when off. */
public final class Debug {
    public static final boolean ON = Boolean.getBoolean("ferrule.debug");

    /** A live block from the heap. */
    static final class Block {
        private final long size;
        private final History history = new History();
        private volatile @Nullable Allocation owner;

        Block(long size) {
            this.size = size;
        }
    }

    private static final class Books {
        static final Map<Long, Block> BLOCKS = new ConcurrentHashMap<>();
        static final Map<Owner, String> OPEN = new ConcurrentHashMap<>();

        static {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Debug::report, "Ferrule leak report"));
            } catch (IllegalStateException shuttingDown) {
                // First used from another shutdown hook: too late for a report.
            }
        }
    }

    private Debug() {}

    static void remember(long address, long size) {
        Block freedByC = Books.BLOCKS.put(address, new Block(size));
        retire(freedByC);
    }

    static void attach(Allocation owner) {
        Block block = Objects.requireNonNull(blockAt(owner.address));
        block.owner = owner;
        owner.history = block.history;
    }

    static @Nullable Block blockAt(long address) {
        return Books.BLOCKS.get(address);
    }

    static @Nullable Allocation ownerAt(long address) {
        Block block = blockAt(address);
        Allocation owner = block == null ? null : block.owner;
        return owner != null && owner.generation == 0 ? owner : null;
    }

    static void forget(long address, @Nullable Block block) {
        if (block != null) {
            Books.BLOCKS.remove(address, block);
        }
        retire(block);
    }

    private static void retire(@Nullable Block block) {
        Allocation owner = block == null ? null : block.owner;
        if (owner != null) {
            owner.retire();
        }
    }

    /** Lists something other than a heap block as a leak, until it is closed. */
    static void opened(Owner owner, String leak) {
        Books.OPEN.put(owner, leak);
    }

    static void closed(Owner owner) {
        Books.OPEN.remove(owner);
    }

    /** Makes the traces of work that another thread will do start at this thread's place. */
    public static <T extends @Nullable Object> Supplier<T> tracedFromHere(Supplier<T> work) {
        return ON ? History.fromHere(work) : work;
    }

    static String describe(@Nullable History history) {
        if (!ON) {
            return " Run with -Dferrule.debug=true to see where it was allocated and freed.";
        }
        return history == null ? "" : history.toString();
    }

    /** One description for each block, callback, frame and object that is still open. */
    public static List<String> leaks() {
        List<String> leaks = new ArrayList<>();
        Books.BLOCKS.forEach((address, block) -> leaks.add(
                block.size + " bytes at 0x" + Long.toHexString(address) + " were never freed." + block.history));
        Books.OPEN.forEach((owner, leak) -> leaks.add(leak + describe(owner.history)));
        return List.copyOf(leaks);
    }

    private static void report() {
        leaks().forEach(leak -> System.err.println("[Ferrule] Leak: " + leak));
    }
}
