#include "world/walk/index_map.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64, GROWTH = 4 };

typedef struct IndexSlot {
    uint64_t key;
    int32_t index;
    bool used;
} IndexSlot;

/* The slot that holds the key, or else the one that would. */
static IndexSlot *slot_for(const IndexMap *map, uint64_t key) {
    uint64_t mixed = (key ^ key >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    uint32_t at = (uint32_t)((mixed >> 32) * map->capacity >> 32);
    while (map->slots[at].used && map->slots[at].key != key) at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

static bool grow(IndexMap *map) {
    if (map->capacity > UINT32_MAX / GROWTH) return false;
    IndexMap larger = {NULL, map->count, map->capacity ? map->capacity * GROWTH : FIRST_CAPACITY};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->slots[i].used) *slot_for(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
    return true;
}

int32_t index_map_get(const IndexMap *map, uint64_t key) {
    if (!map->count) return NONE;
    const IndexSlot *slot = slot_for(map, key);
    return slot->used ? slot->index : NONE;
}

bool index_map_add(IndexMap *map, uint64_t key, int32_t index) {
    if (map->count >= map->capacity / 2 && !grow(map)) return false;
    *slot_for(map, key) = (IndexSlot){key, index, true};
    map->count++;
    return true;
}

void index_map_free(IndexMap *map) {
    free(map->slots);
    *map = (IndexMap){0};
}
