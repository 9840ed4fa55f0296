/* Places for units to stand, where no other character stands or is going to. They lie on a honeycomb. */
#ifndef WORLD_UNITS_PLACES_H
#define WORLD_UNITS_PLACES_H

#include "world/state.h"

/* What an attacker needs of the place where it stands. */
typedef struct Aim {
    const Entity *target;
    Number reach;
    bool needs_line;
} Aim;

bool place_suits(const World *world, const Entity *unit, const Aim *aim, Vec place);

/* Adds one for each of a group, which is ranked: as near to a point as they can be, with a way from it. There
 * are fewer only where that much room cannot be found. False when memory runs out. */
bool places_for_group(World *world, Page *page, Vec middle, const Ranked *group, int32_t count, Path *places);

typedef enum Berth { BERTH_NONE, BERTH_IN_REACH, BERTH_IN_LINE } Berth;

/* The nearest for a unit from which it can strike a target; or if those are all taken, one to wait in. */
Berth place_to_strike(World *world, const Entity *unit, const Aim *aim, Vec *place);

#endif
