#include "base/shell_sort.h"

#include <string.h>

static inline void trade(char *a, char *b, size_t size) {
    char held[sizeof(uint64_t)];
    memcpy(held, a, size);
    memcpy(a, b, size);
    memcpy(b, held, size);
}

static void swap(char *a, char *b, size_t size) {
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) trade(a + at, b + at, sizeof(uint64_t));
    for (; at < size; at++) trade(a + at, b + at, 1);
}

/* Sedgewick's gaps, 1, 8, 23, 77 and so on, bound the steps by the count to the power of 4/3. */
static int64_t gap_at(int32_t level) {
    return level ? ((int64_t)1 << 2 * level) + ((int64_t)3 << (level - 1)) + 1 : 1;
}

void shell_sort(void *items, int32_t count, size_t size, int (*compare)(const void *, const void *)) {
    int32_t levels = 0;
    while (gap_at(levels) < count) levels++;
    while (levels--) {
        size_t gap = (size_t)gap_at(levels) * size;
        char *first = (char *)items + gap, *end = (char *)items + (size_t)count * size;
        for (char *next = first; next < end; next += size)
            for (char *at = next; at >= first && compare(at - gap, at) > 0; at -= gap)
                swap(at - gap, at, size);
    }
}
