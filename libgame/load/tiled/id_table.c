#include "load/tiled/id_table.h"

#include <stdlib.h>

#include "base/hash.h"

typedef struct IdSlot {
    uint64_t id;
    int32_t index;
    bool used;
} IdSlot;

/* The capacity is a power of two, and at least half the slots are free. */
static IdSlot *slot_for(const IdTable *table, uint64_t id) {
    size_t mask = table->capacity - 1, at = (size_t)hash_word(0, id) & mask;
    while (table->slots[at].used && table->slots[at].id != id) at = (at + 1) & mask;
    return &table->slots[at];
}

static bool grow(IdTable *table) {
    IdTable larger = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 16};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].used) *slot_for(&larger, table->slots[i].id) = table->slots[i];
    free(table->slots);
    *table = larger;
    return true;
}

int32_t id_table_get(const IdTable *table, uint64_t id) {
    const IdSlot *slot = table->count ? slot_for(table, id) : NULL;
    return slot && slot->used ? slot->index : NONE;
}

bool id_table_set(IdTable *table, uint64_t id, int32_t index) {
    if (table->count >= table->capacity / 2 && !grow(table)) return false;
    IdSlot *slot = slot_for(table, id);
    table->count += !slot->used;
    *slot = (IdSlot){id, index, true};
    return true;
}

void id_table_free(IdTable *table) {
    free(table->slots);
    *table = (IdTable){0};
}
