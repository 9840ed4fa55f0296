/* A map from a 64-bit id to an index, quick enough to ask for every cell. Zeroed is empty and valid. */
#ifndef LOAD_TILED_ID_TABLE_H
#define LOAD_TILED_ID_TABLE_H

#include <stddef.h>

#include "base/table.h"

typedef struct IdTable {
    struct IdSlot *slots;
    size_t count, capacity;
} IdTable;

/* NONE if the id is not there. */
int32_t id_table_get(const IdTable *table, uint64_t id);

/* Adds or replaces; `index` is not NONE. False when memory runs out. */
bool id_table_set(IdTable *table, uint64_t id, int32_t index);
void id_table_free(IdTable *table);

#endif
