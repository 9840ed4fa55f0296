/* The one set of names that pages, spots and objects share. Objects on different pages may have the same. */
#ifndef WORLD_NAMES_H
#define WORLD_NAMES_H

#include "world/state.h"

/* Checks a name for something new on a page, or with none for something that must have it to itself. */
bool names_check(const World *world, const char *name, const Page *page, Error *error);

/* Gives a nameless entity a copy of the name. False when memory runs out. */
bool names_add(World *world, Entity *entity, const char *name);
void names_remove(World *world, Entity *entity);

typedef enum Finding { FOUND, FOUND_NOTHING, FOUND_SEVERAL } Finding;

/* Finds a name as a script means it: on the first of the pages that has or had one, or else unless
 * `only_there` the only one in the game. What has gone is found too. Pages may be NULL. */
Finding names_resolve(const World *world, const char *name, const Page *const pages[2], bool only_there,
                      Entity **found);

/* The object that a trait holds or names, if it is in play. */
Entity *names_meant_by(const World *world, const Entity *owner, Value value);

#endif
