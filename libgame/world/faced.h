/* What a character has in front of it. */
#ifndef WORLD_FACED_H
#define WORLD_FACED_H

#include "world/state.h"

/* How well one who stands at `from` faces an object of that radius, whose nearest point is given. Lower is
 * better; NEVER for what is out of reach or not in front. */
Number faced_score(Vec from, Facing facing, Vec nearest, Number radius, Number reach);

/* The nearest and most straight ahead that is within reach, and has one of those OFFER_ bits of its own; or
 * NULL. */
const Entity *faced_by(const World *world, const Entity *character, Number reach, uint32_t offers);

#endif
