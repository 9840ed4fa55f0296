/* A cut-out's mask while it is painted: a picture as large as its source, which is also what shows it. */
#ifndef EDIT_IMAGE_MASK_H
#define EDIT_IMAGE_MASK_H

#include "tools/edit/image/image.h"

typedef struct Mask {
    gm_engine *engine;
    gm_handle picture; /* Paletted: 1 inside, and 0 outside. */
    Size size;
} Mask;

bool mask_create(Mask *mask, gm_engine *engine, Size size);
void mask_free(Mask *mask);

/* Adds what the engine would show of a mask's file, laid at a point. */
bool mask_add_file(Mask *mask, gm_handle file, Point at);

/* Each paints the inside, or else erases. */
bool mask_stroke(Mask *mask, Point from, Point to, int32_t width, bool inside);
bool mask_polygon(Mask *mask, const double *points, int32_t count, bool inside);

/* The pixels of `source` that no channel sets more than `tolerance` apart from the one at `start`: those
 * that are joined to it, or all. */
bool mask_flood(Mask *mask, gm_handle source, Point start, int32_t tolerance, bool joined, bool inside);

/* The least rectangle that holds all of the inside. */
Rect mask_bounds(const Mask *mask);

/* A new black and white picture of that area, or 0. */
gm_handle mask_crop(const Mask *mask, Rect area);

#endif
