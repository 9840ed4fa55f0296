/* Moving all that moves, at a cost that does not depend on how much stands still. */
#ifndef WORLD_MOTION_H
#define WORLD_MOTION_H

#include "world/state.h"

/* The nearest position within the limits. */
Vec position_clamp(Vec position);

/* Whatever may have set an object moving calls this. */
void motion_wake(World *world, Entity *object);

/* Puts an object at a point at once, and ends its walk. */
void motion_place(World *world, Entity *object, Vec at);

/* Moves each object by one tick, oldest first. False if memory ran out, which ends the walk that needed it.
 */
bool motion_tick(World *world);

#endif
