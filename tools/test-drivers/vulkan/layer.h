// What the layer's files share. README.md, one folder up, says what the layer answers.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "gpa_types.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define INSTANCE_FUNCTIONS(X) \
    X(DestroyInstance) X(EnumerateDeviceExtensionProperties) X(GetPhysicalDeviceProperties) \
    X(GetPhysicalDeviceProperties2) X(GetPhysicalDeviceFeatures2) X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceMemoryProperties2) X(GetPhysicalDeviceQueueFamilyProperties) X(SubmitDebugUtilsMessageEXT)
#define DEVICE_FUNCTIONS(X) \
    X(DestroyDevice) X(AllocateMemory) X(GetBufferMemoryRequirements) X(CreateEvent) X(DestroyEvent) \
    X(GetEventStatus) X(CmdSetEvent) X(CmdDispatch) X(CmdDraw) X(CmdDrawIndexed) X(QueueSubmit) X(QueueSubmit2) \
    X(CreateQueryPool) X(DestroyQueryPool) X(ResetQueryPool) X(CmdResetQueryPool) X(CmdBeginQuery) X(CmdEndQuery) \
    X(GetQueryPoolResults)
#define NEXT_FUNCTION(name) PFN_vk##name name;

// Bits of Device.extensions, in the order of simulated_extensions.
enum {
    GPA = 1, CORE_PROPERTIES = 2, CORE_PROPERTIES_2 = 4, COHERENT_MEMORY = 8, SHADER_INFO = 16,
    PERFORMANCE_QUERY = 32, EXECUTABLES = 64,
};
extern const VkExtensionProperties simulated_extensions[7];

// The same sources make two layers, which offer different extensions.
#ifdef SIMULATE_RADV
#define LAYER_NAME "VK_LAYER_FERRULE_simulated_radv"
#define NAME_SUFFIX " (simulated RADV)"
#define OFFERED (CORE_PROPERTIES | CORE_PROPERTIES_2 | COHERENT_MEMORY | PERFORMANCE_QUERY | EXECUTABLES)
#else
#define LAYER_NAME "VK_LAYER_FERRULE_simulated_amd"
#define NAME_SUFFIX " (simulated AMD)"
#define OFFERED (CORE_PROPERTIES | CORE_PROPERTIES_2 | COHERENT_MEMORY | GPA | SHADER_INFO)
#endif

// One PCI device id of each generation.
enum { RDNA1_ID = 0x731F, RDNA2_ID = 0x73BF, RDNA3_ID = 0x744C, RDNA4_ID = 0x7550 };

// A dispatchable handle starts with a pointer that it shares with its instance or device.
typedef struct Dispatchable {
    struct Dispatchable *next;
    void *key;
} Dispatchable;

typedef struct {
    Dispatchable link;
    VkInstance handle;
    PFN_vkGetInstanceProcAddr GetInstanceProcAddr;
    INSTANCE_FUNCTIONS(NEXT_FUNCTION)

    _Atomic uint32_t device_id, timestamp_bits;
} Instance;

typedef struct {
    Dispatchable link;
    VkDevice handle;
    Instance *instance;
    PFN_vkGetDeviceProcAddr GetDeviceProcAddr;
    DEVICE_FUNCTIONS(NEXT_FUNCTION)

    unsigned extensions;
    bool perf_counters, clock_modes, coherent_memory, query_pools;
    uint32_t coherent_memory_type;

    _Atomic uint32_t faults, clock_mode, clock_calls, clocks_fail, stalled, profiling_locks, lock_is_elsewhere;

    // Guards the sessions, their samples, the events and the pools.
    pthread_mutex_t lock;
    struct Session *sessions;
    VkEvent *events;
    size_t event_count;
    struct Pool *pools;
} Device;

Instance *instance_of(void *handle);
Device *device_of(void *handle);

// Declares `device`, and holds its lock until the function returns.
#define LOCK_DEVICE(handle) Device *device __attribute__((cleanup(unlock_device))) = lock_device(handle)

static inline Device *lock_device(void *handle) {
    Device *device = device_of(handle);
    pthread_mutex_lock(&device->lock);
    return device;
}

static inline void unlock_device(Device **device) { pthread_mutex_unlock(&(*device)->lock); }

// Reports a mistake that a real driver would let pass, or crash on.
void fault(Device *device, const char *format, ...) __attribute__((format(printf, 2, 3)));
void expect_type(Device *device, const void *structure, VkStructureType expected);

// A function that the layer serves, if the device has the extension enabled (0: always). A null name ends a table.
typedef struct {
    const char *name;
    PFN_vkVoidFunction function;
    unsigned extension;
} Hook;
#define HOOK(name, extension) {"vk" #name, (PFN_vkVoidFunction)name, extension}
#define HOOK_WITH_KHR(name) HOOK(name, 0), {"vk" #name "KHR", (PFN_vkVoidFunction)name, 0}

extern const Hook physical_device_hooks[], memory_instance_hooks[], memory_device_hooks[], shader_info_hooks[],
    clock_hooks[], session_hooks[], sample_hooks[], control_hooks[], workload_hooks[], query_instance_hooks[],
    query_device_hooks[], executable_hooks[];

// Takes the simulated structs out of a pNext chain for one call, because the layers below don't know or enable them.
typedef struct {
    size_t count;
    struct {
        VkBaseOutStructure *previous, *structure;
    } links[12];
} HiddenStructs;

HiddenStructs hide_simulated_structs(void *head);
void restore_simulated_structs(const HiddenStructs *hidden);
void *find_struct(const void *head, VkStructureType type);

// Returns 1 to 4, or 0 for another device id.
unsigned rdna_generation(const Instance *instance);
const VkGpaPerfBlockPropertiesAMD *find_block(const Instance *instance, VkGpaPerfBlockAMD type);
void release_sessions(Device *device);

// The device is locked for these.
void add_sample_work(Device *device, VkCommandBuffer commands, uint64_t work, VkFlags stage);
void add_query_work(Device *device, VkCommandBuffer commands, uint64_t work);
void submit_sessions(Device *device, VkCommandBuffer commands);
void submit_queries(Device *device, VkCommandBuffer commands, uint32_t pass);
