/* Blows and shots. Both end in the message `hit`; what that does is the author's to say. */
#ifndef WORLD_COMBAT_H
#define WORLD_COMBAT_H

#include "world/words.h"

WordFunction word_attack;

/* Follows a shot's move from a point to where it now is. */
void combat_fly(World *world, Entity *shot, Vec from);

#endif
