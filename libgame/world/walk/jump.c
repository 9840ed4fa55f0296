#include "world/walk/jump.h"

/* A straight jump this long rests at the next tile, and a diagonal one always does, so that a short walk on
 * a vast page looks only at what is near. */
enum { LONG_JUMP = 2 * TILE_SIDE };

/* The jumps from one node. */
typedef struct Jump {
    const Jumper *jumper;
    int32_t visit;
    Vec at;
    int64_t cost;
    int32_t weight;
} Jump;

static void land(const Jump *jump, Point square, Point step) {
    Frontier *frontier = jump->jumper->frontier;
    Vec at = lattice_node(jump->jumper->lattice, square);
    int64_t cost = jump->cost + grid_length(vec_sub(at, jump->at)) * jump->weight;
    frontier_arrive(frontier, frontier_visit(frontier, at),
                    (Arrival){cost, jump->visit, (int8_t)step.x, (int8_t)step.y, true});
}

/* Counts the open nodes that a straight jump passes or lands on. False if it ends against a closed one. */
static inline bool measure_run(Lattice *lattice, const TilePlace *place, bool level, int32_t sign,
                               int32_t *steps) {
    Way way = level ? (sign > 0 ? WAY_RIGHT : WAY_LEFT) : (sign > 0 ? WAY_DOWN : WAY_UP);
    int32_t line = level ? place->bit.y : place->bit.x, bit = level ? place->bit.x : place->bit.y;
    const Tile *tile = place->tile;
    Point index = place->index;
    for (*steps = 0;;) {
        uint64_t ahead = tile->stops[way][line] & (sign > 0 ? UINT64_MAX << 1 << bit : ~(UINT64_MAX << bit));
        if (ahead) {
            int32_t stop = sign > 0 ? bits_first(ahead) : bits_last(ahead);
            bool open = level ? bits_has(tile->open[line], stop) : bits_has(tile->open[stop], line);
            *steps += (stop - bit) * sign - !open;
            return open;
        }
        *steps += sign > 0 ? TILE_SIDE - bit : bit - 1;
        if (*steps >= LONG_JUMP) return true;
        index = level ? (Point){index.x + sign, index.y} : (Point){index.x, index.y + sign};
        tile = lattice_tile(lattice, index);
        bit = sign > 0 ? 0 : TILE_SIDE + 1;
    }
}

/* The first step, from 1 on, that brings a straight jump among the goal's squares; INT32_MAX if none. */
static inline int32_t steps_to_goal(Rect goal, Point square, bool level, int32_t sign) {
    if (!level) {
        goal = (Rect){goal.y, goal.x, goal.h, goal.w};
        square = (Point){square.y, square.x};
    }
    if ((uint32_t)(square.y - goal.y) >= (uint32_t)goal.h) return INT32_MAX;
    int32_t a = (goal.x - square.x) * sign, b = (goal.x + goal.w - 1 - square.x) * sign;
    return max32(a, b) < 1 ? INT32_MAX : max32(min32(a, b), 1);
}

static inline void run(const Jump *jump, Point square, const TilePlace *place, bool level, int32_t sign) {
    const Jumper *jumper = jump->jumper;
    int32_t steps, to_goal = steps_to_goal(jumper->goal, square, level, sign);
    bool lands = measure_run(jumper->lattice, place, level, sign, &steps) || to_goal <= steps;
    if (!lands && !jumper->survey) return;

    steps = min32(steps, to_goal);
    Point step = level ? (Point){sign, 0} : (Point){0, sign};
    Point end = {square.x + steps * step.x, square.y + steps * step.y};
    if (jumper->survey)
        survey_offer_nodes(jumper->survey, lattice_node(jumper->lattice, square),
                           lattice_node(jumper->lattice, end));
    if (lands) land(jump, end, step);
}

static void run_diagonally(const Jump *jump, Point square, TilePlace place, Point step) {
    while (place_can_step(&place, step)) {
        square = (Point){square.x + step.x, square.y + step.y};
        place.bit = (Point){place.bit.x + step.x, place.bit.y + step.y};
        if (!rect_contains((Rect){1, 1, TILE_SIDE, TILE_SIDE}, place.bit) || place_is_rough(&place) ||
            rect_contains(jump->jumper->goal, square)) {
            land(jump, square, step);
            return;
        }
        run(jump, square, &place, true, step.x);
        run(jump, square, &place, false, step.y);
    }
}

/* Whether a cheapest route that came by the step `last` can need to go on by `next`. */
static bool may_follow(const TilePlace *place, Point last, Point next) {
    if (!last.x && !last.y) return true;
    if (last.x && last.y) return (!next.x || next.x == last.x) && (!next.y || next.y == last.y);
    if (next.x * last.x + next.y * last.y < 0) return false;
    Point aside = {last.x ? 0 : next.x, last.y ? 0 : next.y};
    return (!aside.x && !aside.y) || !place_is_open(place, aside.x - last.x, aside.y - last.y);
}

void jump_from(const Jumper *jumper, int32_t visit, Point square, const TilePlace *place) {
    static const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    Visit from = jumper->frontier->visits.items[visit];
    const Cells *cells = jumper->lattice->probe.cells;
    Jump jump = {jumper, visit, from.at, from.arrival.cost,
                 cells->mixed ? cells_weight(cells, square) : cells->lightest};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        Point step = steps[i];
        if (!may_follow(place, (Point){from.arrival.dx, from.arrival.dy}, step)) continue;
        if (step.x && step.y)
            run_diagonally(&jump, square, *place, step);
        else
            run(&jump, square, place, step.x != 0, step.x + step.y);
    }
}
