/* The one set of names that pages, spots and objects share. Objects on different pages may have the same. */
#ifndef WORLD_NAMES_H
#define WORLD_NAMES_H

#include "world/state.h"

/* Checks a name for something new on a page, or with none for something that must have it to itself. */
bool names_check(const World *world, const char *name, const Page *page, Error *error);

/* Gives a nameless entity a copy of the name. False when memory runs out. */
bool names_add(World *world, Entity *entity, const char *name);

/* The entity keeps its name, but is no longer found by it. */
void names_remove(World *world, Entity *entity);

#endif
