/* What is to happen at a later tick, in a heap, so that sleepers cost nothing. */
#ifndef WORLD_TIMERS_H
#define WORLD_TIMERS_H

#include "world/state.h"

void timers_add(World *world, Timer timer);
void timers_add_for(World *world, const Entity *entity, TimerType type, int64_t due, int32_t index);

static inline int64_t timers_next(const World *world) {
    return world->timers.heap.count ? world->timers.heap.items[0].due : NEVER;
}

/* Takes the first, and does what it stands for. */
void timers_fire(World *world);

/* After a save is read: sets those that the entity's traits tell of. */
void timers_resume(World *world, Entity *entity);

#endif
