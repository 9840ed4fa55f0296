#include "world/walk/frontier.h"

/* A visit may wait more than once; all but its first turn are skipped. */
typedef struct Waiting {
    int64_t estimate; /* Of the whole route through it. */
    int32_t remaining;
    int32_t visit;
} Waiting;

static bool goes_before(const Waiting *a, const Waiting *b) {
    if (a->estimate != b->estimate) return a->estimate < b->estimate;
    return a->remaining != b->remaining ? a->remaining < b->remaining : a->visit < b->visit;
}

static void sift_up(Waiting *heap, int32_t hole, Waiting waiting) {
    for (; hole && goes_before(&waiting, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = waiting;
}

static int32_t pop(Frontier *frontier) {
    Waiting *heap = frontier->heap.items;
    int32_t first = heap[0].visit, count = --frontier->heap.count, hole = 0;
    while (hole < count / 2) {
        int32_t child = 2 * hole + 1;
        child += goes_before(&heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    if (hole < count) sift_up(heap, hole, heap[count]);
    return first;
}

int32_t frontier_visit(Frontier *frontier, Vec at) {
    uint64_t key = (uint64_t)at.y << 32 | (uint64_t)at.x;
    int32_t visit = index_map_get(&frontier->by_place, key);
    if (visit != NONE) return visit;
    visit = frontier->visits.count;
    if (ARRAY_PUSH(&frontier->visits, (Visit){.at = at, .arrival.cost = UNREACHED}) &&
        index_map_add(&frontier->by_place, key, visit))
        return visit;
    frontier->failed = true;
    return NONE;
}

void frontier_arrive(Frontier *frontier, int32_t visit, Arrival arrival) {
    if (visit == NONE) return;
    Visit *known = &frontier->visits.items[visit];
    if (known->closed || arrival.cost >= known->arrival.cost) return;
    if (!ARRAY_RESERVE(&frontier->heap, (int64_t)frontier->heap.count + 1)) {
        frontier->failed = true;
        return;
    }
    known->arrival = arrival;
    Number remaining = grid_length(vec_sub(frontier->goal, known->at));
    sift_up(frontier->heap.items, frontier->heap.count++,
            (Waiting){arrival.cost + remaining * frontier->lightest, (int32_t)remaining, visit});
}

int32_t frontier_next(Frontier *frontier) {
    while (frontier->heap.count && !frontier->failed) {
        int32_t visit = pop(frontier);
        if (frontier->visits.items[visit].closed) continue;
        frontier->visits.items[visit].closed = true;
        return visit;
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
    index_map_free(&frontier->by_place);
}
