#include "world/walking.h"

#include "base/shapes.h"
#include "world/combat.h"
#include "world/crowd.h"
#include "world/errands.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/journal.h"
#include "world/looks.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/separate/bodies.h"
#include "world/units/jostle.h"

static Vec share_of(Vec vec, Number part, Number whole) {
    return (Vec){number_share(vec.x, part, whole), number_share(vec.y, part, whole)};
}

/* Its page's, with the bodies that block only some. NULL when memory runs out. */
static WalkMap *map_for(World *world, const Entity *object) {
    WalkMap *map = page_walk_map(world, object->page);
    return !map || !world->separating || bodies_apart_lay(world, object, map) ? map : NULL;
}

void walk_free(Walk *walk) {
    if (walk) ARRAY_FREE(&walk->path);
    free(walk);
}

static void break_off(World *world, const Walk *walk) {
    Run *run = run_of(world, walk->errand.run);
    if (run && run->wait == WAIT_WALK) run_wake(run, OUTCOME_BROKEN);
}

void walking_stop(World *world, Entity *object) {
    if (!object->walk) return;
    break_off(world, object->walk);
    walk_free(object->walk);
    object->walk = NULL;
    journal_note(world, object);
    pose_update(world, object);
}

void walking_doubt(Entity *object) {
    if (!object->walk) return;
    object->walk->revision = UINT64_MAX;
    object->walk->sure = 0;
}

void walking_begin_leg(Entity *object, int32_t leg) {
    Walk *walk = object->walk;
    walk->path.items[leg] = object->at;
    walk->leg = leg;
    walk->along = 0;
    walk->sure = 0;
}

/* One walk gives way to the next without breaking stride. */
void walking_reroute(Entity *object, Walk route) {
    route.carry = object->walk->carry;
    route.errand = object->walk->errand;
    ARRAY_FREE(&object->walk->path);
    *object->walk = route;
}

bool walking_begin(World *world, Entity *object, Walk route, Errand errand) {
    if (!object->walk) object->walk = calloc(1, sizeof *object->walk);
    if (!object->walk) {
        ARRAY_FREE(&route.path);
        return false;
    }
    break_off(world, object->walk);
    combat_break_off(world, object);
    walking_reroute(object, route);
    errand.cause = errand.idle ? 0 : world->cause;
    errand.aimed = world->tick;
    object->walk->errand = errand;
    journal_note(world, object);
    pose_update(world, object);
    motion_wake(world, object);
    return true;
}

bool walking_plan(World *world, const Entity *object, Vec goal, Walk *route) {
    WalkMap *map = map_for(world, object);
    *route = (Walk){.goal = goal, .revision = page_walk_revision(object->page)};
    if (!map) return false;
    WalkResult result = walk_map_find(map, walker_of(world, object), object->at, goal, true, &route->path);
    route->reaches = result == WALK_REACHED;
    if (result == WALK_NO_WAY || result == WALK_NO_MEMORY) ARRAY_FREE(&route->path);
    return result != WALK_NO_MEMORY;
}

Vec walking_end(const Entity *object, const Walk *route) {
    return route->path.count ? route->path.items[route->path.count - 1] : object->at;
}

bool walking_start(World *world, Entity *object, Vec goal, Errand errand) {
    Walk route;
    return walking_plan(world, object, goal, &route) && walking_begin(world, object, route, errand);
}

bool walking_steer(World *world, Entity *object, Vec heading) {
    if (vec_is_zero(heading)) {
        walking_stop(world, object);
        return true;
    }
    if (!walking_begin(world, object, (Walk){.heading = heading}, (Errand){0})) return false;
    pose_turn(world, object, heading);
    return true;
}

bool walking_shove(World *world, Entity *object, Vec step) {
    WalkMap *map = map_for(world, object);
    if (!map) return false;
    Vec to = position_clamp(walk_map_slide(map, walker_of(world, object), object->at, step));
    if (vec_equal(to, object->at)) return true;
    object->at = to;
    field_set_add(&object->written, FIELD_X);
    journal_note_move(world, object);
    page_follow(world, object);
    if (!object->walk || !vec_is_zero(object->walk->heading)) return true;
    Walk route;
    if (!walking_plan(world, object, object->walk->goal, &route)) return false;
    walking_reroute(object, route);
    return true;
}

/* In most games none does, and that is quicker to tell than which one is underfoot. */
static bool any_ground_slows(const GameDef *game) {
    for (int32_t i = 0; i < game->grounds.count; i++)
        if (game->grounds.items[i].speed != NUMBER_ONE) return true;
    return false;
}

Number walking_speed(const World *world, const Entity *object) {
    int32_t ground = any_ground_slows(world->game) ? page_ground_at(world, object->page, object->at) : NONE;
    Number factor = ground == NONE ? NUMBER_ONE : world->game->grounds.items[ground].speed;
    Number speed = object->speed * factor / NUMBER_ONE;
    if (object->page->perspective.count && speed)
        speed = max64(speed * looks_perspective(object) / NUMBER_ONE, 1);
    return speed;
}

/* How far it walks in this tick. */
static Number stride_of(const World *world, Entity *object) {
    Number owed = walking_speed(world, object) + object->walk->carry;
    object->walk->carry = (int32_t)(owed % TICKS_A_SECOND);
    return owed / TICKS_A_SECOND;
}

static void push(World *world, Entity *object, WalkMap *map, Number stride) {
    Vec heading = object->walk->heading;
    Number length = vec_length(heading); /* Rounded up, or a slanted step would be too long. */
    length += length * length < heading.x * heading.x + heading.y * heading.y;
    length = max64(length, NUMBER_ONE); /* A stick that leans a little walks slowly. */
    Vec to = crowd_slide(world, object, map, (Vec){heading.x * stride / length, heading.y * stride / length});
    if (vec_equal(to, object->at)) return;
    object->at = position_clamp(to);
    page_follow(world, object);
}

static bool has_legs_left(const Walk *walk) {
    return walk->leg + 1 < walk->path.count;
}

/* One that is a player's own is not told when the bodies of theirs change. */
static bool is_stale(const Entity *object) {
    return object->apart || object->walk->revision != page_walk_revision(object->page);
}

/* Finds a new path if what is left of this leg has been blocked. */
static bool check_leg(World *world, Entity *object, WalkMap *map) {
    Walk *walk = object->walk;
    uint64_t now = page_walk_revision(object->page) + 1;
    if (!is_stale(object) || (walk->sure == now && !object->apart)) return true;
    walk->sure = 0;
    Walker walker = walker_of(world, object);
    Vec to = walk->path.items[walk->leg + 1];
    if (walk_map_stays_clear(map, walker, object->at, to)) walk->sure = now;
    if (walk->sure == now || walk_map_is_clear(map, walker, object->at, to)) return true;
    Walk route;
    if (!walking_plan(world, object, walk->goal, &route)) return false;
    walking_reroute(object, route);
    return true;
}

/* Each position is reckoned from the ends of its leg, so no error builds up. Gives the stride left over. */
static Number follow_leg(World *world, Entity *object, Number stride) {
    Walk *walk = object->walk;
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it misses that a reroute brings a new path. */
    Vec from = walk->path.items[walk->leg], to = walk->path.items[walk->leg + 1];
    Number length = vec_distance(from, to), left = walk->along + stride - length;
    if (length >= LEAST_LEG_TO_FACE || (length && walk->path.count == 2))
        pose_turn(world, object, vec_sub(to, from));
    if (left < 0) {
        walk->along += stride;
        object->at = vec_add(from, share_of(vec_sub(to, from), walk->along, length));
        return 0;
    }
    object->at = to;
    walking_begin_leg(object, walk->leg + 1);
    return left;
}

static bool arrive(World *world, Entity *object) {
    if (!object->walk->reaches && is_stale(object)) {
        /* What cut the goal off may have gone since. */
        Walk again;
        if (!walking_plan(world, object, object->walk->goal, &again)) return false;
        if (again.reaches) {
            walking_reroute(object, again);
            return true;
        }
        ARRAY_FREE(&again.path);
    }
    errand_arrive(world, object);
    return true;
}

static bool follow(World *world, Entity *object, WalkMap *map) {
    Walk *walk = object->walk;
    if (!object->speed && !walk->errand.idle) {
        /* Whoever waits for this walk would wait for ever. */
        walk->reaches = vec_equal(object->at, walk->goal);
        errand_arrive(world, object);
        return true;
    }
    if (has_legs_left(walk) && !object->has_side) crowd_dodge(world, object, map);
    Number stride = stride_of(world, object);
    if (has_legs_left(walk) && object->has_side) stride = jostle(world, object, map, stride);
    bool ok = true;
    while (ok && has_legs_left(object->walk)) {
        ok = check_leg(world, object, map);
        if (ok && has_legs_left(object->walk)) stride = follow_leg(world, object, stride);
        if (!stride) break;
    }
    page_follow(world, object);
    return ok && (has_legs_left(object->walk) || arrive(world, object));
}

void walking_tick(World *world, Entity *object) {
    world->cause = object->walk->errand.cause;
    errand_watch(world, object);
    WalkMap *map = object->walk ? map_for(world, object) : NULL;
    bool ok = map || !object->walk;
    if (map && !vec_is_zero(object->walk->heading))
        push(world, object, map, stride_of(world, object));
    else if (map)
        ok = follow(world, object, map);
    if (!world_got(world, ok)) walking_stop(world, object);
    world->cause = 0;
}
