/* The sounds and messages on an action's frames. Only an object whose action has some keeps a timer. */
#ifndef WORLD_CUES_H
#define WORLD_CUES_H

#include "world/state.h"

/* The tick of its next, or NEVER. */
int64_t cues_due(const World *world, const Entity *object);

/* The first follows a change of action, and the second its starting afresh. */
void cues_schedule(World *world, const Entity *object);
void cues_restart(World *world, Entity *object);

/* What its timer does. */
void cues_fire(World *world, Entity *object);

#endif
