/* A member of a struct that goes by a name. Markup, themes, bindings and hosts all set widgets through tables
 * of these. */
#ifndef UI_PROPERTY_H
#define UI_PROPERTY_H

#include "base/text.h"
#include "model/value.h"
#include "picture/picture.h"

/* The colours that every theme names. */
typedef enum Swatch {
    SWATCH_NONE,
    SWATCH_BACKGROUND,
    SWATCH_SURFACE,
    SWATCH_RAISED,
    SWATCH_SUNKEN,
    SWATCH_LINE,
    SWATCH_TEXT,
    SWATCH_MUTED,
    SWATCH_ACCENT,
    SWATCH_ON_ACCENT,
    SWATCH_DANGER,
    SWATCH_WARNING,
    SWATCH_SUCCESS,
    SWATCH_SHADE,
    SWATCHES
} Swatch;

/* From SWATCH_BACKGROUND on, and ended by NULL. */
extern const char *const swatch_names[];

/* 0xAARRGGBB, not premultiplied. With a swatch only its alpha counts, until a theme has filled in the rest.
 */
typedef struct Ink {
    uint32_t argb;
    Swatch swatch;
} Ink;

typedef struct Sides {
    double top, right, bottom, left;
} Sides;

/* Each can also be given as text, as an author writes it. */
typedef enum PropertyType {
    PROPERTY_FLAG,    /* bool */
    PROPERTY_WHOLE,   /* int32_t */
    PROPERTY_NUMBER,  /* double */
    PROPERTY_TEXT,    /* char *, owned; NULL reads as "". */
    PROPERTY_CHOICE,  /* int32_t, among `choices`. */
    PROPERTY_INK,     /* Ink: "#rgb", "#rrggbb", "#rrggbbaa", "none" or a swatch, and then perhaps "40%". */
    PROPERTY_SIDES,   /* Sides: one, two or four numbers, in the order of CSS. */
    PROPERTY_LIST,    /* Value, owned. As text, its items have | between them. */
    PROPERTY_PICTURE, /* Picture *, owned. It is no value, so it reads as whether there is one. */
} PropertyType;

enum {
    PROPERTY_READ_ONLY = 1,
    PROPERTY_SPOKEN = 2, /* Players read it, so a game translates it. */
    PROPERTY_WHOLES =
        4, /* A list of whole numbers from `least` to `most`. As text, blanks or commas part them. */
    PROPERTY_TAGGED = 64,  /* It holds [tags], so each [ of a value that is put into it must be doubled. */
    PROPERTY_AFRESH = 128, /* Setting what it already is counts as a change. */
};

enum { MAX_WIDGET_SIDE = 16384 }; /* Of any length that an interface gives. */

/* A table of them ends with one that has no name. */
typedef struct Property {
    const char *name;
    PropertyType type;
    size_t offset;
    double least, most;
    const char *const *choices; /* Ended by NULL. */
    uint32_t flags;
    bool (*check)(Value value, Error *error); /* Optional, for a text or a list that has a form of its own. */
} Property;

/* The start of a row, for a member that has the property's name. */
#define PROPERTY(Holder, member, TYPE)                                                                       \
    .name = #member, .type = PROPERTY_##TYPE, .offset = offsetof(Holder, member)

/* `table` may be NULL. Where there is none of that name, all are offered to `near`, if it is given. */
const Property *property_find(const Property *table, const char *name, NearName *near);

/* After a failure the member is as it was. `changed` tells whether it now differs. */
bool property_set(const Property *property, void *holder, Value value, bool *changed, Error *error);
bool property_set_picture(const Property *property, void *holder, Picture *picture, Error *error);

/* The value is owned. */
bool property_get(const Property *property, const void *holder, Value *value, Error *error);

/* As PROPERTY_INK reads one. */
bool ink_parse(const char *text, Ink *ink);

/* To four places. One that no value can hold is 0. */
Value value_from_double(double number);

size_t property_size(const Property *property);

/* Frees what the members own. */
void properties_free(const Property *table, void *holder);

#endif
