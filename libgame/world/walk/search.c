#include "world/walk/search.h"

#include "world/walk/jump.h"

typedef struct Search {
    const Probe *probe;
    Frontier *frontier;
    Jumper jumper;
} Search;

/* Tries the straight line from a visit to a point. `step` is for Arrival. */
static void try_line(Search *search, int32_t from, Vec to, Point step, bool needs_test) {
    Frontier *frontier = search->frontier;
    int32_t index = frontier_visit(frontier, to);
    if (index == NONE) return;
    Visit *next = frontier_at(frontier, index);
    if (next->arrival.closed) return;
    const Visit *here = &frontier->visits.items[from];

    /* Rounding up, where there is rounding, keeps the estimate consistent. */
    Number length = grid_length(vec_sub(to, here->at)) + (!step.x && !step.y);
    if (here->arrival.cost + length * frontier->lightest >= next->arrival.cost) return;
    int64_t cost = here->arrival.cost + cells_line_cost(search->probe->cells, here->at, to, length);
    if (cost >= next->arrival.cost) return;

    if (!needs_test || probe_is_clear(search->probe, here->at, to))
        frontier_arrive(frontier, index, (Arrival){cost, from, (int8_t)step.x, (int8_t)step.y, false, false});
    else if (next->arrival.cost == UNREACHED && !probe_stands(search->probe, to))
        next->arrival.closed = true;
}

/* Goes on to the nodes and posts of the nine squares round a visit. `node` is its place if it is a node. */
static void step_from(Search *search, int32_t visit, Point square, const TilePlace *node) {
    Lattice *lattice = search->jumper.lattice;
    bool cramped = !node || place_is_cramped(node);
    for (int32_t i = 0; i < 9; i++) {
        Point step = {i % 3 - 1, i / 3 - 1}, next = {square.x + step.x, square.y + step.y};
        bool ordinary = node && place_can_step(node, step);
        if (ordinary) try_line(search, visit, lattice_node(lattice, next), step, cramped);
        if (!cramped) continue;

        TilePlace place = lattice_place(lattice, next);
        if (!ordinary && place_is_open(&place, 0, 0))
            try_line(search, visit, lattice_node(lattice, next), (Point){0, 0}, true);
        const Post *posts = NULL;
        for (int32_t j = 0, count = place_posts(&place, &posts); j < count; j++)
            try_line(search, visit, posts[j].at, (Point){0, 0}, true);
    }
}

static void expand(Search *search, int32_t visit) {
    if (jump_again(&search->jumper, visit)) return;
    Lattice *lattice = search->jumper.lattice;
    Vec at = search->frontier->visits.items[visit].at;
    Point square = lattice_square(lattice, at);
    TilePlace place = lattice_place(lattice, square);
    bool is_node = vec_equal(at, lattice_node(lattice, square)) && place_is_open(&place, 0, 0);

    if (is_node && !place_is_rough(&place))
        jump_from(&search->jumper, visit, square, &place);
    else if (!search->jumper.survey)
        step_from(search, visit, square, is_node ? &place : NULL);
    if (!search->jumper.survey && rect_contains(search->jumper.goal, square))
        try_line(search, visit, search->frontier->goal, (Point){0, 0}, true);
}

/* Makes the jumps near the target again, to learn what they passed over: searches that succeed do not pay for
 * that. */
static void offer_reached(Search *search, Survey *survey) {
    const Visit *visits = search->frontier->visits.items;
    int32_t last = search->frontier->last_closed;
    for (int32_t i = last; i != NONE; i = visits[i].closed_before) survey_offer(survey, visits[i].at);
    search->jumper.survey = survey;
    for (int32_t i = last; i != NONE; i = visits[i].closed_before) expand(search, i);
}

WalkResult search_route(Lattice *lattice, const Probe *probe, Vec start, Vec goal, Survey *reachable,
                        Path *route) {
    Point square = lattice_square(lattice, goal);
    Frontier *frontier = &lattice->frontier;
    Search search = {probe, frontier, {lattice, {square.x - 1, square.y - 1, 3, 3}, NULL}};
    frontier_begin(frontier, start, goal, probe->cells->lightest);
    int32_t last = frontier_visit(frontier, goal), visit = frontier_next(frontier);
    for (; visit != NONE && visit != last; visit = frontier_next(frontier)) expand(&search, visit);

    WalkResult result = WALK_NO_WAY;
    frontier->failed |= lattice->failed; /* Or jumps at a tile that was given as solid would be kept. */
    if (frontier->failed)
        result = WALK_NO_MEMORY;
    else if (visit != NONE)
        result = frontier_trace(frontier, visit, route) ? WALK_REACHED : WALK_NO_MEMORY;
    else if (reachable)
        offer_reached(&search, reachable);
    frontier_end(frontier, (int64_t)probe->cells->columns * probe->cells->rows);
    return result;
}
