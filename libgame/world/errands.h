/* Walks to objects: where to head for, following a target that moves, and whether the walker has arrived. */
#ifndef WORLD_ERRANDS_H
#define WORLD_ERRANDS_H

#include "world/state.h"

#define NEAR_ENOUGH (24 * NUMBER_ONE)

/* From a point to the target's body, or else to its anchor or, for a trigger, its area. */
Number errand_distance(const World *world, Vec from, const Entity *target);

/* The point that this is measured to. */
Vec errand_nearest(const World *world, Vec from, const Entity *target);

/* Sets a walker off to a target on its page. With no `enough`, the errand is to stand by it. */
void errand_start(World *world, Entity *walker, const Entity *target, Errand errand);

/* Before each step. It may end the walk. */
void errand_watch(World *world, Entity *walker);

/* At the end of the path. */
void errand_arrive(World *world, Entity *walker);

/* The rest are for a shared world. */

/* Ends a walk now. One that a handler waits for ends where it would have. */
void errand_cut_short(World *world, Entity *walker);

/* One who is away gets there at once, if there is a way. `target` may be NULL. */
bool errand_while_away(World *world, Entity *walker, const Entity *target, Vec goal);

/* Whether a run's walk has arrived, but another has taken or hidden its target earlier in this tick. */
bool errand_was_forestalled(const struct Run *run, Value target);

#endif
