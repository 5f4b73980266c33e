package dev.ferrule.internal.memory;

import java.lang.foreign.MemorySegment;

/** The owner of a {@code memAlloc} buffer. NIO buffers cannot hold an owner, so their scope stands for it. */
final class BufferAllocation extends Allocation {
    final MemorySegment.Scope token = Scopes.newToken();

    private final boolean aligned;

    BufferAllocation(long address, long size, boolean aligned) {
        super(address, size);
        this.aligned = aligned;
    }

    @Override
    void release() {
        if (aligned) {
            Heap.freeAligned(address);
        } else {
            super.release();
        }
    }

    @Override
    public MemorySegment.Scope scope() {
        return Debug.ON ? super.scope() : token;
    }

    @Override
    boolean retire() {
        boolean won = super.retire();
        if (won) {
            BufferTable.remove(this);
        }
        return won;
    }
}
