/* Units with `guards`: they attack the foes that they see, no farther from their posts than their leashes let
 * them, and go back. */
#ifndef WORLD_UNITS_GUARDING_H
#define WORLD_UNITS_GUARDING_H

#include "world/state.h"

/* Calls off a chase whose quarry has got away. */
void guarding_watch(World *world, Entity *unit);

/* Sets an idle unit on a foe, or on its way back. False if it has neither to do. */
bool guarding_act(World *world, Entity *unit);

/* Makes it forget its post, as it is back there or has been sent elsewhere. */
void guarding_relieve(World *world, Entity *unit);

/* One who has been put somewhere guards that place. */
void guarding_moved(World *world, Entity *unit);

#endif
