package dev.ferrule.internal.memory;

/** The owner of memory known only by its address. It never dies and has no links. */
public final class Unowned extends Owner {
    public static final Unowned INSTANCE = new Unowned();

    private Unowned() {}

    @Override
    String causeOfDeath() {
        throw new AssertionError("unowned memory never dies");
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        Heap.free(address);
    }
}
