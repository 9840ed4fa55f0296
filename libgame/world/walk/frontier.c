#include "world/walk/frontier.h"

/* What is kept between searches: so many visits, and one more for each few cells of the page. */
enum { LEAST_KEPT = 4096, MOST_KEPT = 1 << 18, CELLS_A_VISIT = 8, LANDINGS_A_VISIT = 8 };

/* The way that remains is added once more, shifted by this, so that of equals the nearer to the goal is
 * first. */
enum { TIE_SHIFT = 12 };

enum { FIRST_PLACE_BITS = 9 };

/* A visit may wait more than once; all but its first turn are skipped. */
typedef struct Waiting {
    int64_t estimate; /* Of the whole route through it. */
    int32_t visit;
} Waiting;

static inline void sift_up(Waiting *heap, size_t hole, Waiting waiting) {
    for (; hole && waiting.estimate < heap[(hole - 1) / 2].estimate; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = waiting;
}

static int32_t pop(Frontier *frontier) {
    Waiting *heap = frontier->heap.items;
    int32_t first = heap[0].visit;
    size_t count = (size_t)--frontier->heap.count, hole = 0;
    while (hole < count / 2) {
        size_t child = 2 * hole + 1;
        child += heap[child + 1].estimate < heap[child].estimate;
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole < count) sift_up(heap, hole, heap[count]);
    return first;
}

void frontier_begin(Frontier *frontier, Vec start, Vec goal, int32_t lightest) {
    frontier->search++;
    frontier->goal = goal;
    frontier->lightest = lightest;
    frontier->heap.count = 0;
    frontier->last_closed = NONE;
    int32_t visit = frontier_visit(frontier, start);
    if (visit != NONE) frontier_arrive(frontier, visit, (Arrival){.parent = NONE});
}

void frontier_end(Frontier *frontier, int64_t cells) {
    int64_t most = min64(LEAST_KEPT + cells / CELLS_A_VISIT, MOST_KEPT);
    if (frontier->failed || frontier->search == UINT32_MAX || frontier->visits.count > most ||
        frontier->landings.count > most * LANDINGS_A_VISIT)
        frontier_free(frontier);
}

/* The slot that holds the visit to a point, or else the one that would. */
static inline int32_t *slot_for(const Frontier *frontier, Vec at) {
    uint64_t mixed =
        (uint64_t)at.x * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)at.y * UINT64_C(0xc2b2ae3d27d4eb4f);
    size_t mask = ((size_t)1 << frontier->place_bits) - 1;
    size_t i = (size_t)((mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - frontier->place_bits));
    while (frontier->by_place[i] && !vec_equal(frontier->visits.items[frontier->by_place[i] - 1].at, at))
        i = (i + 1) & mask;
    return &frontier->by_place[i];
}

/* Keeps the table at most half full. */
static bool make_room(Frontier *frontier) {
    if (frontier->visits.count < (INT64_C(1) << frontier->place_bits) / 2) return true;
    int32_t bits = max32(frontier->place_bits + 2, FIRST_PLACE_BITS);
    int32_t *larger = bits < 32 ? calloc((size_t)1 << bits, sizeof *larger) : NULL;
    if (!larger) return false;
    free(frontier->by_place);
    frontier->by_place = larger;
    frontier->place_bits = bits;
    for (int32_t i = 0; i < frontier->visits.count; i++)
        *slot_for(frontier, frontier->visits.items[i].at) = i + 1;
    return true;
}

int32_t frontier_visit(Frontier *frontier, Vec at) {
    int32_t *slot = make_room(frontier) ? slot_for(frontier, at) : NULL;
    if (slot && !*slot && ARRAY_PUSH(&frontier->visits, (Visit){.at = at, .fan = NONE}))
        *slot = frontier->visits.count;
    if (slot && *slot) return *slot - 1;
    frontier->failed = true;
    return NONE;
}

void frontier_arrive(Frontier *frontier, int32_t visit, Arrival arrival) {
    if (!ARRAY_RESERVE(&frontier->heap, (int64_t)frontier->heap.count + 1)) {
        frontier->failed = true;
        return;
    }
    Visit *known = &frontier->visits.items[visit];
    known->search = frontier->search;
    known->arrival = arrival;
    Number remaining = grid_length(vec_sub(frontier->goal, known->at));
    sift_up(frontier->heap.items, (size_t)frontier->heap.count++,
            (Waiting){arrival.cost + remaining * frontier->lightest + (remaining >> TIE_SHIFT), visit});
}

int32_t frontier_next(Frontier *frontier) {
    while (frontier->heap.count && !frontier->failed) {
        int32_t index = pop(frontier);
        Visit *visit = &frontier->visits.items[index];
        if (visit->arrival.closed) continue;
        visit->arrival.closed = true;
        visit->closed_before = frontier->last_closed;
        frontier->last_closed = index;
        return index;
    }
    return NONE;
}

/* Where a jump turns from diagonal to straight. */
static Vec elbow(Vec from, Vec to) {
    Vec along = vec_sub(to, from);
    Number diagonal = min64(abs64(along.x), abs64(along.y));
    return (Vec){from.x + diagonal * sign64(along.x), from.y + diagonal * sign64(along.y)};
}

bool frontier_trace(const Frontier *frontier, int32_t visit, Path *route) {
    const Visit *visits = frontier->visits.items;
    int32_t first = route->count;
    for (; visit != NONE; visit = visits[visit].arrival.parent) {
        const Visit *here = &visits[visit];
        if (!ARRAY_PUSH(route, here->at)) return false;
        if (here->arrival.jumped && !ARRAY_PUSH(route, elbow(visits[here->arrival.parent].at, here->at)))
            return false;
    }
    for (int32_t last = route->count - 1; first < last; first++, last--) {
        Vec point = route->items[first];
        route->items[first] = route->items[last];
        route->items[last] = point;
    }
    return true;
}

void frontier_free(Frontier *frontier) {
    ARRAY_FREE(&frontier->visits);
    ARRAY_FREE(&frontier->heap);
    ARRAY_FREE(&frontier->fans);
    ARRAY_FREE(&frontier->landings);
    free(frontier->by_place);
    *frontier = (Frontier){0};
}
