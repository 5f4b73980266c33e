// What the simulated GPU does for one unit of work. Both counter interfaces report on it.
#pragma once

enum {
    CYCLES = 1000, TA_BUSY_CYCLES = 300, LDS_CONFLICT_CYCLES = 7,
    WAVES = 64, VALU = 80000, VALU_CYCLES = 89600, SALU = 11200, SMEM = 640, VMEM_LOAD = 1280, VMEM_STORE = 320,
    LDS = 960, GDS = 3,
    L0_REQUESTS = 4000, L0_MISSES = 400, L1_REQUESTS = 400, L1_MISSES = 200, L2_REQUESTS = 200, L2_MISSES = 50,
    // RDNA 4 has no reads of 96 bytes, and moves as many bytes in its larger and compressed ones.
    READS_32 = 11, READS_64 = 13, READS_96 = 24, READS_128 = 9, WRITES_32 = 5, WRITES_64 = 38,
};

enum { COMPUTE_UNITS = 56, SIMDS_PER_UNIT = 4 };
