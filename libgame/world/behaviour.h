/* What characters do when nothing else moves them: guard, follow, patrol or wander, in that order. They think
 * a few times a second, and stand still while a player has business with them. */
#ifndef WORLD_BEHAVIOUR_H
#define WORLD_BEHAVIOUR_H

#include "world/state.h"

/* Begins anew, from where it now stands. */
void behaviour_changed(World *world, Entity *character);

/* Sees to it that one who has a behaviour is going to think. */
void behaviour_resume(World *world, Entity *object);

void behaviour_think(World *world, Entity *character);
void behaviour_arrived(World *world, Entity *character);

/* Stops a walk of its own, if it is on one. */
void behaviour_pause(World *world, Entity *object);

/* Has those who follow a player come after them in this very tick. */
void behaviour_lead(World *world, const Entity *leader, const Page *before);

/* Wakes those who have stood still while a page of a shared world had no player. */
void behaviour_rouse(World *world, const Page *page);

#endif
