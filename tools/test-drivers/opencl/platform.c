// The platform, and the entry point that the ICD loader looks for.
#include <stdio.h>

#include "driver.h"

cl_icd_dispatch dispatch;
struct _cl_platform_id platform = {&dispatch};

static cl_int get_platform_ids(cl_uint capacity, cl_platform_id *platforms, cl_uint *count) {
    if (platforms ? capacity == 0 : !count) return CL_INVALID_VALUE;
    if (platforms) *platforms = &platform;
    if (count) *count = 1;
    return CL_SUCCESS;
}

static cl_int get_platform_info(cl_platform_id id, cl_platform_info name, size_t capacity, void *value, size_t *size) {
    if (id != &platform) return CL_INVALID_PLATFORM;
    Query query = {capacity, value, size};
    switch (name) {
        case CL_PLATFORM_PROFILE: return answer_text(query, "FULL_PROFILE");
        case CL_PLATFORM_VERSION: return answer_text(query, "OpenCL 1.2 AMD-APP (simulated)");
        case CL_PLATFORM_NAME: return answer_text(query, "AMD Accelerated Parallel Processing (simulated)");
        case CL_PLATFORM_VENDOR: return answer_text(query, VENDOR);
        case CL_PLATFORM_EXTENSIONS: return answer_text(query, "cl_khr_icd cl_amd_offline_devices ");
        case CL_PLATFORM_ICD_SUFFIX_KHR: return answer_text(query, "AMD");
        default: return CL_INVALID_VALUE;
    }
}

static void *get_platform_function(cl_platform_id id, const char *name) {
    return id == &platform ? find_bus_function(name) : NULL;
}

__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *name) {
    if (!strcmp(name, "clIcdGetPlatformIDsKHR")) return (void *)get_platform_ids;
    if (!strcmp(name, "clGetPlatformInfo")) return (void *)get_platform_info;
    return NULL;
}

// No one return value fits every function, and an empty slot would crash without a word.
static void not_simulated(void) {
    fputs("The simulated AMD OpenCL driver lacks this function. Run kernels on PoCL.\n", stderr);
    abort();
}

__attribute__((constructor)) static void fill_dispatch_table(void) {
    void (*filler)(void) = not_simulated;
    for (size_t offset = 0; offset < sizeof dispatch; offset += sizeof filler) {
        memcpy((char *)&dispatch + offset, &filler, sizeof filler);
    }
    dispatch.clGetPlatformInfo = get_platform_info;
    dispatch.clGetExtensionFunctionAddressForPlatform = get_platform_function;
    add_device_functions();
    add_context_functions();
}
