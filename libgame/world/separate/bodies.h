/* Bodies that block only some. They are in no walk map, and are laid over one for each walker in turn. */
#ifndef WORLD_SEPARATE_BODIES_H
#define WORLD_SEPARATE_BODIES_H

#include "world/state.h"

/* These follow a change to one that is `apart` and has a body, and its leaving its page. */
void bodies_apart_update(World *world, const Entity *object);
void bodies_apart_leave(World *world, const Entity *object);

/* Gives the map those that block the walker. False when memory runs out. */
bool bodies_apart_lay(const World *world, const Entity *walker, WalkMap *map);

#endif
