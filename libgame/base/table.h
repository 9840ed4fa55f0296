/* A map from text to an index. It copies its keys and has no order. A zeroed table is empty and valid. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* The index of nothing, here and wherever else an index is optional. */
enum { NONE = -1 };

typedef struct Table {
    struct TableSlot *slots;
    uint32_t count, capacity;
} Table;

int32_t table_get(const Table *table, const char *key);

/* The same for a key that must be there. The error calls it a `what`, and offers a near one. */
bool table_need(const Table *table, const char *what, const char *key, int32_t *index, Error *error);

/* Adds or replaces. False when memory runs out, which replacing never does. */
bool table_set(Table *table, const char *key, int32_t index);
void table_remove(Table *table, const char *key);

/* Offers every key as what a misspelt one may have meant. */
void table_offer_keys(const Table *table, NearName *near);
void table_free(Table *table);

#endif
