// How a test hears of faults, and looks into and steers the layer.
#include <stdarg.h>
#include <stdio.h>

#include "gpa_session.h"

void fault(Device *device, const char *format, ...) {
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    device->faults++;
    fprintf(stderr, LAYER_NAME ": %s\n", message);
    Instance *instance = device->instance;
    if (instance->SubmitDebugUtilsMessageEXT) {
        VkDebugUtilsMessengerCallbackDataEXT data = {
            .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT,
            .pMessageIdName = LAYER_NAME,
            .pMessage = message,
        };
        instance->SubmitDebugUtilsMessageEXT(instance->handle, VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                             VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT, &data);
    }
}

void expect_type(Device *device, const void *structure, VkStructureType expected) {
    VkStructureType type = ((const VkBaseInStructure *)structure)->sType;
    if (type != expected) fault(device, "a struct has sType %d, not %d", type, expected);
}

static uint32_t GetFaultCountFERRULE(VkDevice handle) { return device_of(handle)->faults; }

static uint32_t GetClockModeFERRULE(VkDevice handle) { return device_of(handle)->clock_mode; }

static uint32_t GetSessionCountFERRULE(VkDevice handle) {
    LOCK_DEVICE(handle);
    uint32_t count = 0;
    for (Session *session = device->sessions; session; session = session->next) count++;
    return count;
}

static void StallSessionsFERRULE(VkDevice handle, VkBool32 stalled) { device_of(handle)->stalled = stalled; }

static uint32_t GetClockCallCountFERRULE(VkDevice handle) { return device_of(handle)->clock_calls; }

static void FailClocksFERRULE(VkDevice handle, VkBool32 fail) { device_of(handle)->clocks_fail = fail; }

static void HoldLockElsewhereFERRULE(VkDevice handle, VkBool32 held) { device_of(handle)->lock_is_elsewhere = held; }

static void SetDeviceIdFERRULE(VkDevice handle, uint32_t id) { device_of(handle)->instance->device_id = id; }

static void SetTimestampBitsFERRULE(VkDevice handle, uint32_t bits) { device_of(handle)->instance->timestamp_bits = bits; }

const Hook control_hooks[] = {
    HOOK(GetFaultCountFERRULE, GPA | PERFORMANCE_QUERY),
    HOOK(StallSessionsFERRULE, GPA | PERFORMANCE_QUERY),
    HOOK(SetTimestampBitsFERRULE, GPA | PERFORMANCE_QUERY),
    HOOK(GetClockModeFERRULE, GPA),
    HOOK(GetClockCallCountFERRULE, GPA),
    HOOK(FailClocksFERRULE, GPA),
    HOOK(GetSessionCountFERRULE, GPA),
    HOOK(SetDeviceIdFERRULE, GPA),
    HOOK(HoldLockElsewhereFERRULE, PERFORMANCE_QUERY),
    {0},
};
