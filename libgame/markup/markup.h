/* XML files as trees that remember where everything stood. All text is UTF-8 with \n line ends. */
#ifndef MARKUP_MARKUP_H
#define MARKUP_MARKUP_H

#include "base/arena.h"
#include "base/faults.h"
#include "files/game_files.h"

enum { MAX_TEXT_FILE_BYTES = 256 << 20, MAX_MARKUP_DEPTH = 100, MAX_ENTITIES = 256 };

/* What XML takes for white space, once line ends are all \n. */
#define BLANKS " \t\n\r"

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
    const char
        *text; /* What stands directly inside it, or "". Blanks that only indent children are not kept. */
    Place text_place;
    int32_t start, inside, inside_end, end; /* The offsets of its tags in the text. */
    struct Element *first_child, *next;
} Element;

/* Reads a file into `arena` and gives its root, or NULL after recording why not. Places point at `path`
 * itself. A file that cannot be opened is a fault at `cited`, the place that names it. */
Element *markup_read(Files *files, Arena *arena, const char *path, Place cited, Faults *faults);

/* The same for UTF-8 text, whose places have `name` as their file. */
Element *markup_parse(Arena *arena, const char *text, const char *name, Faults *faults);

/* The same for a file of plain text, such as a script. */
const char *markup_read_text(Files *files, Arena *arena, const char *path, Place cited, Faults *faults);

/* Where `to` stands, given that `from`, earlier in the same text, stands at `place`. */
Place place_after(Place place, const char *from, const char *to);

/* Each gives NULL if there is none. */
const Attribute *element_attribute(const Element *element, const char *name);
const Element *element_child(const Element *element, const char *tag);

bool element_is(const Element *element, const char *tag);

#endif
