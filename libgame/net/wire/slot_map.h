/* A map from a Ref's slot to an index. It has no order. Zeroed is empty. */
#ifndef NET_WIRE_SLOT_MAP_H
#define NET_WIRE_SLOT_MAP_H

#include "base/table.h"

typedef struct SlotMap {
    struct SlotEntry *entries;
    uint32_t count, capacity;
} SlotMap;

/* NONE if it is not there. */
int32_t slot_map_get(const SlotMap *map, int32_t slot);

/* The slot is new. False when memory runs out. */
bool slot_map_add(SlotMap *map, int32_t slot, int32_t index);

/* The slot is there. */
void slot_map_remove(SlotMap *map, int32_t slot);

/* Empties it, and keeps its room. */
void slot_map_clear(SlotMap *map);
void slot_map_free(SlotMap *map);

#endif
