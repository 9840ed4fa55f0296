/* Units on the move make way for each other, at a cost that suits a crowd: none looks for another path. */
#ifndef WORLD_UNITS_JOSTLE_H
#define WORLD_UNITS_JOSTLE_H

#include "world/state.h"

/* Moves a unit aside from those in its way, and bends its path to fit. Gives how much of its stride is left
 * to go forward, which is never none: so a crowd cannot lock. */
Number jostle(const World *world, Entity *unit, WalkMap *map, Number stride);

/* Whether it overlaps a character who stands still. */
bool jostle_is_crowded(const World *world, const Entity *unit);

#endif
