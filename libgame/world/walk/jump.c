#include "world/walk/jump.h"

/* A straight jump this long rests at the next tile, and a diagonal one always does, so that a short walk on
 * a vast page looks only at what is near. */
enum { LONG_JUMP = 2 * TILE_SIDE };

typedef struct Landing {
    int32_t visit;
    int32_t length;
    int8_t dx, dy; /* The last step. */
} Landing;

typedef struct Fan {
    uint64_t checked;     /* The lattice's revision when it was last known to be true. */
    Rect crossed;         /* Holds the squares that its jumps cross. */
    int32_t first, count; /* Of its landings. */
    int32_t weight;
    int32_t next;  /* Of the same visit, or NONE. */
    int8_t dx, dy; /* The step that it follows. */
} Fan;

/* A fan in the making. */
typedef struct Jump {
    const Jumper *jumper;
    Vec at;
    Point low, high; /* Of the squares crossed so far. */
} Jump;

static void land(const Jump *jump, Point square, Point step) {
    if (jump->jumper->survey) return;
    Frontier *frontier = &jump->jumper->lattice->frontier;
    Vec at = lattice_node(jump->jumper->lattice, square);
    Landing landing = {frontier_visit(frontier, at), (int32_t)grid_length(vec_sub(at, jump->at)),
                       (int8_t)step.x, (int8_t)step.y};
    frontier->failed |= landing.visit == NONE || !ARRAY_PUSH(&frontier->landings, landing);
}

/* Counts the open nodes that a straight jump passes or lands on. False if it ends against a closed one. */
static ALWAYS_INLINE bool measure_run(Lattice *lattice, const TilePlace *place, bool level, int32_t sign,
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

static ALWAYS_INLINE void run(Jump *jump, Point square, const TilePlace *place, bool level, int32_t sign) {
    const Jumper *jumper = jump->jumper;
    int32_t steps, to_goal = steps_to_goal(jumper->goal, square, level, sign);
    bool lands = measure_run(jumper->lattice, place, level, sign, &steps) || to_goal <= steps;
    steps = min32(steps, to_goal);
    Point step = level ? (Point){sign, 0} : (Point){0, sign};
    Point end = {square.x + steps * step.x, square.y + steps * step.y};
    if (level) {
        jump->low.x = min32(jump->low.x, end.x);
        jump->high.x = max32(jump->high.x, end.x);
    } else {
        jump->low.y = min32(jump->low.y, end.y);
        jump->high.y = max32(jump->high.y, end.y);
    }
    if (jumper->survey)
        survey_offer_nodes(jumper->survey, lattice_node(jumper->lattice, square),
                           lattice_node(jumper->lattice, end));
    if (lands) land(jump, end, step);
}

static void run_diagonally(Jump *jump, Point square, TilePlace place, Point step) {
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

/* Adds the landings after all the others. */
static Fan make_fan(const Jumper *jumper, int32_t visit, Point square, const TilePlace *place) {
    static const Point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const Lattice *lattice = jumper->lattice;
    const Cells *cells = lattice->probe.cells;
    Visit from = lattice->frontier.visits.items[visit];
    Jump jump = {jumper, from.at, square, square};
    int32_t first = lattice->frontier.landings.count;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        Point step = steps[i];
        if (!may_follow(place, (Point){from.arrival.dx, from.arrival.dy}, step)) continue;
        if (step.x && step.y)
            run_diagonally(&jump, square, *place, step);
        else if (step.x)
            run(&jump, square, place, true, step.x);
        else
            run(&jump, square, place, false, step.y);
    }
    /* One square more all round holds the last step of each diagonal, and whatever ended a jump. */
    return (Fan){.checked = lattice->revision,
                 .crossed = {jump.low.x - 1, jump.low.y - 1, jump.high.x - jump.low.x + 3,
                             jump.high.y - jump.low.y + 3},
                 .first = first,
                 .count = lattice->frontier.landings.count - first,
                 .weight = cells->mixed ? cells_weight(cells, square) : cells->lightest,
                 .dx = from.arrival.dx,
                 .dy = from.arrival.dy};
}

static inline void follow(Frontier *frontier, int32_t visit, const Fan *fan) {
    int64_t so_far = frontier->visits.items[visit].arrival.cost, weight = fan->weight;
    for (int32_t i = fan->first, end = i + fan->count; i < end; i++) {
        Landing landing = frontier->landings.items[i];
        int64_t cost = so_far + landing.length * weight;
        if (frontier_is_cheaper(frontier, landing.visit, cost))
            frontier_arrive(frontier, landing.visit,
                            (Arrival){cost, visit, landing.dx, landing.dy, true, false});
    }
}

/* The one for the step by which the visit was come to, true or not. NULL if there is none. */
static inline Fan *find_fan(const Frontier *frontier, const Visit *visit) {
    for (int32_t i = visit->fan; i != NONE; i = frontier->fans.items[i].next) {
        Fan *fan = &frontier->fans.items[i];
        if (fan->dx == visit->arrival.dx && fan->dy == visit->arrival.dy) return fan;
    }
    return NULL;
}

static void keep(Frontier *frontier, Visit *visit, Fan fan) {
    Fan *outdated = find_fan(frontier, visit);
    fan.next = outdated ? outdated->next : visit->fan;
    if (outdated)
        *outdated = fan;
    else if (ARRAY_PUSH(&frontier->fans, fan))
        visit->fan = frontier->fans.count - 1;
    else
        frontier->failed = true;
}

/* Whether the fan comes by the goal or by a bystander, and so is not the same in every search. */
static inline bool is_peculiar(const Jumper *jumper, const Fan *fan) {
    Rect a = fan->crossed, b = jumper->goal;
    return (((uint32_t)(b.x + b.w - 1 - a.x) < (uint32_t)(a.w + b.w - 1)) &
            ((uint32_t)(b.y + b.h - 1 - a.y) < (uint32_t)(a.h + b.h - 1))) ||
           (jumper->lattice->bystanders && rect_overlaps(a, jumper->lattice->crowded));
}

void jump_from(const Jumper *jumper, int32_t visit, Point square, const TilePlace *place) {
    Frontier *frontier = &jumper->lattice->frontier;
    Fan fan = make_fan(jumper, visit, square, place);
    follow(frontier, visit, &fan);
    if (jumper->survey || (!fan.dx && !fan.dy) || is_peculiar(jumper, &fan))
        frontier->landings.count = fan.first;
    else
        keep(frontier, &frontier->visits.items[visit], fan);
}

static bool matters_to_survey(const Jumper *jumper, Rect squares) {
    Box box = {lattice_node(jumper->lattice, (Point){squares.x, squares.y}),
               lattice_node(jumper->lattice, (Point){squares.x + squares.w, squares.y + squares.h})};
    return survey_matters(jumper->survey, box_clamp(box, jumper->survey->target));
}

bool jump_again(const Jumper *jumper, int32_t visit) {
    Lattice *lattice = jumper->lattice;
    Fan *fan = find_fan(&lattice->frontier, &lattice->frontier.visits.items[visit]);
    if (!fan || is_peculiar(jumper, fan)) return false;
    if (fan->checked != lattice->revision) {
        if (lattice_has_changed(lattice, fan->crossed, fan->checked)) return false;
        fan->checked = lattice->revision;
    }
    if (jumper->survey) return !matters_to_survey(jumper, fan->crossed);
    follow(&lattice->frontier, visit, fan);
    return true;
}
