/* A player's orders to units, and what units do by themselves. */
#ifndef WORLD_UNITS_ORDERS_H
#define WORLD_UNITS_ORDERS_H

#include "world/state.h"

/* Takes a COMMAND_ORDER, and gives its cause. */
bool orders_accept(World *world, const Command *command, int64_t *cause, Error *error);

/* Has a unit that `guards` attack the nearest foe in that range. False if there is none. */
bool orders_guard(World *world, Entity *unit);

#endif
