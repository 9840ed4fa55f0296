/* The lives of entities: how they are made, who holds them, and how they die. */
#ifndef WORLD_ENTITY_H
#define WORLD_ENTITY_H

#include "world/state.h"

/* Makes an entity that is nobody's yet. NULL when memory runs out. */
Entity *entity_create(World *world, const Kind *kind, const char *name, const char *title,
                      const Contents *own);

/* The slot that the next to be made will have. */
static inline int32_t entity_next_slot(const World *world) {
    return world->first_free ? world->first_free : world->entities.count;
}

/* Frees an entity that nobody holds, or that has gone. */
void entity_free(World *world, Entity *entity);

/* Frees only the memory that it owns, for when the whole world goes. */
void entity_free_parts(Entity *entity);

/* Gives an entity to another holder: a page, a carrier or the game. */
void entity_set_holder(World *world, Entity *entity, int32_t holder);
void entity_leave_holder(World *world, Entity *entity);

/* Has its holder list it, unless it is a copy that rests on a page. */
void entity_relist(World *world, Entity *entity);

bool kind_can_hold(const Kind *holder, const Kind *held);

/* The page that it is, lies on, is carried on or died on; NULL if it is nowhere. */
Page *entity_whereabouts(const World *world, const Entity *entity);
Entity *entity_carrier(const World *world, const Entity *entity);

/* Each is NULL if there is none. */
const ObjectDef *origin_def(const GameDef *game, Origin origin);
const Contents *entity_contents(const World *world, const Entity *entity);
const char *entity_title(const World *world, const Entity *entity);

/* Its name, or else its prototype's or its kind's, for messages. */
const char *entity_label(const World *world, const Entity *entity);
bool entity_is(const World *world, const Entity *entity, const char *sort);

/* life.c */

/* How an object comes to be. */
typedef struct Birth {
    const ObjectDef *def;
    Origin origin;
    int32_t holder;
    const Kind *kind; /* Each of these two may be NULL, or is */
    const Vec *at;    /* in place of the definition's. */
    bool defined;     /* If not, a copy of an origin has no name. */
    bool split;       /* From a stack that was born already, so it is not. */
    bool alone;       /* Without what the definition carries. */
} Birth;

/* Makes an object or a spot, with all that it carries, or after a failure nothing. */
bool object_create(World *world, const Birth *birth, Ref *made, Error *error);
bool object_spawn(World *world, int32_t prototype, int32_t holder, Vec at, Ref *made, Error *error);

/* Sets off what its being born does. */
void object_start(World *world, Entity *object);

/* Takes it out of play, and sends `death`. What it carries is removed when it goes, so that its handlers can
 * still hand that on. */
bool object_remove(World *world, Entity *object, Error *error);

/* Takes it out of play, and sends nothing. It stays until its pins are gone, of which it is given one. */
bool object_withdraw(World *world, Entity *object);
void object_unpin(World *world, Ref ref);

/* Frees those that have gone. */
void objects_bury(World *world);

void ranked_sort(Ranked *entities, int32_t count);

/* Whether one is among those that have been sorted. */
bool ranked_holds(const Ranked *entities, int32_t count, const Entity *entity);

#endif
