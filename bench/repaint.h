/* The ways in which a C peer paints a frame. */
#ifndef BENCH_REPAINT_H
#define BENCH_REPAINT_H

#include "stage.h"

typedef struct Painter {
    const Stage *stage;
    Box shown;     /* The view at the last painting: empty before the first. */
    int left, top; /* Where the view's corner is in the frame. */
    int *visible,
        *row_end; /* For sorting. row_end[r] counts the objects whose y is up to r below the view's top. */
    const Object **order; /* The objects in view, from back to front. */
    int n_rows;
} Painter;

Painter painter_of(const Stage *stage);

/* The ground, then all that is on it. */
void repaint_whole(Painter *painter);

/* The same, but the ground is laid a band at a time just ahead of the sprites, which find it in the cache. */
void repaint_bands(Painter *painter);

/* Only what moved or came into view. The frame is a ring, so a moving camera copies nothing. */
void repaint_rectangles(Painter *painter);

#endif
