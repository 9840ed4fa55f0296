/* Who is on whose side. A character that has one is a unit. */
#ifndef WORLD_UNITS_SIDES_H
#define WORLD_UNITS_SIDES_H

#include "world/state.h"

static inline bool is_unit(const Entity *entity) {
    return entity->has_side && entity->kind->traits & KIND_CARRIES;
}

/* How one regards the other. Whoever has no side is neutral to all. */
Stance sides_between(const World *world, const Entity *one, const Entity *other);

/* The same for a player, whose side is their character's, or else the game's. */
Stance sides_stance(const World *world, Ref player, const Entity *other);

/* The nearest that it sees within a range, and within `leash` of the post; of those the oldest. Or NULL. */
const Entity *sides_nearest_foe(const World *world, const Entity *unit, Number range, Vec post, Number leash);

#endif
