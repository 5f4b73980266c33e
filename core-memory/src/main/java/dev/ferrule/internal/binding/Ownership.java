package dev.ferrule.internal.binding;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.memory.Hold;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.memory.Stub;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.system.CallbackI;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated calls need of {@link HandleTable} beyond one handle: arrays of them, and what they keep and lend. */
public final class Ownership {
    private Ownership() {}

    public static void seenEach(String kind, Domain domain, long array, long count) {
        for (long i = 0; i < count && array != 0; i++) {
            var _ = HandleTable.seen(kind, domain, Raw.getLong(array + i * Long.BYTES));
        }
    }

    /** The first of an array of handles, or NULL if there is no array. */
    public static long first(long array) {
        return array == 0 ? 0 : Raw.getLong(array);
    }

    /** Notes a new object, which dies with its parent. */
    public static void created(String kind, Domain domain, long value, @Nullable Resource parent, String function) {
        Resource made = HandleTable.created(kind, domain, value, function);
        if (made != null && parent != null && made.isUnique()) {
            made.setParent(parent);
        }
    }

    public static void createdEach(
            String kind, Domain domain, long array, long count, @Nullable Resource parent, String function) {
        for (long i = 0; i < count && array != 0; i++) {
            created(kind, domain, Raw.getLong(array + i * Long.BYTES), parent, function);
        }
    }

    /** Gives up a reference to each. If one is refused, none is. */
    public static List<Resource> releaseEach(
            String kind, Domain domain, long array, long count, String function, String name) {
        for (long i = 0; i < count && array != 0; i++) {
            var _ = HandleTable.checkRelease(kind, domain, Raw.getLong(array + i * Long.BYTES), name);
        }
        List<Resource> released = new ArrayList<>();
        for (long i = 0; i < count && array != 0; i++) {
            Resource last = HandleTable.release(kind, domain, Raw.getLong(array + i * Long.BYTES), function, name);
            if (last != null) {
                released.add(last);
            }
        }
        return released;
    }

    public static void finish(@Nullable Resource released) {
        Resource.finish(released);
    }

    public static void finish(List<Resource> released) {
        for (Resource resource : released) {
            Resource.finish(resource);
        }
    }

    public static void adopt(@Nullable Resource adopted, @Nullable Resource adopter, String function) {
        if (adopted != null && adopter != null) {
            adopted.adopt(adopter, function);
        } else if (adopted != null) {
            HandleTable.forget(adopted); // its end will go unseen
        }
    }

    public static void empty(@Nullable Resource parent, String function) {
        if (parent != null) {
            parent.releaseChildren(function);
        }
    }

    public static void recall(@Nullable Resource lender, String function) {
        if (lender != null) {
            lender.recall(function);
        }
    }

    public static void shareKept(@Nullable Resource sharer, @Nullable Resource original) {
        if (sharer != null) {
            sharer.shareKept(original);
        }
    }

    /** The owner for memory that an object lends. It is unchecked if Ferrule did not see that object created. */
    public static Owner loan(@Nullable Resource lender, String function) {
        return lender == null ? Unowned.INSTANCE : lender.loan(function);
    }

    public static @Nullable ByteBuffer lentBytes(Owner loan, long address, long bytes) {
        return address == 0 ? null : Nio.bytes(address, bytes, loan.scope(address));
    }

    /** The bytes before the NUL. */
    public static @Nullable ByteBuffer lentText(Owner loan, long address) {
        return address == 0 ? null : lentBytes(loan, address, Text.UTF8.length(address));
    }

    /** The caller's old buffer, cleared, if it is alive and over the same memory as the new one. */
    public static @Nullable ByteBuffer reuse(@Nullable ByteBuffer old, @Nullable ByteBuffer mapped) {
        if (old == null || mapped == null || !old.isDirect() || old.capacity() != mapped.capacity()) {
            return mapped;
        }
        MemorySegment before = MemorySegment.ofBuffer(old);
        MemorySegment now = MemorySegment.ofBuffer(mapped);
        boolean same = before.address() - old.position() == now.address()
                && before.scope().equals(now.scope());
        return same ? old.clear() : mapped;
    }

    /** Places a blank view on lent memory. */
    public static <T> @Nullable T lentView(Owner loan, long address, T blank) {
        return address == 0 ? null : Views.ownedBy(blank, address, loan);
    }

    /** Holds an NIO buffer or a view for as long as an object lives. A pop of its frame spoils that object. */
    public static void keepMemory(@Nullable Resource keeper, String role, @Nullable Object memory, String name) {
        if (keeper != null && memory != null) {
            String reason = "still needs " + name + ", which was on a MemoryStack frame that has been popped. Allocate"
                    + " that in the caller's frame, or on the heap.";
            keeper.keep(role, Hold.of(memory, () -> keeper.spoil(reason))::release);
        }
    }

    /** A copy of a text that lasts as long as an object, or for ever if Ferrule did not see that object created. */
    public static long keepText(@Nullable Resource keeper, String role, @Nullable CharSequence text) {
        if (text == null) {
            return 0;
        }
        byte[] bytes = Text.UTF8.encode(text);
        long address = Heap.mallocUnlisted(Text.UTF8.size(bytes, true));
        Text.UTF8.write(bytes, true, address);
        if (keeper != null) {
            keeper.keep(role, () -> Heap.freeUnlisted(address));
        }
        return address;
    }

    /** Frees the stub that a bare lambda was given, once an object is gone. */
    public static void keepLambda(@Nullable Resource keeper, String role, @Nullable CallbackI callback, long address) {
        if (keeper != null && Args.isLambda(callback)) {
            Stub stub = Stub.at(address);
            int generation = stub.generation;
            keeper.keep(role, () -> stub.freeIfAlive(generation));
        }
    }

    /** Makes a bare lambda's stub free itself when C calls it. Returns its {@link #life}. */
    public static int once(@Nullable CallbackI callback, long address) {
        if (Args.isLambda(callback)) {
            Stub.at(address).freeAtFirstCall();
        }
        return life(callback, address);
    }

    /** The generation of a bare lambda's stub. */
    public static int life(@Nullable CallbackI callback, long address) {
        return Args.isLambda(callback) ? Stub.at(address).generation : 0;
    }

    /** Frees a bare lambda's stub that C will not call after all. */
    public static void abandon(@Nullable CallbackI callback, long address, int generation) {
        if (address != 0 && Args.isLambda(callback)) {
            Stub.at(address).freeIfAlive(generation);
        }
    }
}
