/* The library that sample.api describes. Each result depends on every input, so a wrong offset or argument shows. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { float x; double y; } Point;
typedef struct {
    uint8_t before;
    uint32_t low : 3, on : 1;
    int32_t offset : 5;
    uint32_t : 0;
    uint16_t small : 9;
    uint8_t after;
} Packed;
typedef struct {
    uint32_t size;
    char name[8];
    int16_t grid[2][3];
    Point corners[2];
    union { uint32_t whole; struct { uint16_t low, high; } parts; };
    unsigned long amount;
} Sheet;
typedef struct { uint16_t count; const int32_t *values; size_t byteCount; const uint32_t *words; const char *label; } Batch;

enum { TEXT_SIZE = 200 };
static int alive;

static char *new_text(void) { alive++; return malloc(TEXT_SIZE); }
void release_text(void *text) { alive--; free(text); }
int texts_alive(void) { return alive; }

void packed_fill(Packed *p) { *p = (Packed){.before = 1, .low = 5, .on = 1, .offset = -7, .small = 300, .after = 2}; }

char *packed_describe(const Packed *p) {
    char *text = new_text();
    snprintf(text, TEXT_SIZE, "%d %d %d %d %d %d", p->before, p->low, p->on, p->offset, p->small, p->after);
    return text;
}

char *sheet_describe(const Sheet *r) {
    char *text = new_text();
    snprintf(text, TEXT_SIZE, "%d %s %d %g %x %lu", r->size == sizeof *r, r->name, r->grid[1][2], r->corners[1].y, r->whole, r->amount);
    return text;
}

int64_t batch_total(const Batch *b) {
    int64_t total = (int64_t) strlen(b->label);
    for (int i = 0; i < b->count; i++) total += b->values[i];
    for (size_t i = 0; i < b->byteCount / 4; i++) total += b->words[i];
    return total;
}

Point midpoint(Point a, Point b) { return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2}; }

int64_t dot(uint32_t count, const int32_t *left, const int32_t *right) {
    int64_t total = 0;
    for (uint32_t i = 0; i < count; i++) total += (int64_t) left[i] * right[i];
    return total;
}

void squares(uint32_t *count, int64_t *values) {
    if (!values) *count = 3;
    for (int64_t i = 0; values && i < *count; i++) values[i] = (i + 1) * (i + 1);
}

int byte_sum(size_t size, const void *data) {
    int total = 1000 * (int) size;
    for (size_t i = 0; data && i < size; i++) total += ((const uint8_t *) data)[i];
    return total;
}

const char *tail(const char *text, uint8_t size, size_t *tailSize) { *tailSize = size - 1u; return text + 1; }

size_t total_length(int count, const char **texts, const size_t *sizes) {
    size_t total = 0;
    for (int i = 0; i < count; i++) total += 100 * sizes[i] + strlen(texts[i]);
    return total;
}

void remember(uint32_t keep, const int32_t *values) { (void) keep; (void) values; }

int walk(int steps, int32_t (*visitor)(Point, int)) {
    int done = 0;
    while (done < steps && visitor((Point){done, 2.0 * done}, done) == 0) done++;
    return done;
}

double weigh(int8_t a, uint8_t b, int16_t c, uint16_t d, int e, long f, int64_t g, bool h, float i, int j) {
    return a + 2.0 * b + 3.0 * c + 4.0 * d + 5.0 * e + 6.0 * f + 7.0 * g + 8.0 * h + 9.0 * i + 10.0 * j;
}

int64_t digits(int a, int b, int c, int d, int e, int f, int g, int h, int i, int64_t j) {
    int64_t all[] = {a, b, c, d, e, f, g, h, i, j}, number = 0;
    for (int at = 0; at < 10; at++) number = 10 * number + all[at];
    return number;
}
