package dev.ferrule.system;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Bridge;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Late;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.Views;
import dev.ferrule.internal.memory.Allocation;
import dev.ferrule.internal.memory.Container;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Pointers;
import dev.ferrule.internal.memory.Stack;
import dev.ferrule.internal.memory.TargetCheck;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Implements {@link Views}. */
final class ViewAccess implements Views {
    static {
        Bridge.offer(new ViewAccess());
    }

    private ViewAccess() {}

    @Override
    public <T extends Struct<?>> T malloc(T blank, int size) {
        return onHeap(blank, Heap.malloc(size), size);
    }

    @Override
    public <T extends Struct<?>> T calloc(T blank, int size) {
        return onHeap(blank, Heap.calloc(size), size);
    }

    @Override
    public <T extends Struct<?>> T collected(T blank, int size) {
        return inCollectedMemory(blank, size);
    }

    @Override
    public <T extends Struct<?>> T malloc(T blank, int size, int alignment, MemoryStack stack) {
        OnStack.LATE.run(blank, stack, alignment, size);
        return blank;
    }

    @Override
    public <T extends Struct<?>> T calloc(T blank, int size, int alignment, MemoryStack stack) {
        ZeroedOnStack.LATE.run(blank, stack, alignment, size);
        return blank;
    }

    @Override
    public <T extends Struct<?>> T calloc(T blank, int size, int alignment, Arena arena) {
        return inArena(blank, size, alignment, arena);
    }

    @Override
    public <T extends Pointer> T mallocArray(T blank, int size) {
        long bytes = arrayBytes(blank, size);
        return onHeap(blank, Heap.malloc(bytes), bytes);
    }

    @Override
    public <T extends Pointer> T callocArray(T blank, int size) {
        long bytes = arrayBytes(blank, size);
        return onHeap(blank, Heap.calloc(bytes), bytes);
    }

    @Override
    public <T extends Pointer> T collectedArray(T blank, int size) {
        return inCollectedMemory(blank, arrayBytes(blank, size));
    }

    @Override
    public <T extends Pointer> T mallocArray(T blank, int size, int alignment, MemoryStack stack) {
        OnStack.LATE.run(blank, stack, alignment, arrayBytes(blank, size));
        return blank;
    }

    @Override
    public <T extends Pointer> T callocArray(T blank, int size, int alignment, MemoryStack stack) {
        ZeroedOnStack.LATE.run(blank, stack, alignment, arrayBytes(blank, size));
        return blank;
    }

    @Override
    public <T extends Pointer> T callocArray(T blank, int size, int alignment, Arena arena) {
        return inArena(blank, arrayBytes(blank, size), alignment, arena);
    }

    private static long arrayBytes(Pointer blank, int elementSize) {
        return (long) ((CustomBuffer<?>) blank).capacity * elementSize;
    }

    static <T extends Pointer> T onHeap(T blank, long address, long bytes) {
        ((Pointer.Default) blank).place(address, new Allocation(Heap.checked(address, bytes), bytes).tracked(), 0);
        return blank;
    }

    private static <T extends Pointer> T inCollectedMemory(T blank, long bytes) {
        Container owner = Container.collected(bytes);
        ((Pointer.Default) blank).place(owner.address(), owner, 0);
        return blank;
    }

    private static <T extends Pointer> T inArena(T blank, long bytes, int alignment, Arena arena) {
        // An arena of the user's own need not zero its memory.
        MemorySegment memory = arena.allocate(Math.max(1, bytes), alignment).fill((byte) 0);
        if (!memory.isNative()) {
            throw new IllegalArgumentException("This arena allocates on the Java heap, where C cannot read.");
        }
        ((Pointer.Default) blank).place(memory.address(), Container.of(memory), 0);
        return blank;
    }

    @Override
    public <T extends Struct<T>> T current(StructBuffer<T, ?> buffer) {
        return buffer.get(buffer.current());
    }

    @Override
    public void copy(Struct<?> source, Struct<?> destination) {
        source.copyTo(destination.owner, destination.writable(), Math.min(source.sizeof(), destination.sizeof()));
    }

    @Override
    public long argument(Struct<?> value, int flags) {
        return StructArgument.LATE.run(value, value, flags, 0);
    }

    @Override
    public long argument(CustomBuffer<?> value, String name, int flags) {
        return BufferArgument.LATE.run(value, name, flags, 0);
    }

    @Override
    public long writableAddress0(CustomBuffer<?> buffer) {
        buffer.checkAccess(Args.OUT);
        return buffer.address;
    }

    @Override
    public void putElement(PointerBuffer buffer, int index, long address) {
        Pointers.storeRaw(owner(buffer), slot(buffer, index, Args.OUT), address);
    }

    @Override
    public void putElement(PointerBuffer buffer, int index, Pointer target) {
        Targets.store(owner(buffer), slot(buffer, index, Args.OUT), target);
    }

    @Override
    public void putElement(PointerBuffer buffer, int index, Buffer target) {
        long address = Nio.address(target, "The buffer to point to", Args.IN);
        Pointers.store(owner(buffer), slot(buffer, index, Args.OUT), 0, address, target);
    }

    @Override
    public ByteBuffer elementBytes(PointerBuffer buffer, int index, long bytes) {
        return Targets.bytes(follow(buffer, index), bytes);
    }

    @Override
    public String elementString(PointerBuffer buffer, int index, Text encoding) {
        Link link = follow(buffer, index);
        int limit = (int) Math.min(link.bytes(), Integer.MAX_VALUE);
        String text = encoding.decode(link.address(), encoding.length(link.address(), limit));
        Reference.reachabilityFence(link);
        return text;
    }

    @Override
    public PointerBuffer elementTarget(PointerBuffer buffer, int index, PointerBuffer blank) {
        return Targets.place(blank, follow(buffer, index));
    }

    private static Link follow(PointerBuffer buffer, int index) {
        long value = Checks.required(buffer.get(index), "This element of the PointerBuffer");
        Link link = Targets.follow(owner(buffer), slot(buffer, index, Args.IN), value);
        if (!link.isAlive()) {
            throw link.death("Element " + index + " of this PointerBuffer");
        }
        return link;
    }

    private static Owner owner(Pointer.Default view) {
        return view.owner;
    }

    private static long slot(CustomBuffer<?> buffer, int index, int flags) {
        buffer.checkAccess(flags);
        return buffer.address + (long) Checks.index(index, buffer.limit, buffer.getClass()) * Long.BYTES;
    }

    private static long onStack(Pointer.Default blank, Stack memory, int alignment, long bytes) {
        long address = memory.allocate(bytes, alignment);
        blank.place(address, memory.frame, memory.frame.generation);
        return address;
    }

    private static final class StructArgument extends Late {
        static final Late LATE = new StructArgument();

        @Override
        protected long apply(Object view, Object unused, int flags, long none) {
            Struct<?> value = (Struct<?>) view;
            long address = (flags & Args.OUT) != 0 ? value.writable() : value.readable();
            if (value.owner.reachesRecords()) {
                TargetCheck.structs(value.owner, address, 1, value.getClass());
            }
            return address;
        }
    }

    private static final class BufferArgument extends Late {
        static final Late LATE = new BufferArgument();

        @Override
        protected long apply(Object view, Object name, int flags, long none) {
            CustomBuffer<?> value = (CustomBuffer<?>) view;
            value.checkAccess(flags);
            long address = value.address + (long) value.position * value.sizeof();
            Owner owner = value.owner;
            if (owner.reachesRecords()) {
                int count = value.limit - value.position;
                if (value instanceof StructBuffer<?, ?> structs) {
                    TargetCheck.structs(owner, address, count, structs.elementClass());
                } else if ((flags & Args.OUT) == 0) {
                    TargetCheck.pointers(owner, address, count, (String) name);
                } else {
                    // C may overwrite these with addresses that happen to equal those of dead targets.
                    Pointers.forgetDead(owner, address, count);
                }
            }
            return address;
        }
    }

    private static final class OnStack extends Late {
        static final Late LATE = new OnStack();

        @Override
        protected long apply(Object blank, Object stack, int alignment, long bytes) {
            return onStack((Pointer.Default) blank, ((MemoryStack) stack).memory, alignment, bytes);
        }
    }

    private static final class ZeroedOnStack extends Late {
        static final Late LATE = new ZeroedOnStack();

        @Override
        protected long apply(Object blank, Object stack, int alignment, long bytes) {
            Raw.zero(onStack((Pointer.Default) blank, ((MemoryStack) stack).memory, alignment, bytes), bytes);
            return 0;
        }
    }
}
