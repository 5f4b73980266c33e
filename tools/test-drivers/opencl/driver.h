// What the driver's files share. README.md, one folder up, says what the driver answers.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define DEVICE_COUNT 2
#define VENDOR "Advanced Micro Devices, Inc."

// The loader finds a driver's functions through the first member of every handle.
extern cl_icd_dispatch dispatch;

struct _cl_platform_id {
    cl_icd_dispatch *dispatch;
};

struct _cl_device_id {
    cl_icd_dispatch *dispatch;
    const char *name, *board;
    cl_uchar bus, slot, function;
    cl_uint pcie_id, compute_units, simds_per_unit, simd_width, wavefront_width, channels, gfxip_major, gfxip_minor;
    size_t free_kib, largest_free_kib;
    bool bus_addressable;
};

extern struct _cl_platform_id platform;

// The three last parameters of every clGet…Info function.
typedef struct {
    size_t capacity;
    void *value;
    size_t *size;
} Query;

static inline cl_int answer(Query query, const void *value, size_t size) {
    if (query.value && query.capacity < size) return CL_INVALID_VALUE;
    if (query.value) memcpy(query.value, value, size);
    if (query.size) *query.size = size;
    return CL_SUCCESS;
}

static inline cl_int answer_text(Query query, const char *text) { return answer(query, text, strlen(text) + 1); }

#define ANSWER(type, ...) answer(query, &(type){__VA_ARGS__}, sizeof(type))

void add_device_functions(void);
void add_context_functions(void);
void *find_bus_function(const char *name);
