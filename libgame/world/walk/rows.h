/* The columns that a segment or triangle covers in each row of cells, by additions alone. Its sides are lines
 * in fixed point, moved outwards by the padding and by all that rounding can take: so it may give a column
 * too many, but never one too few. */
#ifndef WORLD_WALK_ROWS_H
#define WORLD_WALK_ROWS_H

#include "world/walk/cells.h"
#include "world/walk/measure.h"

enum { ROWS_SHIFT = 24 };

/* A bound in this row, and what the next row adds. In 1 << ROWS_SHIFT to a cell. */
typedef struct RowBound {
    int64_t x, step;
} RowBound;

typedef struct Rows {
    Point first, last;  /* The columns and rows of the box. `first.y` is the row in hand. */
    Number top, height; /* Of the first row, with the padding. */
    Number pad, side;
} Rows;

/* The rows of cells that reach into a box, which is padded already. */
static inline Rows rows_of_cells(const Cells *cells, Box box, Number pad) {
    Point first = cells_at(cells, box.low);
    return (Rows){
        first,      cells_at(cells, box.high), first.y * cells->side - pad, cells->side + 2 * pad, pad,
        cells->side};
}

/* The same for the grid's points, whose rows have no height. */
static inline Rows rows_of_points(const Cells *cells, Box box, Number pad) {
    Vec end = cells_corner(cells, (Point){cells->columns, cells->rows});
    Number side = cells->side;
    Point first = {cells_index(cells, box.low.x + side - 1, end.x),
                   cells_index(cells, box.low.y + side - 1, end.y)};
    Point last = {cells_index(cells, box.high.x, end.x), cells_index(cells, box.high.y, end.y)};
    return (Rows){first, last, first.y * side - pad, 2 * pad, pad, side};
}

/* No bound but the box, on the left (-1) or the right (1). */
static inline RowBound rows_no_bound(const Rows *rows, int32_t way) {
    return (RowBound){(int64_t)(way < 0 ? rows->first.x : rows->last.x) << ROWS_SHIFT, 0};
}

/* The bounds on either side of the line through two points of the page, of which `top` is no lower. */
static inline void rows_bounds(const Rows *rows, Vec top, Vec bottom, RowBound *left, RowBound *right) {
    const int64_t one = INT64_C(1) << ROWS_SHIFT, flattest = 256; /* Keeps the products within 64 bits. */
    Vec along = vec_sub(bottom, top);
    if (abs64(along.x) >= along.y * flattest || rows->last.y - rows->first.y < 2) {
        *left = rows_no_bound(rows, -1);
        *right = rows_no_bound(rows, 1);
        return;
    }
    int64_t slope = along.x * one / along.y;
    int64_t middle = (top.x * one + (rows->top + rows->height / 2 - top.y) * slope) / rows->side;
    int64_t half = (rows->pad * one + (rows->height / 2 + 1) * abs64(slope)) / rows->side + one / 256;
    *left = (RowBound){middle - half, slope};
    *right = (RowBound){middle + half, slope};
}

/* Each gives the bound's column, held to another, and moves on to the next row. */
static inline int32_t row_first(RowBound *left, int32_t least) {
    int64_t x = max64(left->x, (int64_t)least << ROWS_SHIFT);
    left->x += left->step;
    return (int32_t)(x >> ROWS_SHIFT);
}

static inline int32_t row_last(RowBound *right, int32_t most) {
    int64_t x = max64(right->x, 0);
    right->x += right->step;
    return min32((int32_t)(x >> ROWS_SHIFT), most);
}

#endif
