package dev.ferrule.llvm;

import static dev.ferrule.internal.memory.Domain.PROCESS;

import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the cursors, types and locations of a translation unit that was disposed of. The first two hold their unit,
 * and a location holds that unit's source manager. A parse makes both unseen, perhaps at a dead one's address: so nothing
 * is refused while one runs, and dead source managers are forgotten when it ends.
 */
final class Units {
    /** A mode of a check: the call reads the struct, but nothing that it leads to. */
    static final int AS_KEY = Reach.FIRST_CONTEXT_BIT;

    private static final int NOT_FOLLOWED = Reach.OUTPUT | AS_KEY;
    private static final String UNIT = "CXTranslationUnit";
    private static final String SOURCES = "SourceManager";
    private static final String DISPOSE = "clang_disposeTranslationUnit";

    private static final AtomicInteger PARSES = new AtomicInteger();
    private static final Queue<Long> DEAD_SOURCES = new ArrayDeque<>();

    /** What a unit's handle does not tell. */
    private static final class Parts {
        final @Nullable Resource index;

        /** Its source manager, once a location has shown it. */
        long sources;

        Parts(@Nullable Resource index) {
            this.index = index;
        }
    }

    /** A call that parses, from its start to its end. */
    static final class Parse implements AutoCloseable {
        private Parse() {
            PARSES.incrementAndGet();
        }

        @Override
        public void close() {
            synchronized (DEAD_SOURCES) {
                while (!DEAD_SOURCES.isEmpty()) {
                    var _ = HandleTable.seen(SOURCES, PROCESS, DEAD_SOURCES.remove());
                }
            }
            PARSES.decrementAndGet();
        }
    }

    private Units() {}

    static void check(long slot, int mode, String name) {
        if ((mode & NOT_FOLLOWED) == 0) {
            checkUnlessParsing(UNIT, Raw.getLongLate(slot), name);
        }
    }

    static void checkSources(long slot, int mode, String name) {
        if ((mode & NOT_FOLLOWED) == 0) {
            checkUnlessParsing(SOURCES, Raw.getLongLate(slot), name);
        }
    }

    private static void checkUnlessParsing(String kind, long value, String name) {
        try {
            HandleTable.check(kind, PROCESS, value, name);
        } catch (IllegalStateException dead) {
            if (PARSES.get() == 0) {
                throw dead;
            }
            var _ = HandleTable.seen(kind, PROCESS, value);
        }
    }

    static long of(long cursor) {
        return Raw.getLong(cursor + CXCursor.DATA + 2 * Long.BYTES);
    }

    static Parse parse() {
        return new Parse();
    }

    static Parse parseAgain(long unit) {
        Parts parts = partsOf(unit);
        if (parts != null && parts.index != null && parts.index.isReleased()) {
            throw parts.index.death("TU needs its CXIndex to parse again, but that ");
        }
        return new Parse();
    }

    static void created(long unit, long index) {
        Resource made = HandleTable.find(UNIT, PROCESS, unit);
        if (made != null) {
            made.detail = new Parts(HandleTable.find("CXIndex", PROCESS, index));
        }
    }

    /** A range starts as a location does. */
    static void located(long unit, long location) {
        long sources = Raw.getLong(location + CXSourceLocation.PTR_DATA);
        Parts parts = sources == 0 ? null : partsOf(unit);
        if (parts != null) {
            parts.sources = sources;
        }
    }

    /** For a call that frees the source manager of a unit that lives on. */
    static void forgetSources(long unit) {
        Parts parts = partsOf(unit);
        if (parts != null) {
            parts.sources = 0;
        }
    }

    static void disposing(long unit) {
        Parts parts = partsOf(unit);
        if (parts == null || parts.sources == 0) {
            return;
        }
        synchronized (DEAD_SOURCES) {
            DEAD_SOURCES.add(parts.sources);
            HandleTable.known(SOURCES, PROCESS, parts.sources)
                    .expire(
                            DISPOSE,
                            "died with its " + UNIT + ", which " + DISPOSE
                                    + " has released. Make that call after the last use.");
        }
    }

    private static @Nullable Parts partsOf(long unit) {
        Resource found = HandleTable.find(UNIT, PROCESS, unit);
        return found != null && found.detail instanceof Parts parts ? parts : null;
    }
}
