#include "world/units/jostle.h"

#include "base/shapes.h"
#include "world/crowd.h"
#include "world/page.h"
#include "world/separate/separate.h"
#include "world/walking.h"

enum {
    QUEUE_SHARE = 8,  /* Behind another, it goes at this fraction of its speed. */
    LAST_STRIDES = 4, /* Of a leg, go straight, or it could circle the end for ever. */
    CORNER_RADII = 12,
};

static Number dot(Vec a, Vec b) {
    return (a.x * b.x + a.y * b.y) / NUMBER_ONE;
}

/* Of length 1; zero for one who is on no path. */
static Vec way_of(const Entity *object) {
    const Walk *walk = object->walk;
    if (!walk || walk->leg + 1 >= walk->path.count) return (Vec){0, 0};
    return vec_resized(vec_sub(walk->path.items[walk->leg + 1], object->at), NUMBER_ONE);
}

/* Finds all within twice the two radii, and the margin. */
static Search neighbours_of(const Entity *unit, Number margin) {
    return page_search(unit->page, ROLL_CHARACTERS, unit->at, unit->at,
                       2 * (unit->radius + unit->page->widest) + margin);
}

typedef struct Press {
    Number aside; /* To its right, in strides. */
    bool queues, felt;
} Press;

static void feel(const World *world, const Entity *unit, Vec way, const Entity *other, Number stride,
                 Press *press) {
    Vec off = vec_sub(other->at, unit->at);
    Number both = unit->radius + other->radius, range = 2 * both + stride;
    if (llabs(off.x) >= range || llabs(off.y) >= range || other == unit || !entity_sees(world, unit, other))
        return;
    Number ahead = dot(off, way), beside = dot(off, (Vec){-way.y, way.x});
    bool touches = vec_length(off) < both + stride;
    press->felt = true;
    if (llabs(beside) >= both + stride || (!touches && (ahead < 0 || ahead > range))) return;
    Vec theirs = way_of(other);
    bool along = dot(way, theirs) > 0;
    if (along ? !touches : ahead < 0 || llabs(beside) >= both) return;
    /* Both reckon this alike, so only one of them waits. */
    Number lead = dot(off, vec_add(way, theirs));
    bool follows = along && (lead ? lead > 0 : other->order < unit->order);
    press->queues |= follows && llabs(beside) < both * 7 / 8;
    bool goes_right = beside ? beside < 0 : !along || follows;
    Number strength = along ? (both + stride - vec_length(off)) * 4 * NUMBER_ONE / both : NUMBER_ONE;
    press->aside += goes_right ? strength : -strength;
}

/* A crowd rounds a corner abreast, each turning as soon as the way is open. */
static void cut_corners(const World *world, Entity *unit, WalkMap *map) {
    Walk *walk = unit->walk;
    Vec *points = walk->path.items;
    while (walk->leg + 2 < walk->path.count &&
           vec_distance(unit->at, points[walk->leg + 1]) < CORNER_RADII * unit->radius &&
           walk_map_is_clear(map, walker_of(world, unit), unit->at, points[walk->leg + 2]))
        walking_begin_leg(unit, walk->leg + 1);
}

Number jostle(const World *world, Entity *unit, WalkMap *map, Number stride) {
    if (!crowd_minds(unit) || !unit->visible || !stride) return stride;
    Walk *walk = unit->walk;
    Vec way = way_of(unit), next = walk->path.items[walk->leg + 1];
    Press press = {0};
    Search search = neighbours_of(unit, stride);
    for (const Entity *other; (other = search_next(world, &search)) != NULL;)
        feel(world, unit, way, other, stride, &press);
    if (!press.felt) return stride;

    Number aside = clamp64(press.aside, -NUMBER_ONE * 3 / 4, NUMBER_ONE * 3 / 4) * stride / NUMBER_ONE;
    Vec to = vec_add(unit->at, (Vec){-way.y * aside / NUMBER_ONE, way.x * aside / NUMBER_ONE});
    Walker walker = walker_of(world, unit);
    if (aside && vec_distance(unit->at, next) > LAST_STRIDES * stride &&
        walk_map_is_clear(map, walker, unit->at, to) && walk_map_is_clear(map, walker, to, next)) {
        unit->at = to;
        walking_begin_leg(unit, walk->leg);
    } else {
        aside = 0;
    }
    cut_corners(world, unit, map);
    return max64(press.queues ? stride / QUEUE_SHARE
                              : (Number)whole_sqrt((uint64_t)(stride * stride - aside * aside)),
                 1);
}

bool jostle_is_crowded(const World *world, const Entity *unit) {
    if (unit->links[ROLL_CHARACTERS].block == NONE) return false;
    Search search = neighbours_of(unit, 0);
    for (const Entity *other; (other = search_next(world, &search)) != NULL;)
        if (other != unit && entity_sees(world, unit, other) && !other->walk &&
            llabs(other->at.x - unit->at.x) < unit->radius + other->radius &&
            vec_distance(unit->at, other->at) < unit->radius + other->radius)
            return true;
    return false;
}
