/* What a player can tell of an object, and of what is being said. Texts are borrowed until the world next
 * changes. */
#ifndef MODEL_ASPECT_H
#define MODEL_ASPECT_H

#include "base/geometry.h"
#include "model/value.h"

typedef struct Aspect {
    const char *name;       /* Its own, its prototype's or its kind's. NULL for what has gone. */
    const char *title;      /* "" if it has none. */
    Ref page;               /* That it can be seen on, or nothing. */
    Rect bounds;            /* There: of its frame, or its area, or else its anchor. */
    int32_t icon, portrait; /* Images, or NONE. */
    int32_t icon_frame;
    const char *speech_color; /* Or NULL. */
    int64_t quantity;
    bool carried, equipped; /* By the player. */
    bool player;            /* It is a player of a shared world, whose title is their name. */
} Aspect;

/* What trying something on an object would come to. */
enum {
    OFFER_CLICK = 1,
    OFFER_LOOK = 2,
    OFFER_TALK = 4,
    OFFER_USE = 8, /* With no item. */
    OFFER_ATTACK = 16,
    OFFER_TAKE = 32,   /* A click picks it up, */
    OFFER_LEAVE = 64,  /* or leads to another page, */
    OFFER_PRESS = 128, /* or presses it. */
    OFFER_EQUIP = 256,
    OFFER_NAME = 512,  /* It is worth naming. */
    OFFER_ITEM = 1024, /* Some item can be used on it. */
    OFFER_ACTS = OFFER_CLICK | OFFER_LOOK | OFFER_TALK | OFFER_USE | OFFER_TAKE | OFFER_PRESS,
};

typedef struct Offers {
    uint32_t own;
    uint32_t all; /* With what its page and the game would do. */
} Offers;

enum { MAX_SPOKEN = 4 };

/* A line that can still be skipped. */
typedef struct Spoken {
    Ref speaker; /* Nothing, for narration. */
    Value phrase;
} Spoken;

#endif
