package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.KHRDeferredHostOperations.VK_OPERATION_DEFERRED_KHR;

import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Hold;
import dev.ferrule.internal.memory.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the arguments of a deferred call, which Vulkan goes on using until the operation is complete. */
final class Deferrals {
    private static final String KIND = "VkDeferredOperationKHR";
    private static final String ROLE = "arguments";

    private Deferrals() {}

    static boolean isDeferred(int result) {
        return result == VK_OPERATION_DEFERRED_KHR;
    }

    /** The driver will write their handles unseen, and those may equal destroyed ones. */
    static void pipelinesAppearLater(VkDevice device, int result) {
        if (isDeferred(result)) {
            device.domain.share();
        }
    }

    static void hold(VkDevice device, long handle, int result, @Nullable Object... arguments) {
        Resource operation = isDeferred(result) ? HandleTable.find(KIND, device.domain, handle) : null;
        if (operation == null) {
            return;
        }
        Runnable onPop = () -> operation.spoil("still needs the arguments of the call that it defers, which were on a"
                + " MemoryStack frame that has been popped. Join it before the pop, or allocate them on the heap.");
        List<Hold> holds = new ArrayList<>();
        for (Object argument : arguments) {
            if (argument != null) {
                holds.add(Hold.of(argument, onPop));
            }
        }
        operation.keep(ROLE, () -> holds.forEach(Hold::release));
    }

    static void letGoIf(boolean complete, VkDevice device, long handle) {
        Resource operation = complete ? HandleTable.find(KIND, device.domain, handle) : null;
        if (operation != null) {
            operation.keep(ROLE, () -> {});
        }
    }
}
