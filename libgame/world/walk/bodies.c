#include "world/walk/bodies.h"

#include "base/limits.h"
#include "world/walk/measure.h"

/* The finest buckets are 2^19 Numbers (52 pixels) wide, and each grid's are four times the last's. */
enum { FINEST_SHIFT = 19, GRID_SHIFT = 2 };

_Static_assert((MAX_PAGE_SIDE + 2 * MAX_RADIUS) * NUMBER_ONE >>
                       (FINEST_SHIFT + GRID_SHIFT * (BODY_GRIDS - 1)) ==
                   0,
               "the coarsest buckets hold a body of any size");

static int32_t shift_of(int32_t grid) {
    return FINEST_SHIFT + GRID_SHIFT * grid;
}

static inline Point bucket_at(const Bodies *bodies, int32_t grid, Vec point) {
    Vec inside = vec_sub(box_clamp(bodies->bounds, point), bodies->bounds.low);
    return (Point){(int32_t)(inside.x >> shift_of(grid)), (int32_t)(inside.y >> shift_of(grid))};
}

static int32_t bucket_index(const Bodies *bodies, int32_t grid, Point bucket) {
    return bucket.y * bodies->grids[grid].columns + bucket.x;
}

void bodies_init(Bodies *bodies, Box page) {
    *bodies = (Bodies){.bounds = box_grown(page, number_of(MAX_RADIUS))};
    for (int32_t grid = 0; grid < BODY_GRIDS; grid++)
        bodies->grids[grid].columns = bucket_at(bodies, grid, bodies->bounds.high).x + 1;
}

void bodies_free(Bodies *bodies) {
    for (int32_t grid = 0; grid < BODY_GRIDS; grid++) free(bodies->grids[grid].buckets);
    index_map_free(&bodies->by_id);
    ARRAY_FREE(&bodies->all);
}

const Body *bodies_find(const Bodies *bodies, int32_t id) {
    int32_t index = index_map_get(&bodies->by_id, (uint64_t)id);
    return index != NONE && bodies->all.items[index].polygon.count ? &bodies->all.items[index] : NULL;
}

/* Works out the box and the bucket. False when memory runs out. */
static bool place(Bodies *bodies, Body *body) {
    if (!body->polygon.count) return true;
    body->box = box_of(body_point(body, 0), body_point(body, 0));
    for (int32_t i = 1; i < body->polygon.count; i++) body->box = box_with(body->box, body_point(body, i));
    if (vec_equal(body->box.low, body->box.high) || !box_overlaps(body->box, bodies->bounds)) return true;

    Vec size = vec_sub(box_clamp(bodies->bounds, body->box.high), box_clamp(bodies->bounds, body->box.low));
    body->grid = 0;
    while (vec_extent(size) >> shift_of(body->grid)) body->grid++;
    body->bucket = bucket_index(bodies, body->grid, bucket_at(bodies, body->grid, body->box.low));

    BodyGrid *grid = &bodies->grids[body->grid];
    if (grid->buckets) return true;
    int32_t last = bucket_index(bodies, body->grid, bucket_at(bodies, body->grid, bodies->bounds.high));
    grid->buckets = calloc((size_t)last + 1, sizeof *grid->buckets);
    return grid->buckets != NULL;
}

static void unlist(Bodies *bodies, const Body *body) {
    if (body->grid == NONE) return;
    BodyGrid *grid = &bodies->grids[body->grid];
    if (body->next) bodies->all.items[body->next - 1].previous = body->previous;
    *(body->previous ? &bodies->all.items[body->previous - 1].next : &grid->buckets[body->bucket]) =
        body->next;
    grid->count--;
    bodies->listed--;
}

static void list(Bodies *bodies, int32_t index) {
    Body *body = &bodies->all.items[index];
    if (body->grid == NONE) return;
    BodyGrid *grid = &bodies->grids[body->grid];
    body->next = grid->buckets[body->bucket];
    if (body->next) bodies->all.items[body->next - 1].previous = index + 1;
    grid->buckets[body->bucket] = index + 1;
    grid->count++;
    bodies->listed++;
}

bool bodies_set(Bodies *bodies, int32_t id, Shape polygon, Vec offset) {
    Body body = {.id = id, .polygon = polygon, .offset = offset, .grid = NONE};
    if (!place(bodies, &body)) return false;

    int32_t index = index_map_get(&bodies->by_id, (uint64_t)id);
    if (index == NONE) {
        index = bodies->all.count;
        if (!ARRAY_RESERVE(&bodies->all, (int64_t)index + 1) ||
            !index_map_add(&bodies->by_id, (uint64_t)id, index))
            return false;
        bodies->all.count++;
    } else {
        unlist(bodies, &bodies->all.items[index]);
    }
    bodies->all.items[index] = body;
    list(bodies, index);
    return true;
}

static bool visit_grid(const Bodies *bodies, int32_t grid, const Region *region, BodyVisitor *visit,
                       void *context) {
    /* A body may reach a bucket's width beyond its own. */
    Number side = INT64_C(1) << shift_of(grid);
    int32_t first_row = bucket_at(bodies, grid, region->box.low).y - 1;
    int32_t last_row = bucket_at(bodies, grid, region->box.high).y;
    for (int32_t row = max32(first_row, 0); row <= last_row; row++) {
        Number top = bodies->bounds.low.y + row * side;
        Span span = region_span(region, top, top + 2 * side);
        const int32_t *buckets = bodies->grids[grid].buckets + bucket_index(bodies, grid, (Point){0, row});
        int32_t last = bucket_at(bodies, grid, (Vec){span.high, top}).x;
        for (int32_t x = bucket_at(bodies, grid, (Vec){span.low - side, top}).x; x <= last; x++) {
            for (int32_t link = buckets[x]; link; link = bodies->all.items[link - 1].next) {
                const Body *body = &bodies->all.items[link - 1];
                if (box_overlaps(body->box, region->box) && visit(context, body)) return true;
            }
        }
    }
    return false;
}

bool bodies_visit(const Bodies *bodies, const Region *region, BodyVisitor *visit, void *context) {
    for (int32_t grid = 0; grid < BODY_GRIDS; grid++)
        if (bodies->grids[grid].count && visit_grid(bodies, grid, region, visit, context)) return true;
    return false;
}
