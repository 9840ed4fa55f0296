/* The tags of a game's markup, outside its widgets and themes. */
#ifndef LOAD_SCHEMA_H
#define LOAD_SCHEMA_H

#include "base/buffer.h"
#include "world/fields.h"

/* What a tag is as a holder of others, or of text. */
enum {
    IN_GAME = 1,
    IN_PAGE = 2,
    IN_IMAGE = 4,
    IN_OBJECT = 8,
    IN_CARRIER = 16,
    TEXT = 32,
    ANY_ATTRIBUTE = 64, /* The view checks these, */
    ANY_TAG = 128,      /* and these. */
    IN_SOUND = 256,
    IN_ACTION = 512,
    IN_TOP = IN_GAME | IN_PAGE,
    IN_OWNER = IN_GAME | IN_PAGE | IN_OBJECT,
};

enum { MOST_ATTRIBUTES = 16 + FIELD_COUNT + MAX_KIND_FIELDS };

typedef struct Tag {
    const char *name;
    uint32_t stands, holds;
    const char *home; /* Where it stands, in words. */
    int32_t required; /* How many of the attributes, from the first. */
    const char *attributes[MOST_ATTRIBUTES];
} Tag;

/* Each in turn, with the kinds of object last. Past the end, the name is NULL. */
Tag tag_at(const GameDef *game, int32_t index);
Tag tag_find(const GameDef *game, const char *name);

/* describe.c: adds their part of an XML Schema. Of the game, only its kinds count. Those whose attributes or
 * children the view checks have the types "ui.TAG", which this leaves undefined. */
void tags_describe(const GameDef *game, Buffer *out);

#endif
