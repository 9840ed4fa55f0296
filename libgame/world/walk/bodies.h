/* The bodies on a page, found by place. Each is listed in one bucket: the one that holds its top left, in
 * the finest of several grids whose buckets are as large as it is. So a move costs the same at any size.
 *
 * The order of a visit depends on history, so nothing may depend on that order. */
#ifndef WORLD_WALK_BODIES_H
#define WORLD_WALK_BODIES_H

#include "base/array.h"
#include "world/walk/index_map.h"
#include "world/walk/region.h"

enum { BODY_GRIDS = 7 };

typedef struct Body {
    int32_t id;
    Shape polygon; /* With no points while the id has no body. */
    Vec offset;
    Box box;
    int32_t grid, bucket;   /* `grid` is NONE for one that can be in nobody's way. */
    int32_t previous, next; /* In the bucket: an index plus 1, or 0. */
} Body;

typedef struct BodyGrid {
    int32_t *buckets; /* The first body's index plus 1, or 0. NULL until it is needed. */
    int32_t columns;
    int32_t count;
} BodyGrid;

typedef struct Bodies {
    Box bounds; /* Only what reaches into this matters. */
    ARRAY(Body) all;
    IndexMap by_id;
    BodyGrid grids[BODY_GRIDS];
    int32_t listed; /* In all the grids. */
} Bodies;

/* True ends the visit. */
typedef bool BodyVisitor(void *context, const Body *body);

void bodies_init(Bodies *bodies, Box page);
void bodies_free(Bodies *bodies);

/* NULL if the id has no body. Good until the next change. */
const Body *bodies_find(const Bodies *bodies, int32_t id);

/* False, with nothing changed, when memory runs out. A polygon with no points removes, and cannot fail
 * for an id that has a body. */
bool bodies_set(Bodies *bodies, int32_t id, Shape polygon, Vec offset);

/* Visits the bodies whose boxes reach into a region, and perhaps some near it. True if the visitor was. */
bool bodies_visit(const Bodies *bodies, const Region *region, BodyVisitor *visit, void *context);

/* `index` may be up to one round before the first point or past the last. */
static inline Vec body_point(const Body *body, int32_t index) {
    int32_t count = body->polygon.count;
    if (index < 0) index += count;
    return vec_add(body->polygon.points[index < count ? index : index - count], body->offset);
}

#endif
