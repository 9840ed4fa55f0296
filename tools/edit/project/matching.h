/* Finds which items of a new list were which in an old one, in time that grows only as the lists do. */
#ifndef EDIT_PROJECT_MATCHING_H
#define EDIT_PROJECT_MATCHING_H

#include "base/array.h"

/* As the heir of an old item, it keeps that out of all pairs. */
enum { SET_ASIDE = -2 };

/* The caller fills in the keys, and may do so again for each further pass. */
typedef struct Matching {
    int32_t old_count, new_count;
    uint64_t *old_keys, *new_keys;
    int32_t *sources, *heirs; /* For each new item its old one, and the other way; or NONE. */
} Matching;

/* These two are false when memory runs out. */
bool matching_start(Matching *matching, int32_t old_count, int32_t new_count);

/* Pairs what is left, where keys are equal. */
bool matching_pair_equal(Matching *matching);

/* Pairs what is left, where a new item stands in the place of an old one with its key. */
void matching_pair_in_place(Matching *matching);

/* The same, whatever their keys. */
void matching_pair_rest(Matching *matching);
void matching_free(Matching *matching);

#endif
