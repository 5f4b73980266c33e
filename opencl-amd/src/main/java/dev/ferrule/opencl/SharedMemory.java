package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_SUCCESS;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Loan;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Raw;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The lifetimes of SVM and USM allocations. */
final class SharedMemory {
    private static final String KIND = "shared allocation";

    /** @param siblings the loans of its context that raw views can find */
    private record Allocation(long address, Loan loan, Set<Loan> siblings) {}

    private record OfContext(Set<Loan> loans) {}

    private SharedMemory() {}

    static synchronized void allocated(String function, long context, long address, long bytes) {
        // An entry that is still there was freed unseen, as with its context.
        References.forget(KIND, address);
        Resource made = HandleTable.created(KIND, Domain.PROCESS, address, function);
        if (made != null) {
            Resource parent = HandleTable.find("cl_context", Domain.PROCESS, context);
            Set<Loan> siblings = parent == null ? ConcurrentHashMap.newKeySet() : loansOf(parent);
            Loan loan = new Loan(function);
            made.detail = new Allocation(address, loan, siblings);
            siblings.add(parent == null ? loan : loan.map(address, bytes));
        }
    }

    /** Once the program has released a context, the driver may free its allocations at any time. */
    private static Set<Loan> loansOf(Resource context) {
        if (context.detail instanceof OfContext known) {
            return known.loans;
        }
        Set<Loan> loans = ConcurrentHashMap.newKeySet();
        context.keep("", () -> loans.forEach(Loan::unmap));
        context.detail = new OfContext(loans);
        return loans;
    }

    static Owner ownerOf(long address) {
        Allocation allocation = at(address);
        return allocation == null ? Unowned.INSTANCE : allocation.loan;
    }

    /** A buffer stands for its position, which filling it has moved. */
    static void checkStart(@Nullable ByteBuffer buffer, long address, String name) {
        if (buffer != null
                && buffer.position() != 0
                && at(address) == null
                && at(address - buffer.position()) != null) {
            throw new IllegalArgumentException(name + " is at position " + buffer.position()
                    + ", but the driver needs the start of the allocation. Call clear() on it first.");
        }
    }

    /** Comes before the free, after which the driver may give the addresses to someone else. */
    static @Nullable Resource freeing(long address, String name) {
        Resource live = HandleTable.checkRelease(KIND, Domain.PROCESS, address, name);
        if (live != null && live.detail instanceof Allocation allocation) {
            allocation.loan.unmap();
        }
        return live;
    }

    static void freed(String function, int status, @Nullable Resource freed) {
        if (status == CL_SUCCESS && freed != null && freed.detail instanceof Allocation allocation) {
            allocation.siblings.remove(allocation.loan);
            allocation.loan.end(function);
            synchronized (SharedMemory.class) {
                // Another thread may have been given the address already.
                if (allocation.equals(at(allocation.address))) {
                    var _ = HandleTable.release(KIND, Domain.PROCESS, allocation.address, function, "The pointer");
                }
            }
        }
    }

    /** With a callback, the driver frees nothing itself. */
    static List<Resource> freeingEach(long array, int count, long callback) {
        List<Resource> all = new ArrayList<>();
        for (long i = 0; i < count && array != 0 && callback == 0; i++) {
            Resource live = freeing(Raw.getLong(array + i * Long.BYTES), "svm_pointers[" + i + "]");
            if (live != null) {
                all.add(live);
            }
        }
        return all;
    }

    static void freedEach(String function, int status, List<Resource> all) {
        for (Resource freed : all) {
            if (!UserEvents.mayHoldBackCommands()) {
                freed(function, status, freed);
            } else if (status == CL_SUCCESS && freed.detail instanceof Allocation allocation) {
                allocation.siblings.remove(allocation.loan);
                HandleTable.forget(freed);
            }
        }
    }

    private static @Nullable Allocation at(long address) {
        Resource live = HandleTable.find(KIND, Domain.PROCESS, address);
        return live != null && live.detail instanceof Allocation allocation ? allocation : null;
    }
}
