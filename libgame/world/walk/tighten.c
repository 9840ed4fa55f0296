#include "world/walk/tighten.h"

#include "world/walk/measure.h"
#include "world/walk/outline.h"

enum {
    MAX_SHIFTS = 4,     /* Of one knot. */
    LEAST_SHIFT = 5000, /* In Numbers. */
    /* What a change must save, in Numbers of length at the lightest weight. */
    WRAP_GAIN = 10, /* More than rounding can give. */
    SHIFT_GAIN = 500,
};

/* A point of the route. */
typedef struct Knot {
    Vec at;
    Vec corner; /* With `wraps`: what it is on the outline of. */
    bool wraps;
    int8_t shifts;
} Knot;

typedef ARRAY(Knot) Knots;

/* The route is `behind`, then the knot in hand, then `ahead` from last to first. */
typedef struct String {
    const Probe *probe;
    Knots behind, ahead;
    Vec a, b, c;    /* The knot in hand is at b, between the other two. */
    int32_t turn;   /* The sign of its turn. */
    Knots pegs;     /* What the string may catch on if b is let go. */
    Bend cell_bend; /* With no points until it is needed. */
    bool failed;
} String;

static void push(String *string, Knots *knots, Knot knot) {
    string->failed |= !ARRAY_PUSH(knots, knot);
}

static int64_t leg_cost(const String *string, Vec from, Vec to) {
    return cells_line_cost(string->probe->cells, from, to, vec_long_length(vec_sub(to, from)));
}

static int64_t cost_by(const String *string, Vec middle) {
    return leg_cost(string, string->a, middle) + leg_cost(string, middle, string->c);
}

static bool saves(const String *string, int64_t gain, Number least) {
    return gain >= least * string->probe->cells->lightest;
}

/* Positive on the side of a line that the string turns to. The points are on the page or near it. */
static int64_t inwards(const String *string, Vec from, Vec to, Vec point) {
    return short_cross(vec_sub(to, from), vec_sub(point, from)) * string->turn;
}

static bool is_in_turn(const String *string, Vec point) {
    return inwards(string, string->a, string->b, point) > 0 &&
           inwards(string, string->b, string->c, point) > 0;
}

static bool can_drop(const String *string) {
    if (!string->turn && short_dot(vec_sub(string->b, string->a), vec_sub(string->c, string->b)) >= 0)
        return true;
    if (!probe_is_clear(string->probe, string->a, string->c)) return false;
    return !string->probe->cells->mixed ||
           leg_cost(string, string->a, string->c) <= cost_by(string, string->b);
}

static void add_peg(String *string, Vec corner, Vec offset) {
    Vec a = string->a, b = string->b, c = string->c, at = vec_add(corner, offset);
    if (inwards(string, a, c, at) < 0 && short_dot(vec_sub(at, a), vec_sub(b, a)) > 0 &&
        short_dot(vec_sub(at, c), vec_sub(b, c)) > 0)
        push(string, &string->pegs, (Knot){at, corner, true, 0});
}

static void add_cell_pegs(void *context, CellCorner corner) {
    String *string = context;
    Vec at = cells_corner(string->probe->cells, corner.at);
    if (!is_in_turn(string, at)) return;
    Bend *bend = &string->cell_bend;
    if (!bend->count) outline_cell_bend(string->probe->reach, bend);
    for (int32_t i = 0; i < bend->count; i++)
        add_peg(string, at, (Vec){bend->points[i].x * corner.facing.x, bend->points[i].y * corner.facing.y});
}

static Number peg_range(const String *string) {
    return string->probe->reach + STANDOFF + OUTLINE_BULGE;
}

static bool add_body_pegs(void *context, const Body *body) {
    String *string = context;
    if (body->id == string->probe->own_body) return false;
    Box near = box_grown(box_with(box_of(string->a, string->b), string->c), peg_range(string));
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec at = body_point(body, i);
        if (!box_contains(near, at) || !is_in_turn(string, at)) continue;
        if (inwards(string, string->a, string->c, at) > 0 &&
            !point_is_near(at, string->a, peg_range(string)) &&
            !point_is_near(at, string->c, peg_range(string)) &&
            !point_is_beside(at, string->a, string->c, peg_range(string)))
            continue;
        Bend bend;
        outline_body_bend(body, i, outline_outer_side(body, i), string->probe->reach, &bend);
        for (int32_t j = 0; j < bend.count; j++) add_peg(string, at, bend.points[j]);
    }
    return false;
}

/* Whether a string from a to `end` meets one peg before another. They come in no certain order. */
static bool catches_first(const String *string, Vec end, const Knot *peg, const Knot *other) {
    int64_t side = inwards(string, other->at, end, peg->at);
    if (side) return side < 0;
    int32_t farther = vec_compare_lengths(vec_sub(peg->at, end), vec_sub(other->at, end));
    return farther ? farther > 0 : vec_compare(peg->corner, other->corner) < 0;
}

/* The last peg before `end` on the convex hull, or NULL if the string runs there straight from a. */
static const Knot *peg_before(String *string, Vec end) {
    Knots *pegs = &string->pegs;
    const Knot *best = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < pegs->count; i++) {
        if (inwards(string, string->a, end, pegs->items[i].at) >= 0) continue;
        Knot *peg = &pegs->items[kept++];
        *peg = pegs->items[i];
        if (!best || catches_first(string, end, peg, best)) best = peg;
    }
    pegs->count = kept;
    return best;
}

/* Whether the way from a to c by the knots that `ahead` has from `first` on is better than that by b. */
static bool is_improvement(const String *string, int32_t first) {
    const Knots *ahead = &string->ahead;
    int64_t gain = cost_by(string, string->b);
    for (int32_t i = first; i <= ahead->count; i++) {
        Vec from = i < ahead->count ? ahead->items[i].at : string->a, to = ahead->items[i - 1].at;
        if (!probe_is_clear(string->probe, from, to)) return false;
        gain -= leg_cost(string, from, to);
    }
    return saves(string, gain, WRAP_GAIN);
}

/* Lets go of b, so that the string catches on the corners inside its turn. */
static bool wrap(String *string) {
    const Probe *probe = string->probe;
    string->pegs.count = 0;
    cells_visit_corners_by(probe->cells, (Vec[]){string->a, string->b, string->c}, peg_range(string),
                           add_cell_pegs, string);
    if (probe_has_bodies(probe)) {
        Region region;
        region_of_triangle(&region, string->a, string->b, string->c, peg_range(string));
        probe_visit_bodies(probe, &region, add_body_pegs, string);
    }

    int32_t first = string->ahead.count;
    for (const Knot *peg = peg_before(string, string->c); peg; peg = peg_before(string, peg->at))
        push(string, &string->ahead, *peg);
    if (string->ahead.count > first && is_improvement(string, first)) return true;
    string->ahead.count = first;
    return false;
}

/* Moves b along one leg in ever smaller steps, for as long as each pays. */
static void shift_towards(String *string, Vec end, int64_t *cost) {
    Vec step = vec_scale(vec_sub(end, string->b), 1, 2);
    for (; vec_extent(step) >= LEAST_SHIFT; step = vec_scale(step, 1, 2)) {
        Vec moved = vec_add(string->b, step);
        int64_t moved_cost = cost_by(string, moved);
        if (!saves(string, *cost - moved_cost, SHIFT_GAIN) ||
            !probe_is_clear(string->probe, string->a, moved) ||
            !probe_is_clear(string->probe, moved, string->c))
            continue;
        string->b = moved;
        *cost = moved_cost;
    }
}

/* For a turn that no corner holds: one round dear ground, or at a border between two grounds. */
static bool shift(String *string, Knot knot) {
    if (knot.shifts == MAX_SHIFTS) return false;
    int64_t cost = cost_by(string, string->b);
    shift_towards(string, string->a, &cost);
    shift_towards(string, string->c, &cost);
    if (vec_equal(string->b, knot.at)) return false;
    push(string, &string->ahead, (Knot){.at = string->b, .shifts = (int8_t)(knot.shifts + 1)});
    return true;
}

/* True if what takes the knot's place, if anything, is now `ahead`. */
static bool improve(String *string, Knot knot, bool may_shift) {
    string->a = string->behind.items[string->behind.count - 1].at;
    string->b = knot.at;
    string->c = string->ahead.items[string->ahead.count - 1].at;
    string->turn = sign64(short_cross(vec_sub(string->b, string->a), vec_sub(string->c, string->b)));
    if (knot.wraps && is_in_turn(string, knot.corner)) return false;
    return can_drop(string) || wrap(string) || (may_shift && shift(string, knot));
}

/* Goes along the string, which begins and ends all `behind`, with a step back after each change. */
static void pull(String *string, bool may_shift) {
    Knots *behind = &string->behind, *ahead = &string->ahead;
    while (behind->count > 1) push(string, ahead, behind->items[--behind->count]);
    while (ahead->count && !string->failed) {
        Knot knot = ahead->items[--ahead->count];
        if (!ahead->count || !improve(string, knot, may_shift))
            push(string, behind, knot);
        else if (behind->count > 1)
            push(string, ahead, behind->items[--behind->count]);
    }
}

bool tighten(const Probe *probe, Path *route) {
    String string = {.probe = probe};
    for (int32_t i = 0; i < route->count; i++) push(&string, &string.behind, (Knot){.at = route->items[i]});
    if (!string.failed) pull(&string, false);
    if (!string.failed) pull(&string, true);
    route->count = 0;
    for (int32_t i = 0; i < string.behind.count; i++)
        string.failed |= !ARRAY_PUSH(route, string.behind.items[i].at);
    ARRAY_FREE(&string.behind);
    ARRAY_FREE(&string.ahead);
    ARRAY_FREE(&string.pegs);
    return !string.failed;
}
