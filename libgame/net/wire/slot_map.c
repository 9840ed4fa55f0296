#include "net/wire/slot_map.h"

#include <stdlib.h>

typedef struct SlotEntry {
    int32_t slot;
    int32_t after; /* One more than the index, so that a zeroed entry is free. */
} SlotEntry;

static uint32_t home_of(const SlotMap *map, int32_t slot) {
    return (uint32_t)((uint64_t)slot * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (map->capacity - 1);
}

/* Where it is, or else would go. */
static uint32_t place_of(const SlotMap *map, int32_t slot) {
    uint32_t place = home_of(map, slot);
    while (map->entries[place].after && map->entries[place].slot != slot)
        place = (place + 1) & (map->capacity - 1);
    return place;
}

int32_t slot_map_get(const SlotMap *map, int32_t slot) {
    return map->count ? map->entries[place_of(map, slot)].after - 1 : NONE;
}

static bool grow(SlotMap *map) {
    SlotMap larger = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries) return false;
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].after) larger.entries[place_of(&larger, map->entries[i].slot)] = map->entries[i];
    free(map->entries);
    *map = larger;
    return true;
}

bool slot_map_add(SlotMap *map, int32_t slot, int32_t index) {
    if (2 * map->count >= map->capacity && !grow(map)) return false;
    map->entries[place_of(map, slot)] = (SlotEntry){slot, index + 1};
    map->count++;
    return true;
}

/* Those after the gap move back into it, unless that would put them before their home. */
void slot_map_remove(SlotMap *map, int32_t slot) {
    uint32_t mask = map->capacity - 1, gap = place_of(map, slot);
    for (uint32_t next = (gap + 1) & mask; map->entries[next].after; next = (next + 1) & mask) {
        if (((next - home_of(map, map->entries[next].slot)) & mask) < ((next - gap) & mask)) continue;
        map->entries[gap] = map->entries[next];
        gap = next;
    }
    map->entries[gap] = (SlotEntry){0};
    map->count--;
}

void slot_map_clear(SlotMap *map) {
    for (uint32_t i = 0; i < map->capacity; i++) map->entries[i] = (SlotEntry){0};
    map->count = 0;
}

void slot_map_free(SlotMap *map) {
    free(map->entries);
    *map = (SlotMap){0};
}
