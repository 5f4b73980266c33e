package dev.ferrule.system;

import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Stack;
import dev.ferrule.internal.memory.ViewAccess;
import dev.ferrule.internal.raw.Use;

/** Lets the layers below and above this package reach the fields of its views. */
final class ViewFields extends ViewAccess {
    @Override
    public long readable(Object view) {
        return ((Pointer.Default) view).readable();
    }

    @Override
    public long writable(Object view) {
        return ((Pointer.Default) view).writable();
    }

    @Override
    public long start(Object view, int use) {
        Pointer.Default pointer = (Pointer.Default) view;
        if ((use & Use.OUT) != 0) {
            pointer.checkWritable();
        } else {
            pointer.checkAlive();
        }
        return pointer.address;
    }

    @Override
    public Owner owner(Object view) {
        return ((Pointer.Default) view).owner;
    }

    @Override
    public int generation(Object view) {
        return ((Pointer.Default) view).generation;
    }

    @Override
    public void place(Object view, long address, Owner owner, int generation) {
        ((Pointer.Default) view).place(address, owner, generation);
    }

    @Override
    public void markPart(Object buffer) {
        ((CustomBuffer<?>) buffer).part = true;
    }

    @Override
    public Stack stack(Object memoryStack) {
        return ((MemoryStack) memoryStack).memory;
    }
}
