/* Objects that walk, along a path or as they are steered. A walker is always on a page, and its velocity
 * waits until the walk ends. Each call that gives a bool is false when memory runs out. */
#ifndef WORLD_WALKING_H
#define WORLD_WALKING_H

#include "world/state.h"

/* A walker does not turn to face a shorter leg, such as one that rounds a corner. */
#define LEAST_LEG_TO_FACE (3 * NUMBER_ONE)

static inline Walker walker_of(const World *world, const Entity *object) {
    return (Walker){object->radius, object->has_body ? slot_of(world, object) : NONE};
}

/* Finds a way, and sets only that part of `route`. With no room to stand anywhere, its path is empty. */
bool walking_plan(World *world, const Entity *object, Vec goal, Walk *route);

/* In pixels a second, on the ground where it stands. */
Number walking_speed(const World *world, const Entity *object);

/* Where a route ends. */
Vec walking_end(const Entity *object, const Walk *route);

/* Each takes over the route. The first breaks off the walk that there was, and the second goes on with it. */
bool walking_begin(World *world, Entity *object, Walk route, Errand errand);
void walking_reroute(Entity *object, Walk route);

bool walking_start(World *world, Entity *object, Vec goal, Errand errand);
bool walking_steer(World *world, Entity *object, Vec heading);

/* Moves it at once, as far as obstacles let it. A walk goes on from there. */
bool walking_shove(World *world, Entity *object, Vec step);

/* Breaks off a walk, if there is one. */
void walking_stop(World *world, Entity *object);

/* Makes a walker check its path again, as when it has grown. */
void walking_doubt(Entity *object);

/* Makes a leg of its path start from where it stands, and sets out on that. */
void walking_begin_leg(Entity *object, int32_t leg);

void walking_tick(World *world, Entity *object);
void walk_free(Walk *walk);

#endif
