// The two devices, and what they answer.
#include <stddef.h>

#include "driver.h"

// AMD's own headers declare this; Khronos's don't.
typedef union {
    struct {
        cl_uint type;
        cl_uint data[5];
    } raw;
    struct {
        cl_uint type;
        cl_uchar unused[17];
        cl_uchar bus, device, function;
    } pcie;
} Topology;

_Static_assert(sizeof(Topology) == 24 && _Alignof(Topology) == 4, "cl_device_topology_amd");
_Static_assert(offsetof(Topology, pcie.bus) == 21 && offsetof(Topology, pcie.function) == 23, "its PCIe address");

enum { TOPOLOGY_TYPE_PCIE = 1 };

static struct _cl_device_id devices[DEVICE_COUNT] = {
    {
        &dispatch, "gfx1030", "Simulated Radeon A",
        .bus = 0x0A, .slot = 0x00, .function = 0, .pcie_id = 0x73BF,
        // On RDNA, the driver's "compute unit" is a work-group processor: two units, with four SIMDs.
        .compute_units = 40, .simds_per_unit = 4, .simd_width = 32, .wavefront_width = 32, .channels = 8,
        .gfxip_major = 10, .gfxip_minor = 3, .free_kib = 15 << 20, .largest_free_kib = 12 << 20,
        .bus_addressable = true,
    },
    {
        &dispatch, "gfx906", "Simulated Radeon B",
        .bus = 0xC1, .slot = 0x03, .function = 5, .pcie_id = 0x66AF,
        .compute_units = 60, .simds_per_unit = 4, .simd_width = 16, .wavefront_width = 64, .channels = 128,
        .gfxip_major = 9, .gfxip_minor = 0, .free_kib = 7 << 20, .largest_free_kib = 3 << 20,
    },
};

static cl_device_type type_of(cl_device_id device) {
    return device == &devices[1] && getenv("FERRULE_SIMULATED_CPU") ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU;
}

// As in AMD's driver, this variable makes RDNA count single compute units.
static cl_uint split(cl_device_id device) {
    const char *paired = getenv("GPU_ENABLE_WGP_MODE");
    return device->gfxip_major >= 10 && paired && !strcmp(paired, "0") ? 2 : 1;
}

static cl_int get_device_ids(cl_platform_id id, cl_device_type types, cl_uint capacity, cl_device_id *found,
                             cl_uint *count) {
    if (id != &platform) return CL_INVALID_PLATFORM;
    if (types != CL_DEVICE_TYPE_ALL && (types == 0 || types >= 2 * CL_DEVICE_TYPE_CUSTOM)) return CL_INVALID_DEVICE_TYPE;
    if (found ? capacity == 0 : !count) return CL_INVALID_VALUE;
    cl_uint matches = 0;
    for (int i = 0; i < DEVICE_COUNT; i++) {
        if (!(types & (type_of(&devices[i]) | (i == 0 ? CL_DEVICE_TYPE_DEFAULT : 0)))) continue;
        if (found && matches < capacity) found[matches] = &devices[i];
        matches++;
    }
    if (count) *count = matches;
    return matches ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

// As in AMD's driver, a size query reports one size_t, though a buffer with room gets two.
static cl_int answer_free_memory(cl_device_id device, Query query) {
    if (getenv("FERRULE_SIMULATED_NO_FREE_MEMORY")) return CL_INVALID_DEVICE;
    size_t kib[] = {device->free_kib, device->largest_free_kib};
    return answer(query, kib, query.value && query.capacity >= sizeof kib ? sizeof kib : sizeof *kib);
}

static cl_int answer_for_gpu(cl_device_id device, cl_device_info name, Query query) {
    switch (name) {
        case CL_DEVICE_GLOBAL_FREE_MEMORY_AMD: return answer_free_memory(device, query);
        case CL_DEVICE_PCIE_ID_AMD: return ANSWER(cl_uint, device->pcie_id);
        case CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD: return ANSWER(cl_uint, device->simds_per_unit / split(device));
        case CL_DEVICE_SIMD_WIDTH_AMD: return ANSWER(cl_uint, device->simd_width);
        case CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD: return ANSWER(cl_uint, 1);
        case CL_DEVICE_WAVEFRONT_WIDTH_AMD: return ANSWER(cl_uint, device->wavefront_width);
        case CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD: return ANSWER(cl_uint, device->channels);
        case CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD: return ANSWER(cl_uint, 4);
        case CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD: return ANSWER(cl_uint, 256);
        case CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD: return ANSWER(cl_uint, 65536);
        case CL_DEVICE_LOCAL_MEM_BANKS_AMD: return ANSWER(cl_uint, 32);
        case CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD: return ANSWER(cl_uint, 0);
        case CL_DEVICE_GFXIP_MAJOR_AMD: return ANSWER(cl_uint, device->gfxip_major);
        case CL_DEVICE_GFXIP_MINOR_AMD: return ANSWER(cl_uint, device->gfxip_minor);
        case CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD: return ANSWER(cl_uint, 2);
        default: return CL_INVALID_VALUE;
    }
}

#define EXTENSIONS "cl_khr_fp64 cl_amd_device_attribute_query "

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t capacity, void *value, size_t *size) {
    Query query = {capacity, value, size};
    switch (name) {
        case CL_DEVICE_TYPE: return ANSWER(cl_device_type, type_of(device));
        case CL_DEVICE_PLATFORM: return ANSWER(cl_platform_id, &platform);
        case CL_DEVICE_NAME: return answer_text(query, device->name);
        case CL_DEVICE_VENDOR: return answer_text(query, VENDOR);
        case CL_DEVICE_VENDOR_ID: return ANSWER(cl_uint, 0x1002);
        case CL_DEVICE_PROFILE: return answer_text(query, "FULL_PROFILE");
        case CL_DEVICE_VERSION: return answer_text(query, "OpenCL 1.2 ");
        case CL_DEVICE_OPENCL_C_VERSION: return answer_text(query, "OpenCL C 1.2 ");
        case CL_DRIVER_VERSION: return answer_text(query, "1.0 (simulated)");
        case CL_DEVICE_EXTENSIONS:
            return answer_text(query, device->bus_addressable ? EXTENSIONS "cl_amd_bus_addressable_memory " : EXTENSIONS);
        case CL_DEVICE_AVAILABLE: return ANSWER(cl_bool, CL_TRUE);
        case CL_DEVICE_COMPILER_AVAILABLE: return ANSWER(cl_bool, CL_FALSE);
        case CL_DEVICE_ADDRESS_BITS: return ANSWER(cl_uint, 64);
        case CL_DEVICE_MAX_COMPUTE_UNITS: return ANSWER(cl_uint, device->compute_units * split(device));
        case CL_DEVICE_MAX_CLOCK_FREQUENCY: return ANSWER(cl_uint, 1800);
        case CL_DEVICE_MAX_WORK_GROUP_SIZE: return ANSWER(size_t, 256);
        case CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS: return ANSWER(cl_uint, 3);
        case CL_DEVICE_MAX_WORK_ITEM_SIZES: return answer(query, (size_t[]){1024, 1024, 1024}, sizeof(size_t[3]));
        case CL_DEVICE_GLOBAL_MEM_SIZE: return ANSWER(cl_ulong, 16ull << 30);
        case CL_DEVICE_MAX_MEM_ALLOC_SIZE: return ANSWER(cl_ulong, 12ull << 30);
        case CL_DEVICE_LOCAL_MEM_SIZE: return ANSWER(cl_ulong, 65536);

        case CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD: return ANSWER(size_t, 256);
        case CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD: return ANSWER(size_t, 1024);
        case CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD: return ANSWER(cl_ulong, 16384);
        case CL_DEVICE_PROFILING_TIMER_OFFSET_AMD: return ANSWER(cl_ulong, 5000000000);
        case CL_DEVICE_BOARD_NAME_AMD: return answer_text(query, device->board);
        case CL_DEVICE_TOPOLOGY_AMD:
            return ANSWER(Topology, .pcie = {TOPOLOGY_TYPE_PCIE, {0}, device->bus, device->slot, device->function});
        default: return type_of(device) == CL_DEVICE_TYPE_GPU ? answer_for_gpu(device, name, query) : CL_INVALID_VALUE;
    }
}

static cl_int keep_root_device(cl_device_id device) {
    (void)device;
    return CL_SUCCESS;
}

void add_device_functions(void) {
    dispatch.clGetDeviceIDs = get_device_ids;
    dispatch.clGetDeviceInfo = get_device_info;
    dispatch.clRetainDevice = dispatch.clReleaseDevice = keep_root_device;
}
