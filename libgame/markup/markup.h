/* XML files as trees that remember where everything stood. All text is UTF-8 with \n line ends. */
#ifndef MARKUP_MARKUP_H
#define MARKUP_MARKUP_H

#include "base/arena.h"
#include "base/faults.h"

typedef struct Attribute {
    const char *name; /* In lower case. */
    const char *value;
    Place place; /* Of its name. */
} Attribute;

typedef struct Element {
    const char *tag; /* In lower case. */
    Place place;     /* Of its `<`. */
    const Attribute *attributes;
    int32_t attribute_count;
    const char *text; /* All that stands directly inside it, or "". */
    Place text_place;
    const struct Element *first_child, *next;
} Element;

/* Reads a file into `arena` and gives its root, or NULL after recording why not. Places point at `path`
 * itself. A file that cannot be opened is a fault at `cited`, the place that names it. */
const Element *markup_read(Arena *arena, const char *path, Place cited, Faults *faults);

/* Each gives NULL if there is none. */
const Attribute *element_attribute(const Element *element, const char *name);
const Element *element_child(const Element *element, const char *tag);

bool element_is(const Element *element, const char *tag);

#endif
