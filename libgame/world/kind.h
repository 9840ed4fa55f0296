/* The kinds of entity. Each is a row of a table: a name, what it can do, and the fields of its state. */
#ifndef WORLD_KIND_H
#define WORLD_KIND_H

#include <stdint.h>

enum {
    KIND_OBJECT = 1,   /* It can be made, drawn, moved and removed: not the game, a page or a spot. */
    KIND_CARRIES = 2,  /* It can hold portable objects, and be the player. */
    KIND_PORTABLE = 4, /* It can be carried, or be nowhere. */
    KIND_AREA = 8,     /* It takes an `area`. */
    KIND_PLAYS = 16,   /* With no `stand` action, it plays its image's first. */
};

typedef struct Kind {
    const char *name; /* Also its tag. */
    uint32_t traits;
    const struct Field *fields; /* Ends with a field that has no name. */
} Kind;

extern const Kind kind_game, kind_page, kind_spot;

/* The kinds that have KIND_OBJECT. Each gives NULL for what is not there. */
const Kind *kind_find(const char *name);
const Kind *kind_at(int32_t index);

#endif
