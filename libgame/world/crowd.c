#include "world/crowd.h"

#include "base/shapes.h"
#include "world/ground.h"
#include "world/page.h"
#include "world/separate/separate.h"
#include "world/walking.h"

enum { LOOK_AHEAD = 12, SURROUNDINGS = 32, TICKS_BETWEEN_DODGES = 10 };
enum { CORNER_SLACK = 6, PAST_A_CORNER = 2 };

static Search others_around(const Entity *object, Number margin) {
    return page_search(object->page, ROLL_CHARACTERS, object->at, object->at,
                       object->radius + margin + object->page->widest);
}

/* How much room there is between the two; negative if they overlap, or if the other is not to be avoided. */
static Number room_between(const World *world, const Entity *object, const Entity *other, Number most) {
    Number both = object->radius + other->radius;
    if (llabs(other->at.x - object->at.x) > both + most || llabs(other->at.y - object->at.y) > both + most)
        return -1;
    if (other == object || !entity_sees(world, object, other) ||
        ref_equal(ref_of(world, other), object->walk->errand.target))
        return -1;
    return vec_distance(object->at, other->at) - both;
}

/* The oldest whom a step would run into. */
static const Entity *first_in_the_way(const World *world, const Entity *object, Vec step, Number length) {
    if (!crowd_minds(object) || !object->visible) return NULL;
    const Entity *first = NULL;
    Search search = others_around(object, length);
    for (const Entity *other; (other = search_next(world, &search)) != NULL;) {
        if (room_between(world, object, other, length) < 0 || (first && first->order < other->order))
            continue;
        Vec nearest = segment_nearest(object->at, vec_add(object->at, step), other->at);
        if (vec_distance(nearest, other->at) < object->radius + other->radius) first = other;
    }
    return first;
}

static bool plan_among_others(World *world, const Entity *object, WalkMap *map, Walk *route) {
    Search search = others_around(object, number_of(SURROUNDINGS));
    bool ok = true;
    for (const Entity *other; ok && (other = search_next(world, &search)) != NULL;)
        if (room_between(world, object, other, number_of(SURROUNDINGS)) >= 0)
            ok = walk_map_add_bystander(map, other->at, other->radius);
    ok = ok && walking_plan(world, object, object->walk->goal, route);
    walk_map_clear_bystanders(map);
    return ok;
}

void crowd_dodge(World *world, Entity *object, WalkMap *map) {
    Walk *walk = object->walk, route;
    if (!object->radius || (walk->errand.dodged && world->tick < walk->errand.dodged + TICKS_BETWEEN_DODGES))
        return;
    Vec to = walk->path.items[walk->leg + 1];
    Number length =
        min64(vec_distance(object->at, to), number_of(LOOK_AHEAD) + object->speed / TICKS_A_SECOND);
    if (!first_in_the_way(world, object, vec_resized(vec_sub(to, object->at), length), length)) return;
    walk->errand.dodged = world->tick;
    if (!world_got(world, plan_among_others(world, object, map, &route))) return;
    if (route.reaches == walk->reaches &&
        vec_distance(walking_end(object, &route), walking_end(object, walk)) <= NUMBER_ONE)
        walking_reroute(object, route);
    else
        ARRAY_FREE(&route.path);
}

/* A walker that pushes straight at a wall, and only just misses the end of it, steps aside towards that. */
static bool round_corner(WalkMap *map, Walker walker, Vec from, Vec step, Vec *to) {
    Number length = vec_length(step);
    Vec ahead = vec_resized(step, walker.radius + number_of(PAST_A_CORNER));
    for (int32_t i = 2; i < 2 * CORNER_SLACK + 2; i++) {
        Vec side = i % 2 ? (Vec){step.y, -step.x} : (Vec){-step.y, step.x};
        Vec beside = vec_add(from, vec_resized(side, number_of(i / 2)));
        if (!walk_map_is_clear(map, walker, beside, vec_add(beside, ahead)) ||
            !walk_map_is_clear(map, walker, from, beside))
            continue;
        *to = length < number_of(i / 2) ? vec_add(from, side) : beside;
        return true;
    }
    return false;
}

Vec crowd_slide(const World *world, const Entity *object, WalkMap *map, Vec step) {
    Walker walker = walker_of(world, object);
    Number length = vec_length(step);
    const Entity *other = first_in_the_way(world, object, step, length);
    if (other) {
        Vec away = vec_sub(object->at, other->at), aside = vec_resized((Vec){-away.y, away.x}, length);
        if (aside.x * step.x + aside.y * step.y < 0) aside = (Vec){-aside.x, -aside.y};
        Vec to = vec_add(object->at, aside);
        if (vec_equal(walk_map_slide(map, walker, object->at, aside), to)) return to;
    }
    Vec to = walk_map_slide(map, walker, object->at, step);
    if (object->is_player && vec_distance(object->at, to) < length / 2)
        (void)round_corner(map, walker, object->at, step, &to);
    return to;
}
