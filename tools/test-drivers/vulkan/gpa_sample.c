// VK_AMD_gpa_interface: samples, the work that they enclose, and their results.
#include "gpa_session.h"

// Listed in the properties but not there, as some blocks are on real GPUs.
#define ABSENT_BLOCK VK_GPA_PERF_BLOCK_RPB_AMD

static uint32_t distinct_events_with(const Sample *sample, VkGpaPerfCounterAMD added) {
    uint32_t events[MAX_COUNTERS + 1] = {added.eventID};
    uint32_t count = 1;
    for (uint32_t i = 0; i < sample->counter_count; i++) {
        if (sample->counters[i].blockType != added.blockType) continue;
        uint32_t seen = 0;
        while (seen < count && events[seen] != sample->counters[i].eventID) seen++;
        if (seen == count) events[count++] = sample->counters[i].eventID;
    }
    return count;
}

static VkResult add_counter(const Instance *instance, Sample *sample, VkGpaPerfCounterAMD counter) {
    if ((uint32_t)counter.blockType > VK_GPA_PERF_BLOCK_RLCUSER_AMD) return VK_ERROR_INITIALIZATION_FAILED;
    const VkGpaPerfBlockPropertiesAMD *block = find_block(instance, counter.blockType);
    if (!block || counter.blockType == ABSENT_BLOCK || counter.blockInstance >= block->instanceCount) {
        return VK_ERROR_UNKNOWN;
    }
    if (counter.eventID > block->maxEventID || distinct_events_with(sample, counter) > block->maxGlobalSharedCounters) {
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    bool instances_share = counter.blockType == VK_GPA_PERF_BLOCK_DF_MALL_AMD;
    uint32_t used_slots = 0;
    for (uint32_t i = 0; i < sample->counter_count; i++) {
        used_slots += sample->counters[i].blockType == counter.blockType
                   && (instances_share || sample->counters[i].blockInstance == counter.blockInstance);
    }
    if (used_slots == block->maxGlobalSharedCounters) return VK_ERROR_UNKNOWN;
    sample->counters[sample->counter_count++] = counter;
    return VK_SUCCESS;
}

static VkResult add_counters(Device *device, Sample *sample, const VkGpaSampleBeginInfoAMD *info) {
    if (!device->perf_counters) fault(device, "counters were sampled without the perfCounters feature");
    if (!info->perfCounterCount || !info->pPerfCounters) {
        fault(device, "a cumulative sample has no counters");
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    // As in AMD's driver, only the last counter's outcome survives.
    VkResult result = VK_SUCCESS;
    for (uint32_t i = 0; i < info->perfCounterCount; i++) {
        result = add_counter(device->instance, sample, info->pPerfCounters[i]);
    }
    if (result == VK_SUCCESS && sample->counter_count < info->perfCounterCount) {
        fault(device, "%u of %u counters were dropped silently", info->perfCounterCount - sample->counter_count,
              info->perfCounterCount);
    }
    return result;
}

static VkResult CmdBeginGpaSampleAMD(VkCommandBuffer commands, VkGpaSessionAMD handle,
                                     const VkGpaSampleBeginInfoAMD *info, uint32_t *id) {
    LOCK_DEVICE(commands);
    expect_type(device, info, VK_STRUCTURE_TYPE_GPA_SAMPLE_BEGIN_INFO_AMD);
    Session *session = find_session(device, handle, __func__);
    if (!session) return VK_ERROR_UNKNOWN;
    if (session->state != BEGUN) {
        fault(device, "a sample was begun in a session that is not open");
        return VK_ERROR_UNKNOWN;
    }
    if ((info->sampleInternalOperations | info->cacheFlushOnCounterCollection | info->sqShaderMaskEnable
         | info->sqThreadTraceEnable | info->sqThreadTraceSuppressInstructionTokens) > VK_TRUE) {
        fault(device, "a VkBool32 in VkGpaSampleBeginInfoAMD is neither 0 nor 1");
    }

    Sample sample = {
        .type = info->sampleType,
        .open = true,
        .flushed = info->cacheFlushOnCounterCollection,
        .commands = commands,
        .stages = info->sqShaderMaskEnable ? info->sqShaderMask : ~0u,
    };
    if (sample.type == VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD) {
        VkResult result = add_counters(device, &sample, info);
        if (result != VK_SUCCESS) return result;
    } else if (sample.type == VK_GPA_SAMPLE_TYPE_TIMING_AMD) {
        sample.begin_ticks =
            ((session->sample_count + 1ull) << 32) + info->timingPreSample + 2ull * info->timingPostSample;
    } else {
        if (sample.type == VK_GPA_SAMPLE_TYPE_TRACE_AMD) fault(device, "a trace needs a feature that this GPU lacks");
        return VK_ERROR_INITIALIZATION_FAILED;
    }
    *id = session->sample_count++;
    session->samples = realloc(session->samples, session->sample_count * sizeof sample);
    session->samples[*id] = sample;
    return VK_SUCCESS;
}

static Sample *find_sample(Device *device, Session *session, uint32_t id, const char *caller) {
    if (session && id < session->sample_count) return &session->samples[id];
    if (session) fault(device, "vk%s was given sample %u of %u", caller, id, session->sample_count);
    return NULL;
}

static void CmdEndGpaSampleAMD(VkCommandBuffer commands, VkGpaSessionAMD handle, uint32_t id) {
    LOCK_DEVICE(commands);
    Sample *sample = find_sample(device, find_session(device, handle, __func__), id, __func__);
    if (!sample) return;
    if (!sample->open) fault(device, "sample %u was ended twice", id);
    if (sample->type == VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD && sample->commands != commands) {
        fault(device, "cumulative sample %u was ended in another command buffer", id);
    }
    sample->open = false;
}

static size_t compute_results(const Instance *instance, const Sample *sample, uint64_t *values) {
    if (sample->type == VK_GPA_SAMPLE_TYPE_TIMING_AMD) {
        values[0] = sample->begin_ticks;
        values[1] = sample->begin_ticks + 500 + 100 * sample->work;
        return 2 * sizeof *values;
    }
    for (uint32_t i = 0; i < sample->counter_count; i++) values[i] = counter_value(instance, sample, sample->counters[i]);
    return sample->counter_count * sizeof *values;
}

static VkResult GetGpaSessionResultsAMD(VkDevice handle, VkGpaSessionAMD read, uint32_t id, size_t *size, void *data) {
    LOCK_DEVICE(handle);
    Session *session = find_session(device, read, __func__);
    Sample *sample = find_sample(device, session, id, __func__);
    // AMD's driver checks none of the mistakes in this function, so no result code may give them away.
    if (!sample) return VK_SUCCESS;

    uint64_t values[MAX_COUNTERS];
    size_t needed = compute_results(device->instance, sample, values);
    if (!is_ready(device, session)) {
        fault(device, "sample %u was read before the session's status was VK_SUCCESS", id);
        memset(values, 0xEE, needed);
    }
    if (data && *size < needed) {
        if (sample->type == VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD) return VK_INCOMPLETE;
        fault(device, "a timing was written past the end of a buffer of %zu bytes", *size);
    }
    if (data) memcpy(data, values, needed);
    *size = needed;
    return VK_SUCCESS;
}

void add_sample_work(Device *device, VkCommandBuffer commands, uint64_t work, VkFlags stage) {
    for (Session *session = device->sessions; session; session = session->next) {
        for (uint32_t id = 0; id < session->sample_count; id++) {
            Sample *sample = &session->samples[id];
            if (!sample->open || sample->commands != commands) continue;
            sample->work += work;
            if (sample->stages & stage) sample->work_in_stages += work;
        }
    }
}

const Hook sample_hooks[] = {
    HOOK(CmdBeginGpaSampleAMD, GPA),
    HOOK(CmdEndGpaSampleAMD, GPA),
    HOOK(GetGpaSessionResultsAMD, GPA),
    {0},
};
