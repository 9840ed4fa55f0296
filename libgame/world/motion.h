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

/* The same, on any page, and with all that coming to another sets off. */
void motion_move(World *world, Entity *object, Page *page, Vec at);

/* Moves each object by one tick, oldest first. */
void motion_tick(World *world);

#endif
