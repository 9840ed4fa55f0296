/* The originals: the pages and objects that the game defines, living or not, and what each starts out
 * holding. Copies are made of them, for a player or to take the place of one that has gone. */
#ifndef WORLD_SEPARATE_LINEAGE_H
#define WORLD_SEPARATE_LINEAGE_H

#include "world/state.h"

/* Each list is in the order of definition. */
typedef struct Kin {
    int32_t slot;
    int32_t home;                   /* The slot of the original that it starts in. */
    bool separate;                  /* As a whole: by its own word, or by its home's. */
    const struct Kin *first, *next; /* What starts in it, and is not separate by its own word alone. */
    const struct Kin *first_apart, *next_apart; /* Of a shared page: what starts there and is. */
} Kin;

/* Only once play has begun. False when memory runs out. */
bool lineage_prepare(World *world);
void lineage_free(World *world);

/* Of an original, or of the one that it is a copy of. NULL for any other, for the game's player and what that
 * carries, and if there is no lineage. */
const Kin *kin_of(const World *world, const Entity *entity);

/* The page on which an object's origin is defined; NULL if there is none. This needs no lineage. */
Entity *lineage_page(const World *world, const Entity *object);

static inline bool origin_equal(Origin a, Origin b) {
    return a.type == b.type && a.index == b.index && a.part == b.part;
}

#endif
