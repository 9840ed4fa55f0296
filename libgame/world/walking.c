#include "world/walking.h"

#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/pose.h"

/* A walker does not turn to face a shorter leg, such as one that rounds a corner. */
#define LEAST_LEG_TO_FACE (3 * NUMBER_ONE)

static Walker walker_of(const World *world, const Entity *object) {
    return (Walker){object->radius, object->has_body ? slot_of(world, object) : NONE};
}

/* As vec_length, for any two positions. */
static Number distance(Vec from, Vec to) {
    const int64_t scale = 16;
    Vec span = vec_sub(to, from);
    if (max64(llabs(span.x), llabs(span.y)) < number_of(200000)) return vec_length(span);
    return vec_length((Vec){span.x / scale, span.y / scale}) * scale;
}

static Vec share_of(Vec vec, Number part, Number whole) {
    return (Vec){number_share(vec.x, part, whole), number_share(vec.y, part, whole)};
}

void walk_free(Walk *walk) {
    if (walk) ARRAY_FREE(&walk->path);
    free(walk);
}

void walking_stop(World *world, Entity *object) {
    if (!object->walk) return;
    walk_free(object->walk);
    object->walk = NULL;
    pose_update(world, object);
}

void walking_doubt(Entity *object) {
    if (object->walk) object->walk->revision = UINT64_MAX;
}

/* One walk gives way to the next without breaking stride. It takes over the path. */
static bool begin(World *world, Entity *object, Walk walk) {
    if (!object->walk) object->walk = calloc(1, sizeof *object->walk);
    if (!object->walk) {
        ARRAY_FREE(&walk.path);
        return false;
    }
    walk.carry = object->walk->carry;
    ARRAY_FREE(&object->walk->path);
    *object->walk = walk;
    pose_update(world, object);
    motion_wake(world, object);
    return true;
}

/* With no room to stand anywhere, the path is empty. */
static bool plan(World *world, Entity *object, Vec goal, Walk *walk) {
    WalkMap *map = page_walk_map(world, object->page);
    if (!map) return false;
    *walk = (Walk){.goal = goal, .revision = page_walk_revision(object->page)};
    WalkResult result = walk_map_find(map, walker_of(world, object), object->at, goal, true, &walk->path);
    walk->reaches = result == WALK_REACHED;
    if (result == WALK_NO_WAY || result == WALK_NO_MEMORY) ARRAY_FREE(&walk->path);
    return result != WALK_NO_MEMORY;
}

bool walking_start(World *world, Entity *object, Vec goal) {
    Walk walk;
    return plan(world, object, goal, &walk) && begin(world, object, walk);
}

bool walking_steer(World *world, Entity *object, Vec heading) {
    if (vec_is_zero(heading)) {
        walking_stop(world, object);
        return true;
    }
    if (!begin(world, object, (Walk){.heading = heading})) return false;
    pose_turn(world, object, heading);
    return true;
}

/* How far it walks in this tick. */
static Number stride_of(const World *world, Entity *object) {
    int32_t ground = page_ground_at(world, object->page, object->at);
    Number factor = ground == NONE ? NUMBER_ONE : world->game->grounds.items[ground].speed;
    Number owed = object->speed * factor / NUMBER_ONE + object->walk->carry;
    object->walk->carry = (int32_t)(owed % TICKS_A_SECOND);
    return owed / TICKS_A_SECOND;
}

static void push(World *world, Entity *object, WalkMap *map, Number stride) {
    Vec heading = object->walk->heading;
    Number length = vec_length(heading); /* Rounded up, or a slanted step would be too long. */
    length += length * length < heading.x * heading.x + heading.y * heading.y;
    Vec step = {heading.x * stride / length, heading.y * stride / length};
    Vec to = walk_map_slide(map, walker_of(world, object), object->at, step);
    if (vec_equal(to, object->at)) return;
    object->at = position_clamp(to);
    page_update(world, object);
}

static bool has_legs_left(const Walk *walk) {
    return walk->leg + 1 < walk->path.count;
}

static bool is_stale(const Entity *object) {
    return object->walk->revision != page_walk_revision(object->page);
}

/* Finds a new path if what is left of this leg has been blocked. */
static bool check_leg(World *world, Entity *object, WalkMap *map) {
    const Walk *walk = object->walk;
    if (!is_stale(object)) return true;
    if (walk_map_is_clear(map, walker_of(world, object), object->at, walk->path.items[walk->leg + 1]))
        return true;
    return walking_start(world, object, walk->goal);
}

/* Each position is reckoned from the ends of its leg, so no error builds up. Gives the stride left over. */
static Number follow_leg(World *world, Entity *object, Number stride) {
    Walk *walk = object->walk;
    Vec from = walk->path.items[walk->leg], to = walk->path.items[walk->leg + 1];
    Number length = distance(from, to), left = walk->along + stride - length;
    if (length >= LEAST_LEG_TO_FACE || (length && walk->path.count == 2))
        pose_turn(world, object, vec_sub(to, from));
    if (left < 0) {
        walk->along += stride;
        object->at = vec_add(from, share_of(vec_sub(to, from), walk->along, length));
        return 0;
    }
    object->at = to;
    walk->leg++;
    walk->along = 0;
    return left;
}

static bool arrive(World *world, Entity *object) {
    if (!object->walk->reaches && is_stale(object)) {
        /* What cut the goal off may have gone since. */
        Walk again;
        if (!plan(world, object, object->walk->goal, &again)) return false;
        if (again.reaches) return begin(world, object, again);
        ARRAY_FREE(&again.path);
    }
    Message message = {.name = "arrive", .target = ref_of(world, object)};
    bool filled = params_set(&message.params, "reached", value_truth(object->walk->reaches)) &&
                  params_set(&message.params, "x", value_number(object->walk->goal.x)) &&
                  params_set(&message.params, "y", value_number(object->walk->goal.y));
    walking_stop(world, object);
    return messages_post(world, message, filled);
}

static bool follow(World *world, Entity *object, WalkMap *map, Number stride) {
    bool ok = true;
    while (ok && has_legs_left(object->walk)) {
        ok = check_leg(world, object, map);
        if (ok && has_legs_left(object->walk)) stride = follow_leg(world, object, stride);
        if (!stride) break;
    }
    page_update(world, object);
    return ok && (has_legs_left(object->walk) || arrive(world, object));
}

bool walking_tick(World *world, Entity *object) {
    WalkMap *map = page_walk_map(world, object->page);
    bool ok = map != NULL;
    if (ok && !vec_is_zero(object->walk->heading))
        push(world, object, map, stride_of(world, object));
    else if (ok)
        ok = follow(world, object, map, stride_of(world, object));
    if (!ok) walking_stop(world, object);
    return ok;
}
