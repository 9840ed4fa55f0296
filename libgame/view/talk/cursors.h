/* Cursors that show what a click will do. A theme's part "pointer.VERB" takes the place of the drawn one. */
#ifndef VIEW_TALK_CURSORS_H
#define VIEW_TALK_CURSORS_H

#include "view/talk/icon.h"
#include "view/talk/verbs.h"

/* The sign of a verb, in a square. One that has none gets an arrow. */
void verb_draw_sign(Verb verb, Easel *easel, Rect area, uint32_t color);

/* Zeroed is none. */
typedef struct VerbCursor {
    Verb verb;
    bool waits;
    Icon item;        /* That is in hand. */
    Picture *picture; /* Drawn at need, for */
    double scale;     /* this scale. */
} VerbCursor;

/* From a widget's `update`, and from its `restyled`. */
void verb_cursor_follow(VerbCursor *cursor, Widget *widget, Verb verb);
void verb_cursor_dress(VerbCursor *cursor, Widget *widget);
void verb_cursor_free(VerbCursor *cursor);

#endif
