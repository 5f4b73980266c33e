package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Loan;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Raw;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The open mappings of one memory object. Each dies at its unmap, or at the object's last release. */
final class Mappings {
    /** An address that is mapped several times stays alive until the last unmap, which cannot say which it ends. */
    static final class Mapping {
        private final Mappings all;
        private final long address;
        private final Loan loan;
        private int count;
        private long viewable;

        private Mapping(Mappings all, long address, Loan loan) {
            this.all = all;
            this.address = address;
            this.loan = loan;
        }
    }

    private final Map<Long, Mapping> byAddress = new ConcurrentHashMap<>();

    /** A mapping of the host's own memory is just that memory, and outlives the unmap. */
    private final boolean lends;

    private Mappings(boolean lends) {
        this.lends = lends;
    }

    static void mapped(String function, long memory, long address, long bytes, long viewable) {
        Resource object = address == 0 ? null : find(memory);
        if (object != null) {
            (object.detail instanceof Mappings known ? known : attach(object, !usesHostMemory(memory)))
                    .add(function, address, bytes, viewable);
        }
    }

    static void mappedImage(long image, long address, long region, long rowPitch, long slicePitch) {
        if (address != 0) {
            long row = Raw.getLong(rowPitch);
            long slice = slicePitch == 0 ? 0 : Raw.getLong(slicePitch);
            PointerBuffer box = PointerBuffer.create(region, 3);
            long bytes = HostMemory.imageExtent(image, box, row, slice);
            long padded = Math.max(bytes, Math.max(row * box.get(1), slice * box.get(2)));
            mapped("clEnqueueMapImage", image, address, bytes, padded);
        }
    }

    static Owner ownerOf(long memory, long address) {
        Mapping mapping = at(memory, address);
        return mapping == null ? Unowned.INSTANCE : mapping.loan;
    }

    /** The same, for a buffer whose length the program has chosen. */
    static Owner ownerOfImage(long queue, long image, long address, long length) {
        Mapping mapping = at(image, address);
        if (mapping != null && mapping.viewable != 0 && length > mapping.viewable) {
            nclEnqueueUnmapMemObject(queue, image, address, 0, 0, 0);
            throw new IllegalArgumentException("length is " + length + ", but the mapped region has only "
                    + mapping.viewable + " bytes. Use the overload that takes no length.");
        }
        return ownerOf(image, address);
    }

    /** Comes before the unmap, after which the driver may give the addresses to someone else. */
    static @Nullable Mapping unmapping(long memory, long address) {
        Mapping mapping = at(memory, address);
        if (mapping != null) {
            synchronized (mapping.all) {
                if (mapping.count == 1) {
                    mapping.loan.unmap();
                }
            }
        }
        return mapping;
    }

    static void unmapped(@Nullable Mapping mapping, int status) {
        if (mapping != null && status == CL_SUCCESS && mapping.all.remove(mapping)) {
            mapping.loan.unmap();
            if (!UserEvents.mayHoldBackCommands()) {
                mapping.loan.end("clEnqueueUnmapMemObject");
            }
        }
    }

    private synchronized void add(String function, long address, long bytes, long viewable) {
        if (lends) {
            Mapping mapping = byAddress.computeIfAbsent(address, _ -> new Mapping(this, address, new Loan(function)));
            mapping.count++;
            if (viewable > mapping.viewable) {
                mapping.viewable = viewable;
                mapping.loan.unmap();
                mapping.loan.map(address, bytes, viewable);
            }
        }
    }

    /** Says whether that was the last mapping of its address. */
    private synchronized boolean remove(Mapping mapping) {
        return --mapping.count == 0 && byAddress.remove(mapping.address, mapping);
    }

    private void endAll() {
        byAddress.values().forEach(mapping -> mapping.loan.end("clReleaseMemObject"));
    }

    private static synchronized Mappings attach(Resource object, boolean lends) {
        if (object.detail instanceof Mappings raced) {
            return raced;
        }
        Mappings made = new Mappings(lends);
        object.keep("", made::endAll);
        object.detail = made;
        return made;
    }

    private static @Nullable Mapping at(long memory, long address) {
        Resource object = find(memory);
        return object != null && object.detail instanceof Mappings all ? all.byAddress.get(address) : null;
    }

    private static @Nullable Resource find(long memory) {
        return HandleTable.find("cl_mem", Domain.PROCESS, memory);
    }

    private static boolean usesHostMemory(long memory) {
        try (Scratch scratch = Scratch.open()) {
            long flags = scratch.zeroed(Long.BYTES);
            return nclGetMemObjectInfo(memory, CL_MEM_FLAGS, Long.BYTES, flags, 0) != CL_SUCCESS
                    || (Raw.getLong(flags) & CL_MEM_USE_HOST_PTR) != 0;
        }
    }
}
