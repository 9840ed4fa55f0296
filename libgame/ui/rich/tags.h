/* Rich text as it is written: words with tags in square brackets. Offsets are in bytes. */
#ifndef UI_RICH_TAGS_H
#define UI_RICH_TAGS_H

#include "base/buffer.h"
#include "ui/property.h"

enum { MAX_RICH_BYTES = 1000000, MAX_TAG_DEPTH = 32, MAX_LINKS = 1000 };

/* The first three are in the order of the SPAN_ bits. The last two hold nothing, and are not closed. */
typedef enum TagType {
    TAG_BOLD,
    TAG_ITALIC,
    TAG_UNDERLINE,
    TAG_COLOR,
    TAG_SIZE,
    TAG_CLASS,
    TAG_LINK,
    TAG_WIDGET,
    TAG_BREAK,
    TAG_TYPES
} TagType;

typedef struct Tag {
    TagType type;
    int32_t outer;    /* The tag that it is in, or NONE. */
    int32_t argument; /* In `arguments`. */
    int32_t link;     /* The number of the link that it is or is in, or NONE. */
    Ink ink;
    double size;
} Tag;

/* Some of a paragraph that is all in the same tags. */
typedef struct Run {
    int32_t start, end; /* From the paragraph's start. */
    int32_t tag;        /* The innermost. */
} Run;

/* What lies between two line breaks. Runs that are in no tag are left out. */
typedef struct Paragraph {
    int32_t start; /* In `words`, where it is terminated. */
    int32_t first_run, run_count;
} Paragraph;

typedef struct Tagged {
    Buffer words, arguments;
    ARRAY(Tag) tags;
    ARRAY(Run) runs;
    ARRAY(Paragraph) paragraphs;
    ARRAY(int32_t) links; /* Their tags. */
} Tagged;

/* After an error it is empty. */
bool tagged_read(Tagged *tagged, const char *text, Error *error);
void tagged_free(Tagged *tagged);

static inline const char *tagged_argument(const Tagged *tagged, int32_t tag) {
    return tagged->arguments.bytes.items + tagged->tags.items[tag].argument;
}

#endif
