/* The lives of entities: how they are made, who holds them, and how they die. */
#ifndef WORLD_ENTITY_H
#define WORLD_ENTITY_H

#include "world/state.h"

/* Makes an entity that is nobody's yet. NULL when memory runs out. */
Entity *entity_create(World *world, const Kind *kind, const char *name, const char *title,
                      const Params *params);

/* Frees an entity that nobody holds, or that has been removed. */
void entity_free(World *world, Entity *entity);

/* Frees only the memory that it owns, for when the whole world goes. */
void entity_free_parts(Entity *entity);

/* Gives an entity to another holder: a page, a carrier or the game. */
void entity_set_holder(World *world, Entity *entity, int32_t holder);

/* The page that it is, lies on, is carried on or died on; NULL if it is nowhere. */
Page *entity_whereabouts(const World *world, const Entity *entity);

/* Its name, or else its kind, for messages. */
const char *entity_label(const Entity *entity);

/* Makes an object or a spot, with all that it carries, or after a failure nothing. */
bool object_create(World *world, int32_t holder, const ObjectDef *def, Ref *made, Error *error);
bool object_remove(World *world, Entity *object, Error *error);

/* Frees those whose death an earlier tick delivered. */
void objects_bury(World *world);

void ranked_sort(Ranked *entities, int32_t count);

#endif
