/* A page's walk cells: their grounds, which of them block, and what it costs to cross them. A point
 * belongs to the cell that its rounded-down coordinates give. Beyond the page no cell blocks.
 *
 * All memory is taken at the start, zeroed and untouched, so a flat page uses none of it. */
#ifndef WORLD_WALK_CELLS_H
#define WORLD_WALK_CELLS_H

#include <stddef.h>

#include "world/walk/bits.h"
#include "world/walk/region.h"

enum { GROUND_KINDS = UINT8_MAX + 1 };

typedef struct Cells {
    Box page;    /* Where a walker's centre may be. */
    Number side; /* Of a cell. */
    int32_t columns, rows;
    uint8_t *grounds;
    uint64_t *blocked; /* A bit a cell, `stride` words a row. */
    uint64_t *jutting; /* The same, for each cell's top left point: whether it is a CellCorner. */
    int32_t stride;
    int64_t counts[GROUND_KINDS];
    int32_t weights[GROUND_KINDS]; /* Costs in thousandths, so that the dearest path fits 64 bits. */

    /* Of the grounds that are present: */
    int32_t lightest; /* The least weight but 0. */
    bool mixed;       /* Whether there is another. */
    bool any_blocked;
} Cells;

/* A corner of the blocking cells that juts out. `facing` is 1 or -1 each way, and points off its cell. */
typedef struct CellCorner {
    Point at, facing;
} CellCorner;

typedef void CellCornerVisitor(void *context, CellCorner corner);

/* False when memory runs out; cells_free() is needed either way. */
bool cells_init(Cells *cells, Size page, int32_t side, const uint8_t *grounds);
void cells_free(Cells *cells);

/* These two tell whether anything changed. `area` lies within the cells. */
bool cells_set_cost(Cells *cells, uint8_t ground, Number cost);
bool cells_fill(Cells *cells, Rect area, uint8_t ground);

/* The column or row of a coordinate, which is first held to the page. `last` is the page's there. */
static inline int32_t cells_index(const Cells *cells, Number coordinate, Number last) {
    return (int32_t)((uint32_t)clamp64(coordinate, 0, last) / (uint32_t)cells->side);
}

static inline Point cells_at(const Cells *cells, Vec point) {
    return (Point){cells_index(cells, point.x, cells->page.high.x),
                   cells_index(cells, point.y, cells->page.high.y)};
}

static inline Vec cells_corner(const Cells *cells, Point cell) {
    return (Vec){cell.x * cells->side, cell.y * cells->side};
}

static inline int32_t cells_weight(const Cells *cells, Point cell) {
    return cells->weights[cells->grounds[(size_t)cell.y * (size_t)cells->columns + (size_t)cell.x]];
}

/* Up to 64 bits of `blocked` or `jutting`, from one that is on the page to the column `last`. */
static inline uint64_t cells_span(const Cells *cells, const uint64_t *bits, Point first, int32_t last) {
    const uint64_t *words = bits + (size_t)first.y * (size_t)cells->stride + (uint32_t)first.x / WORD_BITS;
    uint32_t bit = (uint32_t)first.x % WORD_BITS;
    uint64_t all = words[0] >> bit | words[1] << 1 << (WORD_BITS - 1 - bit);
    return all & UINT64_MAX >> max32(WORD_BITS - 1 - (last - first.x), 0);
}

/* Which of the 64 cells from `column` on block. The column and the row may be any. */
static inline uint64_t cells_blocked(const Cells *cells, int32_t column, int32_t row) {
    if (row < 0 || row >= cells->rows || column <= -WORD_BITS || column >= cells->columns) return 0;
    const uint64_t *words = cells->blocked + (size_t)row * (size_t)cells->stride;
    if (column < 0) return words[0] << -column;
    int32_t word = column / WORD_BITS, bit = column % WORD_BITS;
    return words[word] >> bit | words[word + 1] << 1 << (WORD_BITS - 1 - bit);
}

/* Which of the 64 grid points from `first` on are corners that face that way. */
uint64_t cells_corners(const Cells *cells, Point first, Point facing);

/* These visit the corners in a box, or within `pad` of a triangle on the page, and perhaps some near it. */
void cells_visit_corners(const Cells *cells, Box box, CellCornerVisitor *visit, void *context);
void cells_visit_corners_by(const Cells *cells, const Vec triangle[3], Number pad, CellCornerVisitor *visit,
                            void *context);

/* `length` times the mean weight along a line on the page. Never less than at the lightest weight. */
int64_t cells_line_cost(const Cells *cells, Vec from, Vec to, Number length);

#endif
