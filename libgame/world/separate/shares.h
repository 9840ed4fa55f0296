/* What a keeper knows of other things. A player keeps their copies and their separate values; a page keeps
 * the shared objects of its own that come back. All of it is saved with the keeper. */
#ifndef WORLD_SEPARATE_SHARES_H
#define WORLD_SEPARATE_SHARES_H

#include "world/state.h"

typedef struct Share {
    int64_t order; /* Of the subject. */
    Ref subject;   /* An original, living or not, or else whatever has separate values. */
    bool replaced; /* The subject's name now means `copy`, which may have gone. */
    Ref copy;
    int64_t due;   /* When the next comes, or 0. */
    Number period; /* Its `returns`, until then. */
    Params values; /* Parameters; and fields, behind a full stop. Each is a list of one, as it may be none. */
} Share;

typedef struct Shares {
    ARRAY(Share) all;      /* By order. */
    ARRAY(int32_t) bodies; /* The slots of those of its belongings that are awake and have one. */
    Refs belongings; /* All that is `whose` the keeper, in no order, some of it twice, and some that was. */
} Shares;

/* The keeper may be NULL. Each is good until the keeper has another. */
Share *share_at(const Entity *keeper, int64_t order);

/* One that is about to be changed. NULL, with the world starved, when memory runs out. */
Share *share_open(World *world, Entity *keeper, const Entity *subject);

/* False if the share leaves it to the subject. The value is borrowed. */
bool share_get(const Share *share, const char *name, Value *value);
bool share_put(Share *share, const char *name, Value value, Error *error);

void belongings_add(World *world, Entity *player, const Entity *thing);

/* Steps through them; begin with `index` 0. None may be added meanwhile. */
Entity *belongings_next(const World *world, const Entity *player, int32_t *index);

void shares_free(Shares *shares);

#endif
