package dev.ferrule.internal.binding;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.memory.Hold;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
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
        Slow.seenEach(kind, domain, array, count);
    }

    /** The first of an array of handles, or NULL if there is no array. */
    public static long first(long array) {
        return array == 0 ? 0 : Raw.getLong(array);
    }

    /** Notes a new object, which dies with its parent. */
    public static void created(String kind, Domain domain, long value, @Nullable Resource parent, String function) {
        if (parent == null) {
            HandleTable.createdAlone(kind, domain, value, function);
            return;
        }
        Resource made = HandleTable.created(kind, domain, value, function);
        if (made != null && made.isUnique()) {
            made.setParent(parent);
        }
    }

    public static void createdEach(
            String kind, Domain domain, long array, long count, @Nullable Resource parent, String function) {
        if (count == 1 && array != 0) {
            createdApart(kind, domain, Raw.getLong(array), parent, function);
        } else {
            createdEachApart(kind, domain, array, count, parent, function);
        }
    }

    private static void createdApart(
            String kind, Domain domain, long value, @Nullable Resource parent, String function) {
        Slow.createdOne(kind, domain, value, parent, function);
    }

    private static void createdEachApart(
            String kind, Domain domain, long array, long count, @Nullable Resource parent, String function) {
        Slow.createdEach(kind, domain, array, count, parent, function);
    }

    /** Notes an object that is part of another. If that one is not known, nor will this one's end be. */
    public static void borrowed(String kind, Domain domain, long value, @Nullable Resource owner, String function) {
        if (owner == null) {
            forget(kind, domain, HandleTable.seen(kind, domain, value));
        } else if (value != 0) {
            Resource found = HandleTable.find(kind, domain, value);
            (found != null ? found : HandleTable.known(kind, domain, value)).borrowFrom(owner, function);
        }
    }

    /** Stops tracking an object whose end will go unseen, and returns its handle. */
    public static long forget(String kind, Domain domain, long value) {
        Resource resource = HandleTable.find(kind, domain, value);
        if (resource != null) {
            resource.disown(null);
            HandleTable.forget(resource);
        }
        return value;
    }

    public static void depend(@Nullable Resource dependent, @Nullable Resource needed) {
        if (dependent != null && needed != null && dependent.isUnique()) {
            dependent.dependOn(needed);
        }
    }

    public static void inherit(@Nullable Resource dependent, @Nullable Resource sibling) {
        if (dependent != null && sibling != null && dependent.isUnique()) {
            dependent.inherit(sibling);
        }
    }

    /** Refuses to give up an object that is dead, or is not the program's. */
    public static void checkRelease(String kind, Domain domain, long value, String name) {
        Slow.checkRelease(kind, domain, value, name);
    }

    /** As {@link HandleTable#release}, for a function that does nothing to a borrowed object. */
    public static @Nullable Resource releaseOwned(
            String kind, Domain domain, long value, String function, String name) {
        Resource resource = HandleTable.checkRelease(kind, domain, value, name);
        return resource == null || resource.isBorrowed()
                ? null
                : HandleTable.release(kind, domain, value, function, name);
    }

    /** Gives up a reference to each. If one is refused, none is. */
    public static List<Resource> releaseEach(
            String kind, Domain domain, long array, long count, String function, String name) {
        for (long i = 0; i < count && array != 0; i++) {
            checkRelease(kind, domain, Raw.getLong(array + i * Long.BYTES), name);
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

    public static void takeBack(@Nullable Resource adopted, String function) {
        if (adopted != null) {
            adopted.takeBack(function);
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
            lender.recallBorrowed(function);
        }
    }

    public static void shareKept(@Nullable Resource sharer, @Nullable Resource original) {
        if (sharer != null) {
            sharer.shareKept(original);
        } else {
            keepForEver(original);
        }
    }

    public static void keepForEver(@Nullable Resource keeper) {
        if (keeper != null) {
            keeper.keepForEver();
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

    /** Makes what a pointer member leads to die with a loan, once C has filled the struct in. */
    public static void lentMember(Owner loan, Object struct, int offset) {
        long slot = Views.ACCESS.readable(struct) + offset;
        Links.note(Args.owner(struct), slot, Raw.getLong(slot), Link.UNKNOWN_EXTENT, loan, loan.generation);
    }

    /** As {@link #keepMemory}, for an object that is of use without it. */
    public static void keepMemoryWeakly(@Nullable Resource keeper, String role, @Nullable Object memory) {
        if (keeper != null && memory != null) {
            keeper.keep(role, Hold.of(memory, () -> {})::release);
        }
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
            stub.omitFromLeaks();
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

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void checkRelease(String kind, Domain domain, long value, String name) {
            Resource resource = HandleTable.isSurelyReleasable(kind, domain, value)
                    ? null
                    : HandleTable.checkRelease(kind, domain, value, name);
            if (resource != null) {
                resource.checkReleasable(name);
            }
        }

        static void seenEach(String kind, Domain domain, long array, long count) {
            for (long i = 0; i < count && array != 0; i++) {
                var _ = HandleTable.seen(kind, domain, Raw.getLong(array + i * Long.BYTES));
            }
        }

        static void createdOne(String kind, Domain domain, long value, @Nullable Resource parent, String function) {
            created(kind, domain, value, parent, function);
        }

        static void createdEach(
                String kind, Domain domain, long array, long count, @Nullable Resource parent, String function) {
            for (long i = 0; i < count && array != 0; i++) {
                created(kind, domain, Raw.getLong(array + i * Long.BYTES), parent, function);
            }
        }
    }
}
