/* Open addressing with linear probing. The capacity is a power of two, and at most half is used. */
#include "base/table.h"

#include <stdlib.h>

#include "base/hash.h"

typedef struct TableSlot {
    char *key;
    uint32_t hash;
    int32_t index;
} TableSlot;

static uint32_t hash_key(const char *key) {
    return (uint32_t)hash_text(0, key);
}

/* The key's slot, or the empty one where it would go. */
static TableSlot *find(const Table *table, const char *key, uint32_t hash) {
    for (uint32_t i = hash;; i++) {
        TableSlot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->key || (slot->hash == hash && strcmp(slot->key, key) == 0)) return slot;
    }
}

static TableSlot *find_used(const Table *table, const char *key) {
    TableSlot *slot = table->count ? find(table, key, hash_key(key)) : NULL;
    return slot && slot->key ? slot : NULL;
}

static bool grow(Table *table) {
    if (table->capacity > UINT32_MAX / 2) return false;
    Table larger = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 16};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (uint32_t i = 0; i < table->capacity; i++) {
        const TableSlot *slot = &table->slots[i];
        if (slot->key) *find(&larger, slot->key, slot->hash) = *slot;
    }
    free(table->slots);
    *table = larger;
    return true;
}

int32_t table_get(const Table *table, const char *key) {
    const TableSlot *slot = find_used(table, key);
    return slot ? slot->index : NONE;
}

bool table_need(const Table *table, const char *what, const char *key, int32_t *index, Error *error) {
    *index = table_get(table, key);
    if (*index != NONE) return true;
    NearName near = {.wanted = key};
    table_offer_keys(table, &near);
    return FAIL(error, ERROR_NOT_FOUND, "no %s is named \"%s\"%s", what, key, near_name_hint(&near));
}

bool table_set(Table *table, const char *key, int32_t index) {
    uint32_t hash = hash_key(key);
    TableSlot *slot = table->count ? find(table, key, hash) : NULL;
    if (!slot || !slot->key) {
        if (table->count >= table->capacity / 2 && !grow(table)) return false;
        slot = find(table, key, hash);
        *slot = (TableSlot){.key = text_copy(key), .hash = hash};
        if (!slot->key) return false;
        table->count++;
    }
    slot->index = index;
    return true;
}

void table_remove(Table *table, const char *key) {
    TableSlot *slot = find_used(table, key);
    if (!slot) return;
    char *removed = slot->key;
    slot->key = NULL;
    table->count--;
    /* What follows may have been pushed past the gap, so it is placed again. */
    uint32_t mask = table->capacity - 1;
    for (uint32_t i = ((uint32_t)(slot - table->slots) + 1) & mask; table->slots[i].key; i = (i + 1) & mask) {
        TableSlot moved = table->slots[i];
        table->slots[i].key = NULL;
        *find(table, moved.key, moved.hash) = moved;
    }
    free(removed);
}

void table_offer_keys(const Table *table, NearName *near) {
    for (uint32_t i = 0; i < table->capacity; i++) near_name_offer(near, table->slots[i].key);
}

void table_free(Table *table) {
    for (uint32_t i = 0; i < table->capacity; i++) free(table->slots[i].key);
    free(table->slots);
    *table = (Table){0};
}
