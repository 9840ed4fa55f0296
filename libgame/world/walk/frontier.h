/* The state of a search: the points that it has come to, and which to go on from next. The points, and the
 * jumps between them, are kept for later searches. Their indexes depend on history, so nothing is ordered by
 * them: the same arrivals in the same order always give the same route. A zeroed frontier is empty and valid.
 */
#ifndef WORLD_WALK_FRONTIER_H
#define WORLD_WALK_FRONTIER_H

#include "base/table.h"
#include "world/walk/measure.h"
#include "world/walk/walk_map.h"

#define UNREACHED INT64_MAX

/* How a point was come to. */
typedef struct Arrival {
    int64_t cost; /* From the start. */
    int32_t parent;
    int8_t dx, dy; /* The last step, if that was an ordinary one between nodes; else 0, 0. */
    bool jumped;   /* Diagonally from the parent and then straight, rather than in one line. */
    bool closed;   /* No cheaper way here will be found. */
} Arrival;

typedef struct Visit {
    Vec at;
    Arrival arrival;
    uint32_t search;       /* Whose arrival that is. */
    int32_t closed_before; /* The visit that frontier_next() gave before this one, or NONE. */
    int32_t fan;           /* The first of its fans (see jump.h), or NONE. */
} Visit;

typedef struct Frontier {
    ARRAY(Visit) visits;
    int32_t *by_place; /* A hash table of indexes plus 1, with 1 << `place_bits` slots. */
    int32_t place_bits;
    ARRAY(struct Fan) fans;
    ARRAY(struct Landing) landings;

    uint32_t search;
    Vec goal;
    int32_t lightest; /* The least weight of any ground. */
    ARRAY(struct Waiting) heap;
    int32_t last_closed;
    bool failed; /* Memory ran out. */
} Frontier;

/* Exact for whole pixels; otherwise rounded down. */
static inline Number grid_length(Vec vec) {
    const uint64_t diagonal_extra = 4142;
    return vec_extent(vec) +
           (Number)((uint64_t)min64(abs64(vec.x), abs64(vec.y)) * diagonal_extra / NUMBER_ONE);
}

void frontier_begin(Frontier *frontier, Vec start, Vec goal, int32_t lightest);

/* Frees all that is kept, if it has outgrown a page with so many cells. */
void frontier_end(Frontier *frontier, int64_t cells);

/* The index of the visit to a point of the page. NONE when memory runs out. */
int32_t frontier_visit(Frontier *frontier, Vec at);

/* A visit as this search knows it: UNREACHED, if it has not been there. */
static inline Visit *frontier_at(Frontier *frontier, int32_t index) {
    Visit *visit = &frontier->visits.items[index];
    if (visit->search != frontier->search) {
        visit->search = frontier->search;
        visit->arrival = (Arrival){.cost = UNREACHED};
    }
    return visit;
}

static inline bool frontier_is_cheaper(const Frontier *frontier, int32_t index, int64_t cost) {
    const Visit *visit = &frontier->visits.items[index];
    return (visit->search != frontier->search) | (!visit->arrival.closed & (cost < visit->arrival.cost));
}

/* The arrival is cheaper than any so far. */
void frontier_arrive(Frontier *frontier, int32_t visit, Arrival arrival);

/* Closes and gives the most promising visit. NONE if none is left. */
int32_t frontier_next(Frontier *frontier);

/* Adds the points from the start to a visit. False when memory runs out. */
bool frontier_trace(const Frontier *frontier, int32_t visit, Path *route);
void frontier_free(Frontier *frontier);

#endif
