/* A set of fields, by their places in the table. Zeroed is empty. */
#ifndef MODEL_FIELD_SET_H
#define MODEL_FIELD_SET_H

#include <stdbool.h>
#include <stdint.h>

/* No file holds a set, so this may grow with the table. */
enum { FIELD_SET_WORDS = 2, FIELD_SET_ROOM = 64 * FIELD_SET_WORDS };

typedef struct FieldSet {
    uint64_t words[FIELD_SET_WORDS];
} FieldSet;

static inline void field_set_add(FieldSet *set, int32_t id) {
    set->words[id / 64] |= UINT64_C(1) << id % 64;
}

static inline bool field_set_has(const FieldSet *set, int32_t id) {
    return set->words[id / 64] >> id % 64 & 1;
}

static inline bool field_set_is_empty(const FieldSet *set) {
    for (int32_t i = 0; i < FIELD_SET_WORDS; i++)
        if (set->words[i]) return false;
    return true;
}

#endif
