package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.PerThread;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The owner of what C lends to one call of a callback. Like a {@link Frame}, each depth of a thread's nested callbacks
 * has one, which is reused.
 */
@SuppressWarnings("ReferenceEquality") // a token is its identity
public final class Invocation extends Owner {
    private static final String RETURNED =
            "was lent to a callback that has returned. Copy it inside the callback, with set(), to keep it.";

    private static final PerThread<Nesting> OF_THREAD = new PerThread<>(new Nesting());

    /** One thread's callbacks. */
    private static final class Nesting extends Issuer {
        final long thread = Thread.currentThread().threadId();
        Invocation current = new Invocation(this, null);

        Nesting() {
            super(new byte[0], null);
        }

        @Override
        @Nullable
        Owner ownerOf(MemorySegment.Scope token, long address) {
            Invocation open = current;
            while (open != null && open.token != token && open.guestToken != token) {
                open = open.outer;
            }
            return open;
        }

        @Override
        String causeOfDeath() {
            return RETURNED;
        }
    }

    /** What a callback has thrown, for the layer above to keep here. */
    public @Nullable Throwable failure;

    /** Counted by the layer above. */
    public int nestingCalls;

    private final Nesting nesting;
    private final @Nullable Invocation outer;
    private @Nullable Invocation inner;

    /** The addresses of the structs that the callback was given. No callback has more. */
    private long firstLent;

    private long secondLent;

    /** The last struct whose address the callback took, in case it returns that address. */
    private @Nullable Link exposed;

    /** The token for other threads, so that the callback's own needs no lock. */
    private MemorySegment.@Nullable Scope guestToken;

    private Invocation(Nesting nesting, @Nullable Invocation outer) {
        this.nesting = nesting;
        this.outer = outer;
    }

    public static Invocation enter() {
        Nesting nesting = OF_THREAD.get();
        if (nesting == null) {
            nesting = OF_THREAD.set(new Nesting());
        }
        Invocation entered = nesting.current.inner;
        if (entered == null || Debug.ON) {
            entered = new Invocation(nesting, nesting.current);
            entered.noteBirth();
            nesting.current.inner = entered;
        }
        nesting.current = entered;
        return entered;
    }

    public void exit() {
        nesting.current = Objects.requireNonNull(outer);
        firstLent = 0;
        secondLent = 0;
        exposed = null;
        guestToken = null;
        kill();
    }

    /** Makes the views that are made over this address die when the callback returns. */
    public long lend(long address) {
        Loan.expectRawLoans();
        secondLent = firstLent;
        firstLent = address;
        return address;
    }

    static Owner lending(long address, Owner fallback) {
        Invocation current = current();
        return current != null && (current.firstLent == address || current.secondLent == address) ? current : fallback;
    }

    private static @Nullable Invocation current() {
        Nesting nesting = OF_THREAD.get();
        return nesting == null || nesting.current.outer == null ? null : nesting.current;
    }

    /** Notes that the address of a struct was taken, of a type that callbacks return to C. */
    public static long expose(Object view, long address) {
        Invocation current = current();
        if (current != null) {
            current.exposed =
                    new Link(address, Link.UNKNOWN_EXTENT, Views.ACCESS.owner(view), Views.ACCESS.generation(view));
        }
        return address;
    }

    /** What is known of the struct whose address the callback returns. */
    public @Nullable Link exposedAt(long address) {
        return exposed != null && exposed.address() == address ? exposed : null;
    }

    @Override
    public MemorySegment.Scope scope(long address) {
        if (Debug.ON) {
            return closingScope();
        }
        if (nesting.thread != Thread.currentThread().threadId()) {
            return guestToken();
        }
        if (token == null) {
            token = nesting.newToken();
        }
        return token;
    }

    private synchronized MemorySegment.Scope guestToken() {
        if (guestToken == null) {
            guestToken = nesting.newToken();
        }
        return guestToken;
    }

    @Override
    Owner ownerOfUnlinked(long address) {
        return this;
    }

    @Override
    String causeOfDeath() {
        return RETURNED;
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw cannotFree(view, "C lent it to the callback. Remove the free() call.");
    }
}
