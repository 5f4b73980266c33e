package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * C's claim on Java's memory, beyond the call that it was passed to. Until the release, collected memory stays
 * reachable, and a free kills the block's views but leaves it to C. A pop cannot be put off, so it runs an action.
 */
public final class Hold {
    private final AtomicReference<@Nullable Object> target;
    private final Runnable onPop;

    private Hold(Object target, Runnable onPop) {
        this.target = new AtomicReference<>(target);
        this.onPop = onPop;
        if (target instanceof Allocation block) {
            block.hold();
        } else if (target instanceof Frame frame) {
            frame.add(this);
        }
    }

    /**
     * Holds the memory of a live NIO buffer or view.
     *
     * @param onPop runs after its frame has been popped, if that comes before the release. What it throws, the pop throws
     */
    public static Hold of(Object memory, Runnable onPop) {
        if (memory instanceof Buffer buffer) {
            long address = Nio.address(buffer, "This buffer", Use.ANY_ORDER);
            return new Hold(
                    Objects.requireNonNull(
                            NioOwners.find(MemorySegment.ofBuffer(buffer).scope(), address)),
                    onPop);
        }
        var _ = Views.ACCESS.start(memory, Use.IN);
        return new Hold(Views.ACCESS.owner(memory), onPop);
    }

    /** Any thread may call this, any number of times. */
    public void release() {
        if (target.getAndSet(null) instanceof Allocation block) {
            block.unhold();
        }
    }

    boolean isReleased() {
        return target.get() == null;
    }

    void lose() {
        if (target.getAndSet(null) != null) {
            onPop.run();
        }
    }
}
