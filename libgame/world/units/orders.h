/* A player's orders to units. */
#ifndef WORLD_UNITS_ORDERS_H
#define WORLD_UNITS_ORDERS_H

#include "world/state.h"

/* Takes a COMMAND_ORDER, and gives its cause. */
bool orders_accept(World *world, const Command *command, int64_t *cause, Error *error);

/* Has a unit attack until its target is gone. */
void orders_set_on(World *world, Ref unit, Ref target, Ref player);

#endif
