#include "base/array.h"

#include <string.h>

bool array_grow(void *items, int32_t *capacity, int64_t needed, size_t item_size) {
    int64_t room = (int64_t)*capacity * 2;
    if (room < needed) room = needed;
    if (room < 4) room = 4;
    if (room > INT32_MAX) room = INT32_MAX;
    if (needed > room || (uint64_t)room > SIZE_MAX / item_size) return false;

    void *memory;
    memcpy((void *)&memory, items, sizeof memory);
    memory = realloc(memory, (size_t)room * item_size);
    if (!memory) return false;
    memcpy(items, (const void *)&memory, sizeof memory);
    *capacity = (int32_t)room;
    return true;
}
