/* JSON files as trees that remember where everything stood. */
#ifndef LOAD_TILED_JSON_H
#define LOAD_TILED_JSON_H

#include "markup/markup.h"

typedef enum JsonKind {
    JSON_NULL,
    JSON_TRUTH,
    JSON_NUMBER,
    JSON_STRING,
    JSON_CELLS, /* A list called "data", which is kept as the text between its brackets to save memory. */
    JSON_LIST,
    JSON_OBJECT
} JsonKind;

typedef struct Json {
    JsonKind kind;
    const char *key;  /* "" in a list. */
    const char *text; /* Without quotes and escapes; "" for a list or an object. */
    Place place;      /* Of its key, if it has one. */
    Place text_place;
    struct Json *first, *next;
} Json;

/* `text` is UTF-8. NULL after recording a fault. */
const Json *json_parse(Arena *arena, const char *text, const char *path, Faults *faults);

/* NULL if there is none. */
const Json *json_member(const Json *object, const char *key);

/* json_forms.c. A map, tileset or template as the tags that Tiled would have saved. NULL after a fault. */
const Element *json_as_markup(Arena *arena, const Json *root, Faults *faults);

#endif
