package dev.ferrule.system;

import dev.ferrule.internal.Apart;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.Upcall;
import dev.ferrule.internal.memory.Debug;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Pointers;
import dev.ferrule.internal.memory.Unowned;
import java.nio.ByteBuffer;

/** Joins views to the pointers that lead to them, for struct members and for the elements of a pointer buffer alike. */
final class Targets {
    private static final long UNKNOWN_SIZE = Long.MAX_VALUE;

    private Targets() {}

    static void store(Owner holder, long slot, Struct<?> target, int flags) {
        long address = (flags & Args.OUT) != 0 ? target.writable() : target.readable();
        Pointers.store(holder, slot, address, target.sizeof(), target.owner, target.generation);
    }

    static void store(Owner holder, long slot, CustomBuffer<?> target, int flags) {
        target.checkAccess(flags);
        int size = target.sizeof();
        long bytes = (long) (target.capacity - target.position) * size;
        long address = target.address + (long) target.position * size;
        Pointers.store(holder, slot, address, bytes, target.owner, target.generation);
    }

    static void store(Owner holder, long slot, Pointer target) {
        if (target instanceof Struct<?> struct) {
            store(holder, slot, struct, Args.IN);
        } else if (target instanceof CustomBuffer<?> buffer) {
            store(holder, slot, buffer, Args.IN);
        } else {
            long address = target.address();
            Upcall upcall = target instanceof CallbackI || target instanceof Callback ? Upcall.find(address) : null;
            if (upcall == null) {
                Pointers.storeRaw(holder, slot, address);
            } else {
                Pointers.store(holder, slot, address, 0, upcall, upcall.generation);
            }
        }
    }

    static Link follow(Owner holder, long slot, long value) {
        Link link = Pointers.follow(holder, slot, value);
        return link != null ? link : new Link(value, UNKNOWN_SIZE, Unowned.INSTANCE, 0, null);
    }

    static <T extends Pointer.Default> T place(T blank, Link link) {
        if (Debug.ON && blank instanceof CustomBuffer<?> buffer) {
            checkCount(link, (long) buffer.capacity * buffer.sizeof());
        }
        Owner owner = link.scope() == null ? link.owner() : Apart.get(link::container);
        blank.place(link.address(), owner, link.generation());
        return blank;
    }

    static ByteBuffer bytes(Link link, long bytes) {
        if (Debug.ON) {
            checkCount(link, bytes);
        }
        ByteBuffer view = Nio.bytes(link.address(), bytes, link.viewScope());
        return (link.generation() & Owner.READ_ONLY) == 0 ? view : Nio.readOnly(view);
    }

    /** The bytes before the NUL, within the target if its size is known. */
    static int textLength(Link link) {
        return Text.UTF8.length(link.address(), (int) Math.min(link.bytes(), Integer.MAX_VALUE));
    }

    private static void checkCount(Link link, long bytes) {
        if (bytes > link.bytes()) {
            throw new IllegalArgumentException("This pointer leads to " + link.bytes()
                    + " bytes, but its count asks for " + bytes + ". Lower the count, or give a larger buffer.");
        }
    }
}
