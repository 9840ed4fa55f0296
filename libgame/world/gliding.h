/* Objects that move along their `path`, through anything. Each tick moves one by the difference between two
 * places on it, so the path goes wherever the object is put, and a round ends exactly where it began. */
#ifndef WORLD_GLIDING_H
#define WORLD_GLIDING_H

#include "world/state.h"

/* Follows a change to its path or to how that is gone over. The second sets out anew, from where it is. */
void gliding_refresh(World *world, Entity *object);
void gliding_restart(World *world, Entity *object);

/* Follows a change of `path_mode`, which leaves the path where it is. */
void gliding_change_mode(World *world, Entity *object);

static inline bool gliding_goes_on(const Entity *object) {
    return object->on_path && object->speed;
}

void gliding_tick(World *world, Entity *object);

/* Gives how many of the corners ahead of one that goes on it has stored. It is below `most` only at the end.
 */
int32_t gliding_corners(const Entity *object, Vec *corners, int32_t most);

#endif
