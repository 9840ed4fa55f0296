/* The part of a page that a question is about: a box, or a segment or triangle with padding round it.
 * Buckets are read through it row by row, so that a long slanted line costs its length, not its box. */
#ifndef WORLD_WALK_REGION_H
#define WORLD_WALK_REGION_H

#include <stdlib.h>

#include "base/geometry.h"

/* Both corners are inside. */
typedef struct Box {
    Vec low, high;
} Box;

/* Both ends are inside. Empty when `high` is the lower. */
typedef struct Span {
    Number low, high;
} Span;

typedef struct RegionSide {
    Vec top, bottom;
    int64_t slope; /* x for each y, in REGION_SLOPE_ONEs. */
} RegionSide;

typedef struct Region {
    Box box;
    Number pad;
    int32_t side_count; /* With none, it is all of the box. */
    RegionSide sides[3];
} Region;

#define REGION_SLOPE_ONE (INT64_C(1) << 30)

/* A segment whose box is no thicker than this is as well served by the box. */
#define REGION_THIN (32 * NUMBER_ONE)

static inline Box box_of(Vec a, Vec b) {
    return (Box){{min64(a.x, b.x), min64(a.y, b.y)}, {max64(a.x, b.x), max64(a.y, b.y)}};
}

static inline Box box_with(Box box, Vec point) {
    return (Box){box_of(box.low, point).low, box_of(box.high, point).high};
}

static inline Box box_grown(Box box, Number by) {
    return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static inline bool box_overlaps(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline bool box_contains(Box box, Vec point) {
    return box_overlaps(box, (Box){point, point});
}

/* The point of the box that is nearest to another. */
static inline Vec box_clamp(Box box, Vec point) {
    return (Vec){clamp64(point.x, box.low.x, box.high.x), clamp64(point.y, box.low.y, box.high.y)};
}

static inline void region_of_box(Region *region, Box box) {
    region->box = box;
    region->pad = 0;
    region->side_count = 0;
}

static inline void region_add_side(Region *region, Vec a, Vec b) {
    Vec top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
    Number height = bottom.y - top.y;
    int64_t slope = height ? (bottom.x - top.x) * REGION_SLOPE_ONE / height : 0;
    region->sides[region->side_count++] = (RegionSide){top, bottom, slope};
}

/* For these two, the points lie on the page. */
static inline void region_of_segment(Region *region, Vec from, Vec to, Number pad) {
    region->pad = pad + 2; /* For the rounding of slopes. */
    region->box = box_grown(box_of(from, to), region->pad);
    region->side_count = 0;
    if (min64(llabs(to.x - from.x), llabs(to.y - from.y)) > REGION_THIN) region_add_side(region, from, to);
}

static inline void region_of_triangle(Region *region, Vec a, Vec b, Vec c, Number pad) {
    region->pad = pad + 2;
    region->box = box_grown(box_with(box_of(a, b), c), region->pad);
    region->side_count = 0;
    region_add_side(region, a, b);
    region_add_side(region, b, c);
    region_add_side(region, c, a);
}

/* Holds every x that the region has between two heights. */
static inline Span region_span(const Region *region, Number top, Number bottom) {
    if (!region->side_count) return (Span){region->box.low.x, region->box.high.x};
    Span span = {region->box.high.x + region->pad + 1, region->box.low.x - region->pad - 1};
    for (int32_t i = 0; i < region->side_count; i++) {
        const RegionSide *side = &region->sides[i];
        Number first = max64(top - region->pad, side->top.y),
               last = min64(bottom + region->pad, side->bottom.y);
        if (first > last) continue;
        Number a = side->top.x + (first - side->top.y) * side->slope / REGION_SLOPE_ONE;
        Number b = side->bottom.x - (side->bottom.y - last) * side->slope / REGION_SLOPE_ONE;
        span = (Span){min64(span.low, min64(a, b)), max64(span.high, max64(a, b))};
    }
    return (Span){span.low - region->pad, span.high + region->pad};
}

#endif
