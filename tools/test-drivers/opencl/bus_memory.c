// cl_amd_bus_addressable_memory, with just enough of contexts, queues and buffers to call it.
#include "driver.h"

#define MEM_BUS_ADDRESSABLE (1ull << 30)

typedef struct {
    cl_ulong surface_bus_address, marker_bus_address;
} BusAddress;

struct _cl_context {
    cl_icd_dispatch *dispatch;
};

struct _cl_command_queue {
    cl_icd_dispatch *dispatch;
    cl_device_id device;
};

struct _cl_mem {
    cl_icd_dispatch *dispatch;
    cl_mem_flags flags;
    size_t size;
    cl_uint signal;
};

static void *create(bool valid, cl_int failure, const void *object, size_t size, cl_int *error) {
    if (error) *error = valid ? CL_SUCCESS : failure;
    return valid ? memcpy(malloc(size), object, size) : NULL;
}

#define CREATE(valid, failure, type, ...) create(valid, failure, &(type){__VA_ARGS__}, sizeof(type), error)

static cl_context create_context(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *), void *user_data,
                                 cl_int *error) {
    (void)properties;
    return CREATE(count && devices && (notify || !user_data), CL_INVALID_VALUE, struct _cl_context, &dispatch);
}

static cl_command_queue create_queue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                     cl_int *error) {
    (void)context, (void)properties;
    return CREATE(device != NULL, CL_INVALID_DEVICE, struct _cl_command_queue, &dispatch, device);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *error) {
    (void)context, (void)host;
    return CREATE(size > 0, CL_INVALID_BUFFER_SIZE, struct _cl_mem, &dispatch, flags, size, 0);
}

#define RELEASE(type) \
    static cl_int release_##type(type object) { \
        free(object); \
        return CL_SUCCESS; \
    }
RELEASE(cl_context)
RELEASE(cl_command_queue)
RELEASE(cl_mem)

static cl_int get_queue_info(cl_command_queue queue, cl_command_queue_info name, size_t capacity, void *value,
                             size_t *size) {
    Query query = {capacity, value, size};
    return name == CL_QUEUE_DEVICE ? ANSWER(cl_device_id, queue->device) : CL_INVALID_VALUE;
}

static cl_int finish(cl_command_queue queue) {
    (void)queue;
    return CL_SUCCESS;
}

// The driver has no events, so any that it is given is invalid.
static cl_int check(cl_command_queue queue, cl_mem buffer, cl_uint wait_count, const cl_event *waits, cl_event *event) {
    if (!queue) return CL_INVALID_COMMAND_QUEUE;
    if (!buffer || !(buffer->flags & MEM_BUS_ADDRESSABLE)) return CL_INVALID_MEM_OBJECT;
    if (wait_count || waits) return CL_INVALID_EVENT_WAIT_LIST;
    return event || !queue->device->bus_addressable ? CL_INVALID_OPERATION : CL_SUCCESS;
}

static cl_int make_buffers_resident(cl_command_queue queue, cl_uint count, const cl_mem *buffers, cl_bool blocking,
                                    BusAddress *addresses, cl_uint wait_count, const cl_event *waits, cl_event *event) {
    if (!count || !buffers || !addresses || blocking > CL_TRUE) return CL_INVALID_VALUE;
    for (cl_uint i = 0; i < count; i++) {
        cl_int error = check(queue, buffers[i], wait_count, waits, event);
        if (error) return error;
        cl_ulong surface = (cl_ulong)queue->device->bus << 40 | (cl_ulong)i << 32;
        addresses[i] = (BusAddress){surface, surface + buffers[i]->size};
    }
    return CL_SUCCESS;
}

static cl_int write_signal(cl_command_queue queue, cl_mem buffer, cl_uint value, cl_ulong offset, cl_uint wait_count,
                           const cl_event *waits, cl_event *event) {
    cl_int error = check(queue, buffer, wait_count, waits, event);
    if (error) return error;
    if (offset >= buffer->size) return CL_INVALID_BUFFER_SIZE;
    buffer->signal = value;
    return CL_SUCCESS;
}

// A real queue would wait for ever on a value that nobody writes.
static cl_int wait_signal(cl_command_queue queue, cl_mem buffer, cl_uint value, cl_uint wait_count,
                          const cl_event *waits, cl_event *event) {
    cl_int error = check(queue, buffer, wait_count, waits, event);
    if (error) return error;
    return buffer->signal >= value ? CL_SUCCESS : CL_INVALID_VALUE;
}

void *find_bus_function(const char *name) {
    if (!strcmp(name, "clEnqueueMakeBuffersResidentAMD")) return (void *)make_buffers_resident;
    if (!strcmp(name, "clEnqueueWriteSignalAMD")) return (void *)write_signal;
    if (!strcmp(name, "clEnqueueWaitSignalAMD")) return (void *)wait_signal;
    return NULL;
}

void add_context_functions(void) {
    dispatch.clCreateContext = create_context;
    dispatch.clReleaseContext = release_cl_context;
    dispatch.clCreateCommandQueue = create_queue;
    dispatch.clGetCommandQueueInfo = get_queue_info;
    dispatch.clReleaseCommandQueue = release_cl_command_queue;
    dispatch.clFinish = dispatch.clFlush = finish;
    dispatch.clCreateBuffer = create_buffer;
    dispatch.clReleaseMemObject = release_cl_mem;
}
