package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL21.*;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.Domain;
import org.jspecify.annotations.Nullable;

/** Knows which queries answer with handles. Other objects keep those alive, even if the program has released them. */
final class Answers {
    private Answers() {}

    static void revive(int status, int name, long value, long bytes) {
        String kind = kindOf(name);
        if (kind != null && status == CL_SUCCESS) {
            Ownership.seenEach(kind, Domain.PROCESS, value, bytes / Long.BYTES);
        }
    }

    private static @Nullable String kindOf(int name) {
        return switch (name) {
            case CL_DEVICE_PARENT_DEVICE,
                    CL_CONTEXT_DEVICES,
                    CL_QUEUE_DEVICE,
                    CL_PROGRAM_DEVICES,
                    CL30.CL_MEM_PROPERTIES,
                    EXTDeviceFission.CL_DEVICE_PARENT_DEVICE_EXT,
                    KHRSemaphore.CL_SEMAPHORE_PROPERTIES_KHR,
                    (int) KHRSemaphore.CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR,
                    KHRUnifiedSVM.CL_SVM_INFO_PROPERTIES_KHR,
                    INTELUnifiedSharedMemory.CL_MEM_ALLOC_DEVICE_INTEL -> "cl_device_id";
            case CL_QUEUE_CONTEXT,
                    CL_MEM_CONTEXT,
                    CL_SAMPLER_CONTEXT,
                    CL_PROGRAM_CONTEXT,
                    CL_KERNEL_CONTEXT,
                    CL_EVENT_CONTEXT,
                    KHRSemaphore.CL_SEMAPHORE_CONTEXT_KHR,
                    KHRCommandBuffer.CL_COMMAND_BUFFER_CONTEXT_KHR,
                    INTELAccelerator.CL_ACCELERATOR_CONTEXT_INTEL -> "cl_context";
            case CL_QUEUE_DEVICE_DEFAULT,
                    CL_EVENT_COMMAND_QUEUE,
                    KHRCommandBuffer.CL_COMMAND_BUFFER_QUEUES_KHR,
                    KHRCommandBufferMutableDispatch.CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR -> "cl_command_queue";
            case CL_MEM_ASSOCIATED_MEMOBJECT, CL_IMAGE_BUFFER -> "cl_mem";
            case CL_KERNEL_PROGRAM -> "cl_program";
            case KHRCommandBufferMutableDispatch.CL_MUTABLE_DISPATCH_KERNEL_KHR -> "cl_kernel";
            case KHRCommandBufferMutableDispatch.CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR -> "cl_command_buffer_khr";
            default -> null;
        };
    }
}
