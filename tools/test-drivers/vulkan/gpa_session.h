// VK_AMD_gpa_interface: the state behind a VkGpaSessionAMD.
#pragma once

#include "layer.h"

// More than the slots of all the blocks and their instances together.
enum { MAX_COUNTERS = 512 };

typedef struct {
    VkGpaSampleTypeAMD type;
    bool open, flushed;
    VkCommandBuffer commands;
    VkFlags stages;
    uint64_t work, work_in_stages;
    uint64_t begin_ticks;
    uint32_t counter_count;
    VkGpaPerfCounterAMD counters[MAX_COUNTERS];
} Sample;

typedef struct Session {
    struct Session *next;
    struct Session *copy_source;
    enum { FRESH, BEGUN, ENDED, SUBMITTED } state;
    // Where the session was begun, and then where it was ended.
    VkCommandBuffer commands;
    // The real device sets this when it reaches the session's end.
    VkEvent finished;
    uint32_t sample_count;
    Sample *samples;
} Session;

// Reports a fault and returns null if the handle is no live session.
Session *find_session(Device *device, VkGpaSessionAMD handle, const char *caller);
bool is_ready(Device *device, const Session *session);
uint64_t counter_value(const Instance *instance, const Sample *sample, VkGpaPerfCounterAMD counter);
