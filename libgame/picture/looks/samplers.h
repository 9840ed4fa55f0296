/* The ways to draw a tile, a part of one cell, when the source is not simply moved. */
#ifndef PICTURE_LOOKS_SAMPLERS_H
#define PICTURE_LOOKS_SAMPLERS_H

#include "picture/looks/brush.h"
#include "picture/looks/placement.h"

enum {
    MAX_TURNED_SIDE = 256, /* Of a cell. */
    MAX_PATCH_SIDE = 6144,
    MAX_BOX = 32,        /* An upright pixel is the mean of at most this many of the source's, each way. */
    MAX_TURNED_BOX = 7,  /* And a turned one. */
    MAX_WEIGHTS = 16384, /* A smooth upright tile's width times its taps. */
};

/* The canvas's area is counted from the cell's corner. The patch holds all that the tile shows. */
typedef struct Tile {
    const Brush *brush;
    const Cell *cell;
    Canvas canvas;
    Patch patch;
} Tile;

/* The width of source that a smooth pixel takes the mean of, in FINE units. At one pixel that is bilinear. */
static inline int64_t box_of(const Axis *axis, bool upright) {
    double most = upright ? MAX_BOX : MAX_TURNED_BOX;
    return axis->scale >= 1 ? FINE : (int64_t)((axis->scale * most > 1 ? 1 / axis->scale : most) * FINE);
}

/* How many pixels a box can touch. */
static inline int32_t box_taps(int64_t box) {
    return (int32_t)((box + FINE - 1) / FINE) + 1;
}

/* An upright tile has no pixel that the source misses. */
void draw_scaled(const Tile *tile);
void draw_scaled_smooth(const Tile *tile, int64_t box_u, int64_t box_v);

void draw_turned(const Tile *tile);
void draw_turned_smooth(const Tile *tile, int64_t box_u, int64_t box_v);

#endif
