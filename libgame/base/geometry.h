/* Points and rectangles. Point, Size and Rect are whole pixels; Vec is pixels as Numbers. y grows down. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include "base/number.h"

typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Size {
    int32_t w, h;
} Size;

/* Empty when either side is 0 or less. */
typedef struct Rect {
    int32_t x, y, w, h;
} Rect;

typedef struct Vec {
    Number x, y;
} Vec;

/* A polygon or a polyline. It does not own its points. */
typedef struct Shape {
    const Vec *points;
    int32_t count;
} Shape;

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high) {
    return max32(low, min32(value, high));
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return max64(low, min64(value, high));
}

static inline bool size_equal(Size a, Size b) {
    return a.w == b.w && a.h == b.h;
}

static inline Rect rect_at(Point corner, Size size) {
    return (Rect){corner.x, corner.y, size.w, size.h};
}

static inline Rect rect_of_size(Size size) {
    return (Rect){0, 0, size.w, size.h};
}

static inline Rect rect_moved(Rect rect, int32_t dx, int32_t dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline Rect rect_grown(Rect rect, int32_t by) {
    return (Rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline Rect rect_intersect(Rect a, Rect b) {
    int32_t x = max32(a.x, b.x), y = max32(a.y, b.y);
    return (Rect){x, y, min32(a.x + a.w, b.x + b.w) - x, min32(a.y + a.h, b.y + b.h) - y};
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return !rect_is_empty(rect_intersect(a, b));
}

static inline bool rect_covers(Rect outer, Rect inner) {
    return rect_equal(rect_intersect(outer, inner), inner);
}

static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a)) return b;
    if (rect_is_empty(b)) return a;
    int32_t x = min32(a.x, b.x), y = min32(a.y, b.y);
    return (Rect){x, y, max32(a.x + a.w, b.x + b.w) - x, max32(a.y + a.h, b.y + b.h) - y};
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}

/* The columns and rows of the cells, each `side` pixels square, that a non-empty rectangle touches. */
static inline Rect rect_cells(Rect rect, int32_t side) {
    int32_t x = (int32_t)floor_div(rect.x, side), y = (int32_t)floor_div(rect.y, side);
    return (Rect){x, y, (int32_t)floor_div(rect.x + rect.w - 1, side) - x + 1,
                  (int32_t)floor_div(rect.y + rect.h - 1, side) - y + 1};
}

static inline Rect rect_scaled(Rect rect, int32_t factor) {
    return (Rect){rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor};
}

/* Cuts a rectangle at the seams of a plane that repeats every `period`, and gives how many pieces there are.
 * It is no larger than the period, and does not reach above or to the left of zero. */
static inline int32_t rect_split(Rect rect, Size period, Rect pieces[4]) {
    int32_t w = min32(rect.w, period.w - rect.x % period.w), h = min32(rect.h, period.h - rect.y % period.h);
    int32_t count = 0;
    pieces[count++] = (Rect){rect.x, rect.y, w, h};
    if (w < rect.w) pieces[count++] = (Rect){rect.x + w, rect.y, rect.w - w, h};
    if (h < rect.h) pieces[count++] = (Rect){rect.x, rect.y + h, w, rect.h - h};
    if (w < rect.w && h < rect.h) pieces[count++] = (Rect){rect.x + w, rect.y + h, rect.w - w, rect.h - h};
    return count;
}

static inline Vec vec_of(Point point) {
    return (Vec){number_of(point.x), number_of(point.y)};
}

/* The pixel that holds a position. */
static inline Point vec_pixel(Vec vec) {
    return (Point){(int32_t)number_floor(vec.x), (int32_t)number_floor(vec.y)};
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline bool vec_equal(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(Vec vec) {
    return !vec.x && !vec.y;
}

/* Rounded down. Each part is under 200,000 pixels. */
static inline Number vec_length(Vec vec) {
    return (Number)whole_sqrt((uint64_t)(vec.x * vec.x) + (uint64_t)(vec.y * vec.y));
}

#endif
