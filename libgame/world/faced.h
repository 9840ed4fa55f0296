/* What a character has in front of it. */
#ifndef WORLD_FACED_H
#define WORLD_FACED_H

#include "world/state.h"

/* The nearest and most straight ahead that is within reach, and has one of those OFFER_ bits of its own; or
 * NULL. */
const Entity *faced_by(const World *world, const Entity *character, Number reach, uint32_t offers);

#endif
