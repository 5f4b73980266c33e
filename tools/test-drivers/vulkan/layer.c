// Joins the loader's chain of layers, and keeps track of instances and devices.
#include "layer.h"

#include <vulkan/vk_layer.h>

static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static Dispatchable *dispatchables;

static void remember(Dispatchable *entry, void *handle) {
    pthread_mutex_lock(&list_lock);
    *entry = (Dispatchable){dispatchables, *(void **)handle};
    dispatchables = entry;
    pthread_mutex_unlock(&list_lock);
}

static void *look_up(void *handle, bool forget) {
    pthread_mutex_lock(&list_lock);
    Dispatchable **link = &dispatchables;
    while ((*link)->key != *(void **)handle) link = &(*link)->next;
    Dispatchable *found = *link;
    if (forget) *link = found->next;
    pthread_mutex_unlock(&list_lock);
    return found;
}

Instance *instance_of(void *handle) { return look_up(handle, false); }

Device *device_of(void *handle) { return look_up(handle, false); }

// The instance's and the device's versions of this struct start alike.
static void *find_layer_link(const void *create_info, VkStructureType type) {
    VkLayerInstanceCreateInfo *node = find_struct(create_info, type);
    while (node->function != VK_LAYER_LINK_INFO) node = find_struct(node, type);
    return node;
}

static VkResult CreateInstance(const VkInstanceCreateInfo *info, const VkAllocationCallbacks *allocator,
                               VkInstance *handle) {
    VkLayerInstanceCreateInfo *link = find_layer_link(info, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    PFN_vkGetInstanceProcAddr next = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    VkResult result = ((PFN_vkCreateInstance)next(NULL, "vkCreateInstance"))(info, allocator, handle);
    if (result != VK_SUCCESS) return result;

    Instance *instance = calloc(1, sizeof *instance);
    instance->handle = *handle;
    instance->device_id = RDNA3_ID;
    instance->timestamp_bits = 64;
    instance->GetInstanceProcAddr = next;
#define LOAD(name) instance->name = (PFN_vk##name)next(*handle, "vk" #name);
    INSTANCE_FUNCTIONS(LOAD)
#undef LOAD
    if (!info->pApplicationInfo || info->pApplicationInfo->apiVersion < VK_API_VERSION_1_1) {
#define LOAD_KHR(name) instance->name = (PFN_vk##name)next(*handle, "vk" #name "KHR");
        LOAD_KHR(GetPhysicalDeviceProperties2)
        LOAD_KHR(GetPhysicalDeviceFeatures2)
        LOAD_KHR(GetPhysicalDeviceMemoryProperties2)
    }
    bool debug_utils = false;
    for (uint32_t i = 0; i < info->enabledExtensionCount; i++) {
        debug_utils |= !strcmp(info->ppEnabledExtensionNames[i], VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
    }
    if (!debug_utils) instance->SubmitDebugUtilsMessageEXT = NULL;
    remember(&instance->link, *handle);
    return VK_SUCCESS;
}

static void DestroyInstance(VkInstance handle, const VkAllocationCallbacks *allocator) {
    Instance *instance = look_up(handle, true);
    instance->DestroyInstance(handle, allocator);
    free(instance);
}

static unsigned extension_bit(const char *name) {
    for (size_t i = 0; i < COUNT(simulated_extensions); i++) {
        if (!strcmp(name, simulated_extensions[i].extensionName)) return 1u << i & OFFERED;
    }
    return 0;
}

static VkResult CreateDevice(VkPhysicalDevice physical_device, const VkDeviceCreateInfo *info,
                             const VkAllocationCallbacks *allocator, VkDevice *handle) {
    const VkPhysicalDeviceGpaFeaturesAMD *gpa = find_struct(info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD);
    const VkPhysicalDeviceCoherentMemoryFeaturesAMD *coherent =
        find_struct(info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COHERENT_MEMORY_FEATURES_AMD);
    const VkPhysicalDevicePerformanceQueryFeaturesKHR *queries =
        find_struct(info, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR);
    if (gpa && (gpa->streamingPerfCounters || gpa->sqThreadTracing)) return VK_ERROR_FEATURE_NOT_PRESENT;

    Instance *instance = instance_of(physical_device);
    VkLayerDeviceCreateInfo *link = find_layer_link(info, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    PFN_vkGetDeviceProcAddr next = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
    PFN_vkCreateDevice create =
        (PFN_vkCreateDevice)link->u.pLayerInfo->pfnNextGetInstanceProcAddr(instance->handle, "vkCreateDevice");
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;

    unsigned extensions = 0;
    const char *real_extensions[info->enabledExtensionCount + 1];
    VkDeviceCreateInfo real = *info;
    real.ppEnabledExtensionNames = real_extensions;
    real.enabledExtensionCount = 0;
    for (uint32_t i = 0; i < info->enabledExtensionCount; i++) {
        unsigned bit = extension_bit(info->ppEnabledExtensionNames[i]);
        extensions |= bit;
        if (!bit) real_extensions[real.enabledExtensionCount++] = info->ppEnabledExtensionNames[i];
    }
    HiddenStructs hidden = hide_simulated_structs(&real);
    VkResult result = create(physical_device, &real, allocator, handle);
    restore_simulated_structs(&hidden);
    if (result != VK_SUCCESS) return result;

    VkPhysicalDeviceMemoryProperties memory;
    instance->GetPhysicalDeviceMemoryProperties(physical_device, &memory);
    Device *device = malloc(sizeof *device);
    *device = (Device){
        .handle = *handle,
        .instance = instance,
        .GetDeviceProcAddr = next,
        .extensions = extensions,
        .perf_counters = gpa && gpa->perfCounters,
        .clock_modes = gpa && gpa->clockModes,
        .coherent_memory = coherent && coherent->deviceCoherentMemory,
        .query_pools = queries && queries->performanceCounterQueryPools,
        .coherent_memory_type = memory.memoryTypeCount,
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
#define LOAD(name) device->name = (PFN_vk##name)next(*handle, "vk" #name);
    DEVICE_FUNCTIONS(LOAD)
    if (!device->QueueSubmit2) device->QueueSubmit2 = (PFN_vkQueueSubmit2)next(*handle, "vkQueueSubmit2KHR");
    if (!device->ResetQueryPool) device->ResetQueryPool = (PFN_vkResetQueryPool)next(*handle, "vkResetQueryPoolEXT");
    remember(&device->link, *handle);
    return VK_SUCCESS;
}

static void DestroyDevice(VkDevice handle, const VkAllocationCallbacks *allocator) {
    Device *device = look_up(handle, true);
    if (device->clock_mode != VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD) {
        fault(device, "the device was destroyed in clock mode %u, not DEFAULT", device->clock_mode);
    }
    if (device->profiling_locks) fault(device, "the device was destroyed with the profiling lock held");
    release_sessions(device);
    device->DestroyDevice(handle, allocator);
    free(device);
}

static PFN_vkVoidFunction GetInstanceProcAddr(VkInstance handle, const char *name);
static PFN_vkVoidFunction GetDeviceProcAddr(VkDevice handle, const char *name);

static const Hook instance_lifetime_hooks[] = {
    HOOK(GetInstanceProcAddr, 0), HOOK(CreateInstance, 0), HOOK(DestroyInstance, 0), HOOK(CreateDevice, 0), {0}};
static const Hook device_lifetime_hooks[] = {HOOK(GetDeviceProcAddr, 0), HOOK(DestroyDevice, 0), {0}};

static const Hook *const instance_tables[] = {
    instance_lifetime_hooks, physical_device_hooks, memory_instance_hooks, query_instance_hooks, NULL};
static const Hook *const device_tables[] = {
    device_lifetime_hooks, memory_device_hooks, shader_info_hooks, executable_hooks, clock_hooks, session_hooks,
    sample_hooks, workload_hooks, control_hooks, OFFERED & PERFORMANCE_QUERY ? query_device_hooks : NULL, NULL};

static const Hook *find_hook(const Hook *const *tables, const char *name) {
    for (; *tables; tables++) {
        for (const Hook *hook = *tables; hook->name; hook++) {
            if (!strcmp(name, hook->name) && (!hook->extension || hook->extension & OFFERED)) return hook;
        }
    }
    return NULL;
}

static PFN_vkVoidFunction GetInstanceProcAddr(VkInstance handle, const char *name) {
    const Hook *hook = find_hook(instance_tables, name);
    if (!hook) hook = find_hook(device_tables, name);
    if (hook) return hook->function;
    return handle ? instance_of(handle)->GetInstanceProcAddr(handle, name) : NULL;
}

static PFN_vkVoidFunction GetDeviceProcAddr(VkDevice handle, const char *name) {
    Device *device = device_of(handle);
    const Hook *hook = find_hook(device_tables, name);
    if (hook && hook->extension) return device->extensions & hook->extension ? hook->function : NULL;
    // A wrapper is served only where the function that it wraps is.
    PFN_vkVoidFunction next = device->GetDeviceProcAddr(handle, name);
    return hook && next ? hook->function : next;
}

__attribute__((visibility("default"))) VkResult vkNegotiateLoaderLayerInterfaceVersion(
    VkNegotiateLayerInterface *interface) {
    interface->loaderLayerInterfaceVersion = 2;
    interface->pfnGetInstanceProcAddr = GetInstanceProcAddr;
    interface->pfnGetDeviceProcAddr = GetDeviceProcAddr;
    interface->pfnGetPhysicalDeviceProcAddr = NULL;
    return VK_SUCCESS;
}
