/* Objects that walk, along a path or as they are steered. A walker is always on a page, and its velocity
 * waits until the walk ends. Each call that gives a bool is false when memory runs out. */
#ifndef WORLD_WALKING_H
#define WORLD_WALKING_H

#include "world/state.h"

bool walking_start(World *world, Entity *object, Vec goal);
bool walking_steer(World *world, Entity *object, Vec heading);

/* Ends a walk, if there is one, with no message. */
void walking_stop(World *world, Entity *object);

/* Makes a walker check its path again, as when it has grown. */
void walking_doubt(Entity *object);

bool walking_tick(World *world, Entity *object);
void walk_free(Walk *walk);

#endif
