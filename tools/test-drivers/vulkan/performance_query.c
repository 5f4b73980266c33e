// VK_KHR_performance_query: the counters of RADV on RDNA 3, the profiling lock, and the queries.
#include <math.h>
#include <stdio.h>

#include "layer.h"
#include "workload.h"

enum { COUNTERS_PER_PASS = 8 };

#define COUNTER(name, unit, scope, storage, ratio, value) \
    {name, VK_PERFORMANCE_COUNTER_UNIT_##unit##_KHR, VK_PERFORMANCE_COUNTER_SCOPE_##scope##_KHR, \
     VK_PERFORMANCE_COUNTER_STORAGE_##storage##_KHR, ratio, value}
#define SUM(name, unit, rate) COUNTER(name, unit, COMMAND, FLOAT64, false, rate)
#define PERCENT(name, unit, part, whole) COUNTER(name, unit, COMMAND, FLOAT64, true, 100.0 * (part) / (whole))

static const struct {
    const char *name;
    VkPerformanceCounterUnitKHR unit;
    VkPerformanceCounterScopeKHR scope;
    VkPerformanceCounterStorageKHR storage;
    bool is_ratio;
    double value;
} counters[] = {
    SUM("GPU active cycles", CYCLES, CYCLES),
    SUM("Waves", GENERIC, WAVES),
    SUM("VALU Instructions", GENERIC, VALU),
    SUM("SALU Instructions", GENERIC, SALU),
    SUM("VMEM Load Instructions", GENERIC, VMEM_LOAD),
    SUM("SMEM Load Instructions", GENERIC, SMEM),
    SUM("VMEM Store Instructions", GENERIC, VMEM_STORE),
    SUM("LDS Instructions", GENERIC, LDS),
    SUM("GDS Instructions", GENERIC, GDS),
    PERCENT("VALU Busy", PERCENTAGE, VALU_CYCLES, CYCLES * COMPUTE_UNITS * SIMDS_PER_UNIT),
    PERCENT("SALU Busy", PERCENTAGE, SALU, CYCLES * COMPUTE_UNITS),
    SUM("VRAM read size", BYTES, 32 * READS_32 + 64 * READS_64 + 96 * READS_96 + 128 * READS_128),
    SUM("VRAM write size", BYTES, 32 * (WRITES_32 + WRITES_64) + 64 * WRITES_64),
    // RADV really gives these the unit of bytes.
    PERCENT("L0 cache hit ratio", BYTES, L0_REQUESTS - L0_MISSES, L0_REQUESTS),
    PERCENT("L1 cache hit ratio", BYTES, L1_REQUESTS - L1_MISSES, L1_REQUESTS),
    PERCENT("L2 cache hit ratio", BYTES, L2_REQUESTS - L2_MISSES, L2_REQUESTS),
    // These stand for other vendors' scopes and types.
    COUNTER("Command buffer work", GENERIC, COMMAND_BUFFER, UINT64, false, 1),
    COUNTER("Render pass work", GENERIC, RENDER_PASS, UINT32, false, 1e9),
    COUNTER("Temperature", KELVIN, COMMAND, FLOAT32, true, 330.5),
};

typedef struct {
    enum { UNRESET, RESET, OPEN, RECORDED } state;
    VkCommandBuffer commands;
    uint64_t work;
    uint32_t passes_run;
} Query;

// A real pool of timestamps lends it a handle.
typedef struct Pool {
    struct Pool *next;
    VkQueryPool handle;
    uint32_t counter_count, counters[COUNT(counters)], query_count;
    Query queries[];
} Pool;

static uint32_t passes_for(uint32_t counter_count) { return (counter_count + COUNTERS_PER_PASS - 1) / COUNTERS_PER_PASS; }

static VkResult EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR(
    VkPhysicalDevice gpu, uint32_t family, uint32_t *count, VkPerformanceCounterKHR *facts,
    VkPerformanceCounterDescriptionKHR *words) {
    (void)gpu;
    uint32_t total = family == 0 ? COUNT(counters) : 0;
    if ((!facts && !words) || *count > total) *count = total;
    for (uint32_t i = 0; facts && i < *count; i++) {
        facts[i] = (VkPerformanceCounterKHR){facts[i].sType, facts[i].pNext, counters[i].unit, counters[i].scope,
                                             counters[i].storage, {'R', 'A', 'D', 'V', [12] = i}};
    }
    for (uint32_t i = 0; words && i < *count; i++) {
        words[i].flags = VK_PERFORMANCE_COUNTER_DESCRIPTION_CONCURRENTLY_IMPACTED_BIT_KHR;
        strcpy(words[i].name, counters[i].name);
        strcpy(words[i].category, "Simulated");
        snprintf(words[i].description, sizeof words[i].description, "A made-up figure for %s", counters[i].name);
    }
    return *count < total ? VK_INCOMPLETE : VK_SUCCESS;
}

static void GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR(
    VkPhysicalDevice gpu, const VkQueryPoolPerformanceCreateInfoKHR *info, uint32_t *passes) {
    (void)gpu;
    *passes = passes_for(info->counterIndexCount);
}

static VkResult AcquireProfilingLockKHR(VkDevice handle, const VkAcquireProfilingLockInfoKHR *info) {
    Device *device = device_of(handle);
    expect_type(device, info, VK_STRUCTURE_TYPE_ACQUIRE_PROFILING_LOCK_INFO_KHR);
    if (device->lock_is_elsewhere) return VK_TIMEOUT;
    device->profiling_locks++;
    return VK_SUCCESS;
}

static void ReleaseProfilingLockKHR(VkDevice handle) {
    Device *device = device_of(handle);
    if (device->profiling_locks) device->profiling_locks--;
    else fault(device, "the profiling lock was released, but not held");
}

static Pool *find_pool(Device *device, VkQueryPool handle) {
    Pool *pool = device->pools;
    while (pool && pool->handle != handle) pool = pool->next;
    return pool;
}

static VkResult CreateQueryPool(VkDevice handle, const VkQueryPoolCreateInfo *info,
                                const VkAllocationCallbacks *allocator, VkQueryPool *created) {
    LOCK_DEVICE(handle);
    if (info->queryType != VK_QUERY_TYPE_PERFORMANCE_QUERY_KHR) {
        return device->CreateQueryPool(handle, info, allocator, created);
    }
    if (!device->query_pools) fault(device, "a pool was made without the performanceCounterQueryPools feature");
    const VkQueryPoolPerformanceCreateInfoKHR *chosen =
        find_struct(info, VK_STRUCTURE_TYPE_QUERY_POOL_PERFORMANCE_CREATE_INFO_KHR);
    if (!chosen || chosen->counterIndexCount > COUNT(counters)) return VK_ERROR_UNKNOWN;
    VkQueryPoolCreateInfo real = {.sType = info->sType, .queryType = VK_QUERY_TYPE_TIMESTAMP, .queryCount = 1};
    VkResult result = device->CreateQueryPool(handle, &real, allocator, created);
    if (result != VK_SUCCESS) return result;

    Pool *pool = calloc(1, sizeof *pool + info->queryCount * sizeof(Query));
    *pool = (Pool){device->pools, *created, chosen->counterIndexCount, {0}, info->queryCount};
    memcpy(pool->counters, chosen->pCounterIndices, pool->counter_count * sizeof *pool->counters);
    device->pools = pool;
    return VK_SUCCESS;
}

static void DestroyQueryPool(VkDevice handle, VkQueryPool destroyed, const VkAllocationCallbacks *allocator) {
    LOCK_DEVICE(handle);
    Pool *pool = find_pool(device, destroyed), **link = &device->pools;
    while (*link != pool) link = &(*link)->next;
    if (pool) *link = pool->next;
    free(pool);
    device->DestroyQueryPool(handle, destroyed, allocator);
}

// Returns whether the pool is a simulated one.
static bool reset(void *owner, VkQueryPool handle, uint32_t first, uint32_t count) {
    LOCK_DEVICE(owner);
    Pool *pool = find_pool(device, handle);
    for (uint32_t i = 0; pool && i < count; i++) pool->queries[first + i] = (Query){.state = RESET};
    return pool;
}

static void ResetQueryPool(VkDevice handle, VkQueryPool pool, uint32_t first, uint32_t count) {
    if (!reset(handle, pool, first, count)) device_of(handle)->ResetQueryPool(handle, pool, first, count);
}

static void CmdResetQueryPool(VkCommandBuffer commands, VkQueryPool pool, uint32_t first, uint32_t count) {
    if (!reset(commands, pool, first, count)) device_of(commands)->CmdResetQueryPool(commands, pool, first, count);
}

static void CmdBeginQuery(VkCommandBuffer commands, VkQueryPool handle, uint32_t index, VkQueryControlFlags flags) {
    LOCK_DEVICE(commands);
    Pool *pool = find_pool(device, handle);
    if (!pool) {
        device->CmdBeginQuery(commands, handle, index, flags);
        return;
    }
    if (!device->profiling_locks) fault(device, "query %u was begun without the profiling lock", index);
    if (pool->queries[index].state != RESET) fault(device, "query %u was begun without a reset", index);
    pool->queries[index] = (Query){.state = OPEN, .commands = commands};
}

static void CmdEndQuery(VkCommandBuffer commands, VkQueryPool handle, uint32_t index) {
    LOCK_DEVICE(commands);
    Pool *pool = find_pool(device, handle);
    if (pool) pool->queries[index].state = RECORDED;
    else device->CmdEndQuery(commands, handle, index);
}

void add_query_work(Device *device, VkCommandBuffer commands, uint64_t work) {
    for (Pool *pool = device->pools; pool; pool = pool->next) {
        for (Query *query = pool->queries; query != pool->queries + pool->query_count; query++) {
            if (query->state == OPEN && query->commands == commands) query->work += work;
        }
    }
}

void submit_queries(Device *device, VkCommandBuffer commands, uint32_t pass) {
    for (Pool *pool = device->pools; pool; pool = pool->next) {
        for (Query *query = pool->queries; query != pool->queries + pool->query_count; query++) {
            if (query->state != RECORDED || query->commands != commands) continue;
            if (!device->profiling_locks) fault(device, "a query was submitted without the profiling lock");
            query->passes_run |= 1u << pass;
        }
    }
}

static VkPerformanceCounterResultKHR result_of(uint32_t counter, uint64_t work) {
    double value = counters[counter].is_ratio ? (work ? counters[counter].value : NAN) : counters[counter].value * work;
    // The bytes that a narrower type leaves alone are not zero.
    VkPerformanceCounterResultKHR result = {.int64 = -1};
    switch (counters[counter].storage) {
        case VK_PERFORMANCE_COUNTER_STORAGE_UINT32_KHR: result.uint32 = (uint64_t)value; break;
        case VK_PERFORMANCE_COUNTER_STORAGE_UINT64_KHR: result.uint64 = value; break;
        case VK_PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR: result.float32 = value; break;
        default: result.float64 = value;
    }
    return result;
}

static VkResult read_queries(void *owner, VkQueryPool handle, uint32_t first, uint32_t count, char *data, size_t stride) {
    LOCK_DEVICE(owner);
    Pool *pool = find_pool(device, handle);
    if (!pool) return VK_ERROR_UNKNOWN;
    for (uint32_t i = 0; i < count; i++) {
        Query *query = &pool->queries[first + i];
        if (device->stalled || query->passes_run != (1u << passes_for(pool->counter_count)) - 1) return VK_NOT_READY;
        VkPerformanceCounterResultKHR *results = (void *)(data + i * stride);
        for (uint32_t j = 0; j < pool->counter_count; j++) results[j] = result_of(pool->counters[j], query->work);
    }
    return VK_SUCCESS;
}

static VkResult GetQueryPoolResults(VkDevice handle, VkQueryPool pool, uint32_t first, uint32_t count, size_t size,
                                    void *data, VkDeviceSize stride, VkQueryResultFlags flags) {
    VkResult result = read_queries(handle, pool, first, count, data, stride);
    if (result != VK_ERROR_UNKNOWN) return result;
    return device_of(handle)->GetQueryPoolResults(handle, pool, first, count, size, data, stride, flags);
}

const Hook query_instance_hooks[] = {
    HOOK(EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR, PERFORMANCE_QUERY),
    HOOK(GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR, PERFORMANCE_QUERY),
    {0},
};

const Hook query_device_hooks[] = {
    HOOK(AcquireProfilingLockKHR, PERFORMANCE_QUERY),
    HOOK(ReleaseProfilingLockKHR, PERFORMANCE_QUERY),
    HOOK(CreateQueryPool, 0),
    HOOK(DestroyQueryPool, 0),
    HOOK(ResetQueryPool, 0),
    {"vkResetQueryPoolEXT", (PFN_vkVoidFunction)ResetQueryPool, 0},
    HOOK(CmdResetQueryPool, 0),
    HOOK(CmdBeginQuery, 0),
    HOOK(CmdEndQuery, 0),
    HOOK(GetQueryPoolResults, 0),
    {0},
};
