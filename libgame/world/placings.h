/* Checking the targets of many commands at once. */
#ifndef WORLD_PLACINGS_H
#define WORLD_PLACINGS_H

#include "world/world.h"

/* As world_check_object() on each. Gives the index of the first that is refused, or else `count`. */
int32_t world_check_all(const World *world, const Placing *placings, int32_t count, Error *error);

#endif
