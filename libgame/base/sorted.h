/* Putting arrays in order, and keeping them so at the cost of what changes. */
#ifndef BASE_SORTED_H
#define BASE_SORTED_H

#include "base/array.h"

typedef struct Keyed {
    uint32_t key;
    int32_t value;
} Keyed;

typedef ARRAY(Keyed) Keyeds;

/* Equal keys keep their order. It trades memory with `spare`, and is false when there is none. */
bool keyed_sort(Keyeds *keyeds, Keyeds *spare);

/* An array's edits, by its places before any of them. They are made in the order of their keys. */
static inline Keyed edit_insert(int32_t before, int32_t arrival) {
    return (Keyed){(uint32_t)before * 2, arrival};
}

static inline Keyed edit_remove(int32_t place) {
    return (Keyed){(uint32_t)place * 2 + 1, 0};
}

/* Makes sorted edits and gives the new count, for which there must be room. No item moves twice, and none
 * whose place stays the same is touched. */
int32_t edits_make(void *items, int32_t count, size_t size, const Keyeds *edits, const void *arrivals);

#endif
