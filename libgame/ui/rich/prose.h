/* Rich text in a widget: its tags as styles, and its paragraphs one under another. A desk measures all that
 * it holds at every change, so what was found of each paragraph is kept until something that bears on it
 * differs. Places are from the top left of the text. */
#ifndef UI_RICH_PROSE_H
#define UI_RICH_PROSE_H

#include "ui/desk.h"
#include "ui/rich/tags.h"

enum { LINK_PIECES = 3 };

typedef struct Link {
    Rect pieces[LINK_PIECES]; /* Its first line, those between, and its last. */
    uint32_t state;
} Link;

/* The room that a [widget] takes. */
typedef struct Gap {
    int32_t tag;
    Widget *widget; /* As it was last measured; or NULL. */
    Size size;
    Point at;
} Gap;

typedef struct Measured {
    uint64_t key; /* So that a log that grows keeps what is known of its old lines. */
    Size natural, fitted;
    int32_t fitted_room; /* 0 if it has not been fitted. */
    int32_t top;
} Measured;

/* Zeroed is empty. */
typedef struct Prose {
    Tagged tagged;
    TextAlign align;
    bool wrap;
    ARRAY(Measured) paragraphs;
    ARRAY(Link) links;
    ARRAY(Gap) gaps;       /* In the order of their tags. */
    uint64_t measured_for; /* A hash of what the sizes depend on. */
    int32_t placed_width;  /* Or NONE. */
    Size size;             /* In that width. */
    ARRAY(TextSpan) spans;
    ARRAY(TextSizing) sizings;
} Prose;

bool prose_read(Prose *prose, const char *text, Error *error);
void prose_free(Prose *prose);

Size prose_measure(Prose *prose, Widget *widget, int32_t room);

/* Finds the paragraphs' tops, and where the links and gaps are. */
void prose_place(Prose *prose, Widget *widget, int32_t width);
void prose_paint(Prose *prose, Widget *widget, Easel *easel, Point corner);

#endif
