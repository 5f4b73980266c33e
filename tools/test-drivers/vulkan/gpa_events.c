// VK_AMD_gpa_interface: what each event counts, on each generation of RDNA.
#include "gpa_session.h"
#include "workload.h"

enum { RDNA1 = 1 << 1, RDNA2 = 1 << 2, RDNA3 = 1 << 3, RDNA4 = 1 << 4, ALL = RDNA1 | RDNA2 | RDNA3 | RDNA4 };

#define EVENT(generations, block, id, rate) {generations, VK_GPA_PERF_BLOCK_##block##_AMD, id, rate}

// The ids are in hexadecimal, as RADV has them, so that a slip in Ferrule's table is not repeated here.
static const struct {
    unsigned generations;
    VkGpaPerfBlockAMD block;
    uint32_t id;
    uint64_t rate;
} events[] = {
    EVENT(ALL, GRBM, 0x2, CYCLES), EVENT(ALL, CPF, 0x18, CYCLES), EVENT(ALL, TA, 0xf, TA_BUSY_CYCLES),

    EVENT(RDNA1 | RDNA2, SQ, 0x4, WAVES), EVENT(RDNA1 | RDNA2, SQ, 0x37, GDS), EVENT(RDNA1 | RDNA2, SQ, 0x3b, LDS),
    EVENT(RDNA1 | RDNA2, SQ, 0x3c, SALU), EVENT(RDNA1 | RDNA2, SQ, 0x3d, SMEM), EVENT(RDNA1 | RDNA2, SQ, 0x40, VALU),
    EVENT(RDNA1 | RDNA2, SQ, 0x45, VMEM_LOAD), EVENT(RDNA1 | RDNA2, SQ, 0x46, VMEM_STORE),
    EVENT(RDNA1 | RDNA2, SQ, 0x75, VALU_CYCLES), EVENT(RDNA1 | RDNA2, SQ, 0x11d, LDS_CONFLICT_CYCLES),

    EVENT(RDNA3, SQ, 0x14, WAVES), EVENT(RDNA3, SQ_WGP, 0x36, GDS), EVENT(RDNA3, SQ_WGP, 0x39, LDS),
    EVENT(RDNA3, SQ_WGP, 0x3a, SALU), EVENT(RDNA3, SQ_WGP, 0x3b, SMEM), EVENT(RDNA3, SQ_WGP, 0x3e, VALU),
    EVENT(RDNA3, SQ_WGP, 0x42, VMEM_LOAD), EVENT(RDNA3, SQ_WGP, 0x43, VMEM_STORE),
    EVENT(RDNA3, SQ_WGP, 0x67, VALU_CYCLES), EVENT(RDNA3, SQ_WGP, 0x100, LDS_CONFLICT_CYCLES),

    EVENT(RDNA4, SQ, 0x13, WAVES), EVENT(RDNA4, SQ_WGP, 0x2d, LDS), EVENT(RDNA4, SQ_WGP, 0x2e, SALU),
    EVENT(RDNA4, SQ_WGP, 0x2f, SMEM), EVENT(RDNA4, SQ_WGP, 0x32, VALU), EVENT(RDNA4, SQ_WGP, 0x36, VMEM_LOAD),
    EVENT(RDNA4, SQ_WGP, 0x37, VMEM_STORE), EVENT(RDNA4, SQ_WGP, 0x63, VALU_CYCLES),
    EVENT(RDNA4, SQ_WGP, 0x120, LDS_CONFLICT_CYCLES),

    EVENT(ALL, TCP, 0x9, L0_REQUESTS), EVENT(RDNA1 | RDNA2, TCP, 0x12, L0_MISSES),
    EVENT(RDNA3 | RDNA4, TCP, 0x11, L0_MISSES),
    EVENT(ALL & ~RDNA4, GL1C, 0xe, L1_REQUESTS), EVENT(ALL & ~RDNA4, GL1C, 0x12, L1_MISSES),
    EVENT(ALL, GL2C, 0x3, L2_REQUESTS),

    EVENT(RDNA1, GL2C, 0x23, L2_MISSES), EVENT(RDNA1, GL2C, 0x4b, WRITES_32 + WRITES_64),
    EVENT(RDNA1, GL2C, 0x4c, WRITES_64), EVENT(RDNA1, GL2C, 0x59, READS_32), EVENT(RDNA1, GL2C, 0x5a, READS_64),
    EVENT(RDNA1, GL2C, 0x5b, READS_96), EVENT(RDNA1, GL2C, 0x5c, READS_128),

    EVENT(RDNA2 | RDNA3, GL2C, 0x2b, L2_MISSES), EVENT(RDNA2 | RDNA3, GL2C, 0x53, WRITES_32 + WRITES_64),
    EVENT(RDNA2 | RDNA3, GL2C, 0x55, WRITES_64), EVENT(RDNA2 | RDNA3, GL2C, 0x63, READS_32),
    EVENT(RDNA2 | RDNA3, GL2C, 0x64, READS_64), EVENT(RDNA2 | RDNA3, GL2C, 0x65, READS_96),
    EVENT(RDNA2 | RDNA3, GL2C, 0x66, READS_128),

    EVENT(RDNA4, GL2C, 0x2a, L2_MISSES), EVENT(RDNA4, GL2C, 0x71, WRITES_32), EVENT(RDNA4, GL2C, 0x72, WRITES_64 - 28),
    EVENT(RDNA4, GL2C, 0x73, 2), EVENT(RDNA4, GL2C, 0x74, 1), EVENT(RDNA4, GL2C, 0x75, 4), EVENT(RDNA4, GL2C, 0x76, 3),
    EVENT(RDNA4, GL2C, 0x92, READS_32), EVENT(RDNA4, GL2C, 0x93, READS_64), EVENT(RDNA4, GL2C, 0x94, READS_128),
    EVENT(RDNA4, GL2C, 0x95, 5), EVENT(RDNA4, GL2C, 0x96, 2), EVENT(RDNA4, GL2C, 0x97, 3),
};

static uint64_t share_of(uint64_t total, VkGpaPerfCounterAMD counter, uint32_t instances) {
    // Each texture unit is busy on its own account, and the last is the busiest.
    if (counter.blockType == VK_GPA_PERF_BLOCK_TA_AMD) return total * (counter.blockInstance + 1) / instances;
    return total / instances + (counter.blockInstance < total % instances);
}

static uint64_t events_counted(const Instance *instance, const Sample *sample, VkGpaPerfCounterAMD counter) {
    bool by_stage = counter.blockType == VK_GPA_PERF_BLOCK_SQ_AMD || counter.blockType == VK_GPA_PERF_BLOCK_SQ_WGP_AMD;
    uint64_t work = by_stage ? sample->work_in_stages : sample->work;
    for (size_t i = 0; i < COUNT(events); i++) {
        if (events[i].generations & 1u << rdna_generation(instance) && events[i].block == counter.blockType
            && events[i].id == counter.eventID) {
            // An earlier pass has left the data in the cache, unless it was flushed.
            bool cached = counter.blockType == VK_GPA_PERF_BLOCK_GL2C_AMD && counter.eventID != 0x3 && !sample->flushed;
            uint32_t instances = find_block(instance, counter.blockType)->instanceCount;
            return cached ? 0 : share_of(work * events[i].rate, counter, instances);
        }
    }
    return ((work * 1000 + counter.blockType) * 1000 + counter.blockInstance) * 1000 + counter.eventID;
}

uint64_t counter_value(const Instance *instance, const Sample *sample, VkGpaPerfCounterAMD counter) {
    uint64_t counted = events_counted(instance, sample, counter);
    if (counter.blockType != VK_GPA_PERF_BLOCK_SQ_WGP_AMD) return counted;
    // As in AMD's driver, two readings of 32 bits are widened before they are subtracted.
    uint64_t begin = UINT32_MAX - 10, end = (uint32_t)(begin + counted);
    return end - begin;
}
