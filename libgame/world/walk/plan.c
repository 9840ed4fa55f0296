#include "world/walk/plan.h"

#include <string.h>

#include "world/walk/measure.h"
#include "world/walk/search.h"
#include "world/walk/spur.h"
#include "world/walk/tighten.h"

/* Whether one straight line is clear and as cheap as any path could be. */
static bool is_straight(const Probe *probe, Vec start, Vec goal) {
    return probe_is_clear(probe, start, goal) &&
           cells_line_cost(probe->cells, start, goal, NUMBER_ONE) == NUMBER_ONE * probe->cells->lightest;
}

WalkResult plan_step_clear(Lattice *lattice, const Probe *probe, Vec from, bool settle, Vec *footing) {
    WalkResult result = nearest_in_sight(lattice, probe, from, footing);
    return result == WALK_NO_WAY && settle ? nearest_footing(lattice, probe, from, from, footing) : result;
}

static WalkResult join(Lattice *lattice, const Probe *probe, Vec start, Vec goal, Survey *reachable,
                       Path *path) {
    if (!is_straight(probe, start, goal)) return search_route(lattice, probe, start, goal, reachable, path);
    return ARRAY_PUSH(path, start) && ARRAY_PUSH(path, goal) ? WALK_REACHED : WALK_NO_MEMORY;
}

static bool add_trail(Path *path, const Trail *trail, bool backwards) {
    for (int32_t i = 0; i < trail->count; i++)
        if (!ARRAY_PUSH(path, trail->points[backwards ? trail->count - 1 - i : i])) return false;
    return true;
}

/* Makes the path anew: out along one trail, and in along another. */
static WalkResult join_by(Lattice *lattice, const Probe *probe, const Trail *out, const Trail *in,
                          Survey *reachable, Path *path) {
    path->count = 0;
    if (!add_trail(path, out, false)) return WALK_NO_MEMORY;
    WalkResult result = join(lattice, probe, trail_end(out), trail_end(in), reachable, path);
    return result == WALK_REACHED && !add_trail(path, in, true) ? WALK_NO_MEMORY : result;
}

/* Makes the path anew. A spur may lead the long way round, so spurs are only the second try. */
static WalkResult join_anywhere(Lattice *lattice, const Probe *probe, Vec start, Vec goal, Survey *reachable,
                                Path *path) {
    path->count = 0;
    WalkResult result = join(lattice, probe, start, goal, reachable, path);
    if (result != WALK_NO_WAY) return result;

    Trail out, in;
    spur_find(lattice, probe, start, &out);
    spur_find(lattice, probe, goal, &in);
    if (out.count > 1) result = join_by(lattice, probe, &out, &(Trail){1, {goal}}, reachable, path);
    if (in.count > 1 && result == WALK_NO_WAY) result = join_by(lattice, probe, &out, &in, NULL, path);
    return result;
}

/* Goes as far along the best trail from a reachable point as a search can. The trail itself may have slipped
 * through a gap too tight for any search, and a walker that followed it would find no way back. */
static WalkResult join_nearest(Lattice *lattice, Survey *reachable, Vec start, Path *path) {
    Trail trail;
    WalkResult result = survey_choose(reachable, start, &trail);
    if (result != WALK_NEAREST) return result;
    for (result = WALK_NO_WAY; result == WALK_NO_WAY && trail.count; trail.count--)
        result = join_anywhere(lattice, reachable->probe, start, trail_end(&trail), NULL, path);
    return result;
}

/* WALK_REACHED if there is a route, wherever it ends. */
static WalkResult find_route(Lattice *lattice, const Probe *probe, Vec start, Vec goal, bool settle,
                             Path *path) {
    Vec end = goal;
    if (!probe_stands(probe, goal)) {
        WalkResult found = settle ? nearest_footing(lattice, probe, goal, start, &end) : WALK_NO_WAY;
        if (found != WALK_NEAREST) return found;
    }
    Survey reachable;
    survey_init(&reachable, probe, goal);
    WalkResult result = join_anywhere(lattice, probe, start, end, settle ? &reachable : NULL, path);
    if (result == WALK_NO_WAY && settle) result = join_nearest(lattice, &reachable, start, path);
    survey_free(&reachable);
    return result;
}

/* Puts a start where the walker cannot stand before a path from where it can. */
static bool lead_in(const Probe *probe, Vec start, Path *path) {
    /* One that is off its line only by rounding needs no step of its own, which would turn it round. */
    Probe lenient = probe_lenient(probe);
    bool needs_step =
        !vec_equal(path->items[0], path->items[1]) && !probe_is_clear(&lenient, start, path->items[1]);
    if (needs_step) {
        if (!ARRAY_RESERVE(path, (int64_t)path->count + 1)) return false;
        memmove(path->items + 1, path->items, (size_t)path->count++ * sizeof *path->items);
    }
    path->items[0] = start;
    return true;
}

WalkResult plan_walk(Lattice *lattice, const Probe *probe, Vec start, Vec goal, bool settle, Path *path) {
    Vec footing = start;
    if (!probe_stands(probe, start)) {
        WalkResult found = plan_step_clear(lattice, probe, start, settle, &footing);
        if (found != WALK_NEAREST) return found;
    }
    WalkResult result = find_route(lattice, probe, footing, goal, settle, path);
    if (result != WALK_REACHED) return result;
    if (!tighten(probe, path) || (!vec_equal(footing, start) && !lead_in(probe, start, path)))
        return WALK_NO_MEMORY;
    return vec_equal(path->items[path->count - 1], goal) ? WALK_REACHED : WALK_NEAREST;
}
