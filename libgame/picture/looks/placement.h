/* Where a blit lands, and which point of its source each pixel shows. */
#ifndef PICTURE_LOOKS_PLACEMENT_H
#define PICTURE_LOOKS_PLACEMENT_H

#include "picture/looks/look.h"

/* Sampling counts in these parts of a pixel. */
#define FINE (INT64_C(1) << 32)

/* One of the source's two axes. */
typedef struct Axis {
    double x, y; /* Its direction on the canvas, of length 1. */
    double scale, pivot;
    int32_t length;
} Axis;

typedef struct Placement {
    Axis u, v;
    double whole_x, whole_y, part_x, part_y; /* Where the pivot lands. */
    Rect bounds;
    bool visible; /* Not so thin that the longest picture would be under a pixel. */
    bool upright; /* Rows stay rows. */
    bool snug;    /* It fills its bounds. */
    bool smooth;  /* Pixels have to be mixed. */
} Placement;

Placement placement_of(const Look *look, Size size, double pivot_x, double pivot_y, double at_x, double at_y);

/* A quantity that changes evenly over the canvas, in FINE units. */
typedef struct Ramp {
    int64_t start, dx, dy;
} Ramp;

typedef struct Ramps {
    Ramp source;     /* The position along an axis, in the source's pixels. */
    Ramp begin, end; /* How far inside each end of it, in the canvas's. */
} Ramps;

/* The bounds are cut into squares, in each of which the ramps start afresh. So rounding does not build up,
 * nothing overflows, and the clip bears on no pixel. Ramps are for the middles of pixels, counted from the
 * cell's corner. */
typedef struct Cell {
    Point corner;
    Ramps u, v;
} Cell;

enum { MAX_CELL_SIDE = 4096 };

Cell placement_cell(const Placement *placement, Point corner);

static inline int64_t ramp_at(Ramp ramp, int32_t x, int32_t y) {
    return ramp.start + x * ramp.dx + y * ramp.dy;
}

/* The pixel that holds a position, or the nearest that there is. */
static inline int32_t pixel_holding(int64_t position, int32_t length) {
    return position < 0 ? 0 : (int32_t)min64(position >> 32, length - 1);
}

/* How much of a pixel lies between an axis's ends, up to WHOLE_WEIGHT. */
static inline int32_t ramps_cover(const Ramps *ramps, int32_t x, int32_t y) {
    int64_t inside =
        min64(ramp_at(ramps->begin, x, y), FINE / 2) + min64(ramp_at(ramps->end, x, y), FINE / 2);
    return (int32_t)((max64(inside, 0) + FINE / WHOLE_WEIGHT / 2) / (FINE / WHOLE_WEIGHT));
}

/* From `first` to just before `end`. */
typedef struct Span {
    int32_t first, end;
} Span;

/* The part of a span where start + i * step is at least `least`. */
Span span_where(Span span, int64_t start, int64_t step, int64_t least);

#endif
