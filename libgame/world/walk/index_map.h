/* A map from a whole number to an index. It only grows, and has no order. A zeroed map is empty and valid. */
#ifndef WORLD_WALK_INDEX_MAP_H
#define WORLD_WALK_INDEX_MAP_H

#include "base/table.h"

typedef struct IndexMap {
    struct IndexSlot *slots;
    uint32_t count, capacity;
} IndexMap;

/* NONE if the key is not there. */
int32_t index_map_get(const IndexMap *map, uint64_t key);

/* The key is new. False when memory runs out. */
bool index_map_add(IndexMap *map, uint64_t key, int32_t index);
void index_map_free(IndexMap *map);

#endif
