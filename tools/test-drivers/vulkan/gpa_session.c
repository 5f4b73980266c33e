// VK_AMD_gpa_interface: the life of a session.
#include "gpa_session.h"

Session *find_session(Device *device, VkGpaSessionAMD handle, const char *caller) {
    Session *session = device->sessions;
    while (session && session != (Session *)handle) session = session->next;
    if (!session) fault(device, "vk%s was given %p, which is no live session", caller, (void *)handle);
    return session;
}

static bool has_run(Device *device, const Session *session) {
    return session->state >= ENDED && device->GetEventStatus(device->handle, session->finished) == VK_EVENT_SET;
}

bool is_ready(Device *device, const Session *session) { return !device->stalled && has_run(device, session); }

static void clear(Device *device, Session *session, const char *caller) {
    if (session->state == SUBMITTED && !has_run(device, session)) {
        fault(device, "vk%s was called before the GPU was done with the session", caller);
    }
    free(session->samples);
    *session = (Session){.next = session->next, .copy_source = session->copy_source};
}

// Events live as long as the device: the validation layer counts one as in use until a fence says otherwise.
static VkResult record_end(Device *device, Session *session, VkCommandBuffer commands) {
    VkEventCreateInfo info = {.sType = VK_STRUCTURE_TYPE_EVENT_CREATE_INFO};
    VkResult result = device->CreateEvent(device->handle, &info, NULL, &session->finished);
    if (result != VK_SUCCESS) return result;
    device->events = realloc(device->events, (device->event_count + 1) * sizeof(VkEvent));
    device->events[device->event_count++] = session->finished;

    device->CmdSetEvent(commands, session->finished, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
    session->state = ENDED;
    session->commands = commands;
    return VK_SUCCESS;
}

void release_sessions(Device *device) {
    while (device->sessions) {
        Session *session = device->sessions;
        fault(device, "the device was destroyed before session %p", (void *)session);
        device->sessions = session->next;
        free(session->samples);
        free(session);
    }
    for (size_t i = 0; i < device->event_count; i++) device->DestroyEvent(device->handle, device->events[i], NULL);
    free(device->events);
}

static VkResult CreateGpaSessionAMD(VkDevice handle, const VkGpaSessionCreateInfoAMD *info,
                                    const VkAllocationCallbacks *allocator, VkGpaSessionAMD *created) {
    (void)allocator;
    LOCK_DEVICE(handle);
    expect_type(device, info, VK_STRUCTURE_TYPE_GPA_SESSION_CREATE_INFO_AMD);
    Session *source = NULL;
    if (info->secondaryCopySource) {
        source = find_session(device, info->secondaryCopySource, __func__);
        if (!source) return VK_ERROR_UNKNOWN;
        if (source->state < ENDED) fault(device, "secondaryCopySource is a session that has not been ended");
    }
    Session *session = malloc(sizeof *session);
    *session = (Session){.next = device->sessions, .copy_source = source};
    device->sessions = session;
    *created = (VkGpaSessionAMD)session;
    return VK_SUCCESS;
}

static void DestroyGpaSessionAMD(VkDevice handle, VkGpaSessionAMD destroyed, const VkAllocationCallbacks *allocator) {
    (void)allocator;
    LOCK_DEVICE(handle);
    Session *session = find_session(device, destroyed, __func__);
    if (!session) return;
    clear(device, session, __func__);
    Session **link = &device->sessions;
    while (*link != session) link = &(*link)->next;
    *link = session->next;
    free(session);
}

static VkResult ResetGpaSessionAMD(VkDevice handle, VkGpaSessionAMD reset) {
    LOCK_DEVICE(handle);
    Session *session = find_session(device, reset, __func__);
    if (!session) return VK_ERROR_UNKNOWN;
    if (session->state == BEGUN) return VK_NOT_READY;
    clear(device, session, __func__);
    return VK_SUCCESS;
}

static VkResult CmdBeginGpaSessionAMD(VkCommandBuffer commands, VkGpaSessionAMD begun) {
    LOCK_DEVICE(commands);
    Session *session = find_session(device, begun, __func__);
    if (!session || session->state != FRESH) return VK_ERROR_UNKNOWN;
    for (Session *other = device->sessions; other; other = other->next) {
        if (other->state == BEGUN && other->commands == commands) {
            fault(device, "a session was begun in a command buffer that has one open");
        }
    }
    session->state = BEGUN;
    session->commands = commands;
    return VK_SUCCESS;
}

static VkResult CmdEndGpaSessionAMD(VkCommandBuffer commands, VkGpaSessionAMD ended) {
    LOCK_DEVICE(commands);
    Session *session = find_session(device, ended, __func__);
    if (!session || session->state != BEGUN) return VK_ERROR_UNKNOWN;
    for (uint32_t id = 0; id < session->sample_count; id++) {
        if (session->samples[id].open) fault(device, "the session was ended with sample %u open", id);
        session->samples[id].open = false;
    }
    return record_end(device, session, commands);
}

static void CmdCopyGpaSessionResultsAMD(VkCommandBuffer commands, VkGpaSessionAMD copy) {
    LOCK_DEVICE(commands);
    Session *session = find_session(device, copy, __func__);
    // A session made without secondaryCopySource faults here too.
    Session *source = session ? find_session(device, (VkGpaSessionAMD)session->copy_source, __func__) : NULL;
    if (!source) return;
    clear(device, session, __func__);
    session->sample_count = source->sample_count;
    session->samples = calloc(source->sample_count, sizeof(Sample));
    for (uint32_t id = 0; id < source->sample_count; id++) session->samples[id] = source->samples[id];
    record_end(device, session, commands);
}

static VkResult GetGpaSessionStatusAMD(VkDevice handle, VkGpaSessionAMD polled) {
    LOCK_DEVICE(handle);
    Session *session = find_session(device, polled, __func__);
    if (!session) return VK_ERROR_UNKNOWN;
    return is_ready(device, session) ? VK_SUCCESS : VK_NOT_READY;
}

void submit_sessions(Device *device, VkCommandBuffer commands) {
    for (Session *session = device->sessions; session; session = session->next) {
        if (session->state == ENDED && session->commands == commands) session->state = SUBMITTED;
    }
}

const Hook session_hooks[] = {
    HOOK(CreateGpaSessionAMD, GPA),
    HOOK(DestroyGpaSessionAMD, GPA),
    HOOK(ResetGpaSessionAMD, GPA),
    HOOK(CmdBeginGpaSessionAMD, GPA),
    HOOK(CmdEndGpaSessionAMD, GPA),
    HOOK(CmdCopyGpaSessionResultsAMD, GPA),
    HOOK(GetGpaSessionStatusAMD, GPA),
    {0},
};
