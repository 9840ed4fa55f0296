#include "world/walk/outline.h"

#include "world/walk/measure.h"

/* Where the tangents to a circle meet, at two unit normals no more than a right angle apart. */
static Vec mitre(Vec a, Vec b, Number radius) {
    return vec_scale(vec_add(a, b), radius, UNIT + short_dot(a, b) / UNIT);
}

/* Adds the points between two normals, halving the angle until they lie close enough to the circle. */
static void add_arc(Bend *bend, Vec first, Vec last, Number radius) {
    Vec normals[MAX_BEND_POINTS / 2 + 1];
    normals[0] = first;
    normals[1] = last;
    int32_t count = 1;
    while (count < MAX_BEND_POINTS / 2 &&
           !point_is_near(mitre(normals[0], normals[1], radius), (Vec){0, 0}, radius + OUTLINE_BULGE)) {
        for (int32_t i = count, to = 2 * count; i > 0; i--, to -= 2) {
            normals[to] = normals[i];
            normals[to - 1] = vec_unit(vec_add(normals[i - 1], normals[to]));
        }
        count *= 2;
    }
    for (int32_t i = 0; i < count; i++)
        bend->points[bend->count++] = mitre(normals[i], normals[i + 1], radius);
}

void outline_cell_bend(Number reach, Bend *bend) {
    bend->count = 0;
    add_arc(bend, (Vec){UNIT, 0}, (Vec){0, UNIT}, reach + STANDOFF);
}

/* From a body's point to the next different one, going forwards (1) or backwards (-1). */
static Vec edge_from(const Body *body, int32_t index, int32_t way) {
    Vec edge = {0, 0};
    for (int32_t i = way; vec_is_zero(edge); i += way)
        edge = vec_sub(body_point(body, index + i), body_point(body, index));
    return edge;
}

int32_t outline_outer_side(const Body *body, int32_t index) {
    return wide_sign(wide_cross(edge_from(body, index, -1), edge_from(body, index, 1))) < 0 ? -1 : 1;
}

bool outline_is_convex(const Body *body) {
    int32_t side = outline_outer_side(body, 0), tops = 0;
    for (int32_t i = 0; i < body->polygon.count; i++) {
        Vec before = body_point(body, i - 1), at = body_point(body, i), after = body_point(body, i + 1);
        if (wide_sign(wide_cross(vec_sub(before, at), vec_sub(after, at))) != side) return false;
        tops += vec_compare(at, before) < 0 && vec_compare(at, after) < 0;
    }
    return tops == 1;
}

void outline_body_bend(const Body *body, int32_t index, int32_t side, Number reach, Bend *bend) {
    Vec to_previous = edge_from(body, index, -1), to_next = edge_from(body, index, 1);
    Vec back = vec_unit(to_previous), on = vec_unit(to_next);
    Vec first = {back.y * side, -back.x * side}, last = {-on.y * side, on.x * side};
    Number radius = reach + STANDOFF;
    bool sharp = short_dot(first, last) < 0;
    bend->count = 0;

    if (wide_sign(wide_cross(to_previous, to_next)) == -side) {
        /* In a hollow both lines run their full length: a short edge may not hide the end of the other. */
        bend->points[bend->count++] = vec_scale(first, radius, UNIT);
        if (!sharp) bend->points[bend->count++] = mitre(first, last, radius);
        bend->points[bend->count++] = vec_scale(last, radius, UNIT);
    } else if (sharp) {
        Vec tip = vec_unit((Vec){-back.x - on.x, -back.y - on.y});
        add_arc(bend, first, tip, radius);
        add_arc(bend, tip, last, radius);
    } else {
        add_arc(bend, first, last, radius);
    }
}
