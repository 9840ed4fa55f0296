#include "text/pango/outline.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>

#include "picture/pixel.h"

typedef struct Cell {
    int8_t dx, dy;   /* The way to the nearest ink, */
    uint8_t nearest; /* and that pixel's alpha; 0 if there is none in reach. */
    uint8_t own;
} Cell;

struct Outline {
    Size size;
    float width;
    Cell cells[]; /* With an empty one on every side. */
};

static ptrdiff_t row_start(Size size, int32_t y) {
    return (ptrdiff_t)(y + 1) * (size.w + 2) + 1;
}

/* The more of a pixel is covered, the nearer the shape's edge is. */
static float distance(int dx, int dy, uint8_t alpha) {
    return sqrtf((float)(dx * dx + dy * dy)) - (float)alpha / 255;
}

/* Takes a neighbour's nearest ink, if that is nearer than its own. */
static inline void learn(Cell *cell, Cell neighbour, int x, int y, float width) {
    if (!neighbour.nearest || cell->own == 255) return;
    int dx = neighbour.dx + x, dy = neighbour.dy + y;
    if (distance(dx, dy, neighbour.nearest) <
        (cell->nearest ? distance(cell->dx, cell->dy, cell->nearest) : width))
        *cell = (Cell){(int8_t)dx, (int8_t)dy, neighbour.nearest, cell->own};
}

/* From the row above or below, and then along the row both ways. */
static void sweep_row(Outline *outline, int32_t y, int from) {
    Cell *row = outline->cells + row_start(outline->size, y);
    const Cell *other = outline->cells + row_start(outline->size, y + from);
    for (int32_t x = 0; x < outline->size.w; x++) {
        for (int side = -1; side <= 1; side++) learn(&row[x], other[x + side], side, from, outline->width);
        learn(&row[x], row[x - 1], -1, 0, outline->width);
    }
    for (int32_t x = outline->size.w - 1; x >= 0; x--) learn(&row[x], row[x + 1], 1, 0, outline->width);
}

Outline *outline_trace(const uint32_t *pixels, Size size, double width) {
    Outline *outline = calloc(1, sizeof *outline + (size_t)row_start(size, size.h + 1) * sizeof(Cell));
    if (!outline) return NULL;
    outline->size = size;
    outline->width = (float)width;
    for (int32_t y = 0; y < size.h; y++) {
        Cell *row = outline->cells + row_start(size, y);
        for (int32_t x = 0; x < size.w; x++) row[x].nearest = row[x].own = (uint8_t)(*pixels++ >> 24);
        sweep_row(outline, y, -1);
    }
    for (int32_t y = size.h - 1; y >= 0; y--) sweep_row(outline, y, 1);
    return outline;
}

void outline_paint(const Outline *outline, uint32_t *pixels, uint32_t color) {
    color = pixel_premultiply(color);
    for (int32_t y = 0; y < outline->size.h; y++) {
        const Cell *cell = outline->cells + row_start(outline->size, y);
        for (int32_t x = 0; x < outline->size.w; x++, cell++, pixels++) {
            if (!cell->nearest) continue;
            float cover = outline->width - distance(cell->dx, cell->dy, cell->nearest);
            int32_t room = 255 - max32(cell->own, (int32_t)(*pixels >> 24));
            *pixels += pixel_scale(color, (uint32_t)(cover < 1 ? (float)room * cover : (float)room));
        }
    }
}
