package dev.ferrule.internal.jdk;

import org.jspecify.annotations.Nullable;

/**
 * A thread-local with two short cuts. The thread that makes it is often the only user, and has its value as a constant.
 * Other platform threads have a table by thread id, whose slot is trusted only if it names the thread. It is a record
 * so that the JIT treats its fields as constants.
 */
@SuppressWarnings("ArrayRecordComponent")
public record PerThread<T>(
        long firstThreadId,
        T first,
        ThreadLocal<@Nullable T> all,
        @Nullable Slot<T>[] recent) {
    private static final int SLOTS = 64;

    record Slot<T>(long threadId, T value) {}

    /** Starts with the calling thread's value. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    public PerThread(T first) {
        this(Thread.currentThread().threadId(), first, new ThreadLocal<>(), new Slot[SLOTS]);
    }

    public @Nullable T get() {
        long id = Thread.currentThread().threadId();
        if (id == firstThreadId) {
            return first;
        }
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
