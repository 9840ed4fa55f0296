#include "net/wire/forms/way.h"

#include "base/limits.h"
#include "base/shapes.h"
#include "world/walking.h"

enum { FACINGS = 8, LEG_COUNTS = MAX_WAY_LEGS + 1, MANNERS = MANNER_STEERED + 1 };

#define MOST_PACE (2 * number_of(MAX_COORDINATE) / PACE_UNIT)

static Vec middle_of(Point pixel) {
    return vec_add(vec_of(pixel), (Vec){NUMBER_ONE / 2, NUMBER_ONE / 2});
}

Footing way_footing(const Way *way, int64_t moment, bool diagonals) {
    Footing footing = {middle_of(way->points[0]), way->facing, way->manner != MANNER_STILL, false};
    int64_t moments = clamp64(moment - way->since * MOMENTS_A_TICK, 0, INT32_MAX);
    /* The fraction is reduced, so that the product fits. */
    Number left = way->pace * moments * (PACE_UNIT / 40) / (TICKS_A_SECOND * MOMENTS_A_TICK / 40);
    for (int32_t leg = 0; leg < way->legs; leg++) {
        Vec to = middle_of(way->points[leg + 1]), step = vec_sub(to, footing.at);
        Number length = vec_distance(footing.at, to);
        if (way->manner == MANNER_PATH && leg && length >= LEAST_LEG_TO_FACE)
            footing.facing = facing_of(step, diagonals);
        if (left < length) {
            footing.at.x += number_share(step.x, left, length);
            footing.at.y += number_share(step.y, left, length);
            return footing;
        }
        footing.at = to;
        left -= length;
    }
    footing.arrived = true;
    footing.walking &= !way->legs;
    return footing;
}

void way_put(Buffer *out, const Way *way) {
    wire_put(out, (uint64_t)(((int32_t)way->manner * LEG_COUNTS + way->legs) * FACINGS) + way->facing);
    wire_put_point(out, way->points[0]);
    if (way->legs) wire_put(out, (uint64_t)way->pace);
    for (const Point *from = way->points; from < way->points + way->legs; from++)
        wire_put_point(out, (Point){from[1].x - from->x, from[1].y - from->y});
}

static Point get_step(Intake *in, Point from) {
    Point step = wire_get_point(in), to = {from.x + step.x, from.y + step.y};
    bool near = abs(to.x) <= MAX_COORDINATE && abs(to.y) <= MAX_COORDINATE;
    return intake_need(in, near, "a way leads too far") ? to : from;
}

Way way_get(Intake *in, int64_t since) {
    int32_t head = (int32_t)wire_get(in, MANNERS * LEG_COUNTS * FACINGS - 1);
    Way way = {.since = since,
               .manner = (Manner)(head / FACINGS / LEG_COUNTS),
               .facing = (Facing)(head % FACINGS),
               .legs = head / FACINGS % LEG_COUNTS};
    way.points[0] = get_step(in, (Point){0, 0});
    if (way.legs) way.pace = (int32_t)wire_get_amount(in, MOST_PACE);
    for (int32_t i = 0; i < way.legs; i++) way.points[i + 1] = get_step(in, way.points[i]);
    return way;
}
