/* A game in play: a pure function of its definitions, its commands and its count of ticks. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "model/session.h"
#include "world/kind.h"
#include "world/walk/walk_map.h"

typedef struct World World;
typedef ARRAY(Ref) Refs;

/* A message as it reaches a host that listens for it. All of it is borrowed. */
typedef struct Delivery {
    const char *name;
    Ref target, listener, sender;
    const Params *params;
} Delivery;

/* It is called during a tick, and may read the world but not change it. */
typedef void Hear(void *host, const Delivery *delivery);

/* The definitions are borrowed, and must be free of faults. */
World *world_create(const GameDef *game, Hear *hear, void *host, Error *error);
void world_destroy(World *world);

/* A host that adds to the definitions says so with these. */
bool world_add_page(World *world, int32_t page_def, Ref *page, Error *error);
void world_ground_changed(World *world, int32_t ground);
void world_actions_changed(World *world, int32_t image);

/* A command that is refused changes nothing. `made`, which may be NULL, gets what COMMAND_CREATE makes. */
bool world_apply(World *world, const Command *command, Ref *made, Error *error);

/* A quiet world has nothing to do in a tick but count it, so any number of ticks cost as much as one. */
bool world_is_quiet(const World *world);
bool world_tick(World *world, int64_t ticks, Error *error);
int64_t world_ticks(const World *world);

/* The game itself, as something that has fields, parameters and contents. */
Ref world_root(void);

/* NULL for what no longer exists. The rest take only what does. */
const Kind *world_kind(const World *world, Ref ref);
int32_t world_page_def(const World *world, Ref page);
Vec world_position(const World *world, Ref ref);
const Params *world_params(const World *world, Ref ref);
bool world_get(const World *world, Ref ref, const char *field, Value *value, Error *error);

/* Whether it is an object that can be moved. */
bool world_check_object(const World *world, Ref ref, Error *error);

/* What something holds, oldest first. False when memory runs out. */
bool world_contents(const World *world, Ref holder, Refs *contents);

/* Finds "door" or "door of cellar", looking first on `near` if that is a page, else on the page in play. */
bool world_find(const World *world, Ref near, const char *name, Ref *found, Error *error);

/* Checks a name that must be the only one in the game, as a page's or a prototype's is. */
bool world_check_unique_name(const World *world, const char *name, Error *error);

/* NONE for a point that is off the page. */
int32_t world_ground_at(const World *world, Ref page, Vec point);
WalkResult world_find_path(World *world, Ref page, Number radius, Vec start, Vec goal, bool settle,
                           Path *path);

/* These two are the session's. */
Viewpoint world_viewpoint(const World *world);
bool world_perceive(const World *world, int32_t page_def, Rect area, Sight *sight);

uint64_t world_hash(const World *world);

#endif
