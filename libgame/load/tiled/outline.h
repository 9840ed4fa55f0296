/* Shapes in whole pixels, and the walk cells that they block. Integer arithmetic only, so that a map gives
 * the same cells on every machine.
 *
 * A closed shape blocks each cell that it covers any of. A line blocks each cell that it passes through,
 * and where it runs between two cells, the one to the right or below. */
#ifndef LOAD_TILED_OUTLINE_H
#define LOAD_TILED_OUTLINE_H

#include "base/array.h"
#include "base/geometry.h"

typedef struct Outline {
    Point *points;
    int32_t count;
    bool closed;
} Outline;

typedef struct Obstacles {
    Size size;    /* In cells. */
    int32_t side; /* Of one. */
    uint8_t *cells;
    int64_t work;             /* Rises by 1 for about the time that one row of one edge takes. */
    ARRAY(int64_t) crossings; /* Room to work in, to free. */
} Obstacles;

void obstacles_add_rect(Obstacles *obstacles, Rect pixels);

/* False when memory runs out. */
bool obstacles_add_outline(Obstacles *obstacles, const Outline *outline, Point at);

/* Turns a point clockwise about 0 0. It lies within ten times MAX_COORDINATE of that. */
Vec vec_turned(Vec point, Number degrees);

#endif
