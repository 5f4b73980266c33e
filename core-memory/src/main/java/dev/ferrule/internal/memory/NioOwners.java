package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.jdk.WeakIdentityMap;
import dev.ferrule.internal.raw.Names;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Finds the owner of an NIO buffer's memory from the scope that the buffer carries. */
@SuppressWarnings("ReferenceEquality") // a token is its identity
public final class NioOwners {
    private static final String FREED = "was freed. Move the memFree() or memRealloc() call after the last use.";

    private NioOwners() {}

    static void register(MemorySegment.Scope closing, Owner owner) {
        Closing.OWNERS.put(closing, owner);
    }

    /**
     * What a link to a buffer holds: its live owner or, if the collector, an arena or another library frees the memory,
     * its scope. Null if the memory is dead.
     *
     * @param address that of any of its elements
     */
    public static @Nullable Object find(MemorySegment.Scope scope, long address) {
        if (!Scopes.isToken(scope)) {
            Owner owner = Closing.OWNERS.get(scope);
            return !scope.isAlive() ? null : owner != null ? owner : scope;
        }
        if (scope == Scopes.UNOWNED) {
            return Unowned.INSTANCE;
        }
        Stack own = Stack.ownIfAny();
        Owner near = own != null && own.usesInNewestChunk(address)
                ? own.nearFrameWith(scope)
                : Blocks.findQuickly(scope, address);
        return near != null ? near : searchEverywhere(scope, address);
    }

    static boolean isAlive(MemorySegment.Scope scope, long address) {
        return Scopes.isToken(scope) ? find(scope, address) != null : scope.isAlive();
    }

    private static @Nullable Object searchEverywhere(MemorySegment.Scope scope, long address) {
        int sizeClass = Blocks.classOf(scope);
        if (sizeClass >= 0) {
            return Blocks.find(scope, sizeClass, address);
        }
        Issuer issuer = Issuer.of(scope);
        return issuer == null ? scope : issuer.ownerOf(scope, address);
    }

    /** Completes a sentence that ends in "it " with why a buffer is dead. */
    public static IllegalStateException death(String subject, MemorySegment.Scope scope) {
        if (!Scopes.isToken(scope)) {
            Owner owner = Closing.OWNERS.get(scope);
            return owner != null ? owner.death(subject) : new IllegalStateException(subject + Container.CLOSED);
        }
        Issuer issuer = Issuer.of(scope);
        return new IllegalStateException(
                subject + (issuer != null ? issuer.causeOfDeath() : FREED) + Debug.describe(null));
    }

    /** The owner for views that are laid over a buffer. */
    public static Owner ofContainer(ByteBuffer buffer) {
        MemorySegment memory = MemorySegment.ofBuffer(buffer);
        Object found = buffer.isDirect() ? find(memory.scope(), memory.address() - buffer.position()) : null;
        if (found == null) {
            var _ = Nio.address(buffer, "This buffer", Use.IN); // throws, with the cause
        }
        return found instanceof Owner known
                ? known
                : ScopeWatch.buffersIn(memory.scope()).of(buffer);
    }

    /** The owner to ask for a free, given what the caller has read from the buffer. */
    public static Owner toFree(Class<?> buffer, MemorySegment.Scope scope, long start) {
        Object found = find(scope, start);
        if (found == null) {
            Owner owner = Scopes.isToken(scope) ? null : Closing.OWNERS.get(scope);
            if (owner instanceof Allocation || Blocks.classOf(scope) >= 0) {
                throw Owner.cannotFree(
                        buffer,
                        "it was freed already. Call memFree() once, after the last use."
                                + Debug.describe(owner == null ? null : owner.history));
            }
            throw death("Cannot free this " + Names.of(buffer) + ": it ", scope);
        }
        if (found instanceof Owner owner) {
            return owner;
        }
        throw Container.refuseFree(buffer);
    }

    /** The scopes that Ferrule closes. */
    private static final class Closing {
        static final WeakIdentityMap<MemorySegment.Scope, Owner> OWNERS = new WeakIdentityMap<>();
    }
}
