/* Objects that come back. Some time after one is picked up or removed, a fresh copy of it takes its place. */
#ifndef WORLD_SEPARATE_RETURNS_H
#define WORLD_SEPARATE_RETURNS_H

#include "world/state.h"

/* The object is about to be picked up or removed. */
void returns_note(World *world, const Entity *object);

/* A timer's index is the order of an original. */
bool returns_is_due(const Entity *keeper, const Timer *timer);
void returns_fire(World *world, const Timer *timer);

/* Sets the timers of a keeper that has been read from a save. */
void returns_resume(World *world, Entity *keeper);

/* Has an original come back that went before its author said that it does. */
void returns_catch_up(World *world, const Entity *original);

#endif
