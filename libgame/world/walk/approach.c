#include "world/walk/approach.h"

#include "world/walk/measure.h"

/* Up to a wall, along it, and along the next. */
enum { SLIDE_MOVES = 3 };

/* The choice of one move. */
typedef struct Move {
    const Probe *probe;
    Vec from, target;
    Number stride;
    Vec best;
} Move;

/* How far along a line the walker can go, given that it cannot go all the way. */
static Vec advance(const Probe *probe, Vec from, Vec line) {
    Number extent = vec_extent(line), clear = 0, blocked = extent;
    /* The first try is short, because a walker that pushes at a wall is mostly there already. */
    for (Number next = ROUNDING; next > clear && next < blocked; next = (clear + blocked) / 2) {
        if (probe_is_clear(probe, from, vec_add(from, vec_scale(line, next, extent))))
            clear = next;
        else
            blocked = next;
    }
    return clear ? vec_add(from, vec_scale(line, clear, extent)) : from;
}

/* Contacts come in no certain order, so ties go by place. */
static void consider(Move *move, Vec end) {
    int32_t order = vec_compare_lengths(vec_sub(end, move->target), vec_sub(move->best, move->target));
    if (order < 0 || (!order && !vec_equal(move->best, move->from) && vec_compare(end, move->best) < 0))
        move->best = end;
}

/* Considers going all the way along a line. False if that is not clear. */
static bool try_whole(Move *move, Vec line) {
    Vec end = vec_add(move->from, line);
    if (!probe_is_clear(move->probe, move->from, end)) return false;
    consider(move, end);
    return true;
}

static void try_along(void *context, Vec normal) {
    Move *move = context;
    Vec wanted = vec_sub(move->target, move->from), tangent = {-normal.y, normal.x};
    Number distance = clamp64(short_dot(wanted, tangent) / UNIT, -move->stride, move->stride);
    if (short_dot(wanted, normal) >= 0 || abs64(distance) <= ROUNDING) return;
    Vec line = vec_scale(tangent, distance, UNIT);
    if (try_whole(move, line)) return;

    /* Rounding may have turned the line into what it runs along. */
    line = vec_add(line, vec_scale(normal, INT64_C(2) * ROUNDING, UNIT));
    if (!try_whole(move, line)) consider(move, advance(move->probe, move->from, line));
}

static Vec best_move(const Probe *probe, Vec from, Vec target, Number stride) {
    Move move = {probe, from, target, stride, from};
    Vec line = vec_limit(vec_sub(target, from), stride);
    if (try_whole(&move, line)) return move.best;
    consider(&move, advance(probe, from, line));
    probe_visit_contacts(probe, from, try_along, &move);
    return move.best;
}

void approach(const Probe *probe, Vec from, Vec target, Number stride, int32_t moves, Trail *trail) {
    /* A walker of radius 0 needs its margin to get past the corners of the cells along a wall. */
    Probe disc = *probe;
    disc.is_point = false;
    trail->points[0] = from;
    for (trail->count = 1; trail->count <= moves && !vec_equal(from, target); trail->count++) {
        Vec next = best_move(&disc, from, target, stride);
        if (vec_equal(next, from)) return;
        trail->points[trail->count] = from = next;
    }
}

Vec approach_slide(const Probe *probe, Vec from, Vec step) {
    Trail trail;
    approach(probe, from, vec_add(from, step), vec_long_length(step) + 1, SLIDE_MOVES, &trail);
    for (int32_t i = trail.count - 1; i > 0; i--) {
        Vec end = trail.points[i];
        if (vec_compare_lengths(vec_sub(end, from), step) <= 0 && probe_is_clear(probe, from, end))
            return end;
    }
    return from;
}
