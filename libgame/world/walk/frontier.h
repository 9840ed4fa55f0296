/* The state of one search: the points that it has come to, and which to go on from next. Ties are broken
 * by the order of discovery, so the same search always goes the same way. */
#ifndef WORLD_WALK_FRONTIER_H
#define WORLD_WALK_FRONTIER_H

#include "world/walk/index_map.h"
#include "world/walk/measure.h"
#include "world/walk/walk_map.h"

#define UNREACHED INT64_MAX

/* How a point was come to. */
typedef struct Arrival {
    int64_t cost; /* From the start. */
    int32_t parent;
    int8_t dx, dy; /* The last step, if that was an ordinary one between nodes; else 0, 0. */
    bool jumped;   /* Diagonally from the parent and then straight, rather than in one line. */
} Arrival;

typedef struct Visit {
    Vec at;
    Arrival arrival;
    bool closed; /* No cheaper way here will be found. */
} Visit;

typedef struct Frontier {
    Vec goal;
    int32_t lightest; /* The least weight of any ground. */
    ARRAY(Visit) visits;
    IndexMap by_place;
    ARRAY(struct Waiting) heap;
    bool failed; /* Memory ran out. */
} Frontier;

/* Exact for whole pixels; otherwise rounded down. */
static inline Number grid_length(Vec vec) {
    const int64_t diagonal_extra = 4142;
    return vec_extent(vec) + min64(abs64(vec.x), abs64(vec.y)) * diagonal_extra / NUMBER_ONE;
}

/* The index of the visit to a point of the page, which is UNREACHED if new. NONE when memory runs out. */
int32_t frontier_visit(Frontier *frontier, Vec at);

/* Keeps an arrival if it is the cheapest so far. `visit` may be NONE. */
void frontier_arrive(Frontier *frontier, int32_t visit, Arrival arrival);

/* Closes and gives the most promising visit. NONE if none is left. */
int32_t frontier_next(Frontier *frontier);

/* Adds the points from the start to a visit. False when memory runs out. */
bool frontier_trace(const Frontier *frontier, int32_t visit, Path *route);
void frontier_free(Frontier *frontier);

#endif
