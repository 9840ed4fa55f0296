/* What can be seen, or shot, from where. Obstacle cells and bodies are in the way, as they are for a shot. */
#ifndef WORLD_SIGHT_H
#define WORLD_SIGHT_H

#include "world/state.h"

/* Nothing is thinner than this to a shot. */
#define LEAST_WIDTH (8 * NUMBER_ONE)

/* Whether something of that radius, going straight from one point to the other, touches the object. */
bool sight_touches(const World *world, Vec from, Vec to, Number radius, const Entity *object);

/* Whether `looker` would have a clear line if it stood at `from`: to the target, or with none to the point.
 * Either entity may be NULL. A wall that it stands in is not in its way. */
bool sight_is_clear(const World *world, const Page *page, const Entity *looker, Vec from,
                    const Entity *target, Vec to);

static inline bool sight_between(const World *world, const Entity *looker, const Entity *target) {
    return sight_is_clear(world, looker->page, looker, looker->at, target, target->at);
}

#endif
