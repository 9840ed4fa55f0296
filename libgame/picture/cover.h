/* Which pixels of an area are hidden, at a bit each. Sprites are added from the front to the back, and each
 * learns how much of it is worth drawing. */
#ifndef PICTURE_COVER_H
#define PICTURE_COVER_H

#include "picture/kernels/sprite_runs.h"

enum { COVER_ROOM = 12288 };

/* Words are kept in columns, so that a vector holds some rows. A rim around the area is all hidden. */
typedef struct Cover {
    Rect area;
    ptrdiff_t stride;
    const Kernels *kernels;
    uint32_t words[COVER_ROOM];
} Cover;

/* The height of the tallest area of that width that there is room for. */
static inline int32_t cover_most_rows(int32_t width) {
    return max32(COVER_ROOM / (width / SHAPE_BITS + 3) - SHAPE_SLACK, 0);
}

/* Starts with nothing hidden, in an area that is not empty. False if that is too large. */
bool cover_begin(Cover *cover, Rect area, const Kernels *kernels);

/* Adds what lies in the area of a sprite whose top left is `at`. Gives the row from which down none of that
 * shows. */
int32_t cover_add(Cover *cover, const SpriteRuns *runs, Point at);

#endif
