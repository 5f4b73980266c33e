package dev.ferrule.internal;

import org.jspecify.annotations.Nullable;

/**
 * A thread-local with a short cut for platform threads: a table by thread id, whose slot is trusted only if it names
 * the thread. It is a record so that the JIT treats its fields as constants.
 */
@SuppressWarnings("ArrayRecordComponent")
public record PerThread<T>(
        ThreadLocal<@Nullable T> all, @Nullable Slot<T>[] recent) {
    private static final int SLOTS = 64;

    record Slot<T>(long threadId, T value) {}

    @SuppressWarnings({"unchecked", "rawtypes"})
    public PerThread() {
        this(new ThreadLocal<>(), new Slot[SLOTS]);
    }

    public @Nullable T get() {
        long id = Thread.currentThread().threadId();
        Slot<T> slot = recent[(int) id & (SLOTS - 1)];
        return slot != null && slot.threadId == id ? slot.value : all.get();
    }

    /** The table is written only here, so that two busy threads don't take turns at a slot. */
    public T set(T value) {
        Thread thread = Thread.currentThread();
        all.set(value);
        if (!thread.isVirtual()) {
            recent[(int) thread.threadId() & (SLOTS - 1)] = new Slot<>(thread.threadId(), value);
        }
        return value;
    }
}
