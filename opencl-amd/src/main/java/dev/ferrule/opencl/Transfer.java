package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_COMPLETE;
import static dev.ferrule.opencl.CL10.CL_EVENT_COMMAND_EXECUTION_STATUS;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Hold;
import dev.ferrule.internal.raw.Raw;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One command that uses the host's memory after its call has returned. Its reference to the event is not the program's,
 * so it calls the driver directly. It takes no lock, since a driver may hold its own while a callback gets here.
 */
final class Transfer {
    private final CLCapabilities driver = Dispatch.loader();
    private final long event;
    private final List<Hold> holds = new ArrayList<>(2);

    /** The list of pending transfers counts as one, and so does each thread that is asking about the event. */
    private final AtomicInteger users = new AtomicInteger(1);

    /** @param borrowed whether the event is the program's, so that this needs a reference of its own */
    Transfer(long event, boolean borrowed) {
        this.event = event;
        if (borrowed) {
            Downcall.call(driver.clRetainEvent, event);
        }
    }

    void hold(Object memory) {
        holds.add(Hold.of(memory, this::refusePop));
    }

    private void refusePop() {
        if (!hasFinished()) {
            throw new IllegalStateException("This MemoryStack frame was popped while an OpenCL transfer that does not"
                    + " block still uses its memory. Wait for the transfer's event or call clFinish before the pop,"
                    + " make the transfer block, or allocate its memory on the heap.");
        }
    }

    /** One that has failed has finished too. */
    boolean hasFinished() {
        if (users.getAndUpdate(count -> count == 0 ? 0 : count + 1) == 0) {
            return true;
        }
        try (Scratch scratch = Scratch.open()) {
            long status = scratch.zeroed(Integer.BYTES);
            Downcall.call(driver.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS, Integer.BYTES, status, 0);
            return Raw.getInt(status) <= CL_COMPLETE;
        } finally {
            leave();
        }
    }

    /** Call it once, when the transfer has finished. */
    void close() {
        holds.forEach(Hold::release);
        leave();
    }

    private void leave() {
        if (users.decrementAndGet() == 0) {
            Downcall.call(driver.clReleaseEvent, event);
        }
    }
}
