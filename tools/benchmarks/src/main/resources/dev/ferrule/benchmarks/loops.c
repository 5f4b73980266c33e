/* The memory workloads as C writes them, for scale. Each function runs one batch and returns its checksum. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int32_t block, instance, event;
} Counter;

/* Makes the compiler treat the memory as read and written, so that it keeps the work. */
static void escape(void *memory) { __asm__ volatile("" : : "r"(memory) : "memory"); }

int64_t struct_array(Counter *counters, int64_t count) {
    for (int i = 0; i < count; i++) counters[i] = (Counter){7, i, i + 7};
    escape(counters);
    int64_t sum = 0;
    for (int i = 0; i < count; i++) sum += counters[i].block + counters[i].event;
    return sum;
}

int64_t heap_struct(Counter *unused, int64_t count) {
    (void)unused;
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        Counter *counter = calloc(1, sizeof *counter);
        counter->event = i;
        escape(counter);
        sum += counter->event + counter->block;
        free(counter);
    }
    return sum;
}

int64_t bulk_copy(Counter *counters, int64_t count) {
    memmove(counters + count, counters, count * sizeof *counters);
    return counters[count].event;
}
