/* The kinds of entity. Each is a row of a table: a name and what it can do, which decides its fields. */
#ifndef WORLD_KIND_H
#define WORLD_KIND_H

#include "model/game_def.h"

enum {
    KIND_OBJECT = 1,    /* It can be made, drawn, moved and removed: not the game, a page or a spot. */
    KIND_CARRIES = 2,   /* It can hold portable objects, and be the player. */
    KIND_PORTABLE = 4,  /* It can be carried, or be nowhere. */
    KIND_AREA = 8,      /* It takes an `area`. */
    KIND_PLAYS = 16,    /* With no `stand` action, it plays its image's first. */
    KIND_ARMS = 32,     /* It is attacked with. */
    KIND_PRESSED = 64,  /* It answers the pointer with pictures and sound, and is not walked to. */
    KIND_SCENERY = 128, /* It is drawn with the page, and lays ground. */
    KIND_GAME = 256,
    KIND_PAGE = 512,
    KIND_SPOT = 1024,
    KIND_DRAWN = 2048, /* A host draws it, and so is told when it changes. */
};

enum { MAX_KIND_FIELDS = 32 };

typedef struct Kind {
    const char *name; /* Also its tag. */
    uint32_t traits;
    Params fields; /* A host's own, with their defaults. Objects hold them as parameters that keep their
                      types. */
    int32_t
        interval;  /* A host is sent "tick" for each of its objects every so many ticks, unless this is 0. */
    int32_t image; /* One more than the image of its objects that have none; or 0. */
} Kind;

extern const Kind kind_game, kind_page, kind_spot;

/* The kinds that have KIND_OBJECT. Each gives NULL for what is not there. */
const Kind *kind_find(const GameDef *game, const char *name);
const Kind *kind_at(const GameDef *game, int32_t index);

/* The kind of an object that says nothing else. */
const Kind *kind_thing(void);

#endif
