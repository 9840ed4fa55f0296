#include "world/errands.h"

#include "base/shapes.h"
#include "world/behaviour.h"
#include "world/combat.h"
#include "world/crowd.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/senses.h"
#include "world/verbs.h"
#include "world/walking.h"

enum { TICKS_BETWEEN_AIMS = 20, MAX_AIMS = 180, MOST_CORNERS_TRIED = 16 };

static Shape outline_of(const World *world, const Entity *target, Vec corners[4], Vec *origin) {
    if (!target->has_body)
        return target->kind->traits & KIND_AREA ? senses_area(world, target, corners, origin) : (Shape){0};
    const ImageDef *image = image_of(world, target);
    *origin = vec_sub(target->at, vec_of(image->anchor));
    return image->body;
}

Vec errand_nearest(const World *world, Vec from, const Entity *target) {
    Vec corners[4], origin;
    Shape outline = outline_of(world, target, corners, &origin);
    if (!outline.count) return target->at;
    Vec on_outline = vec_add(origin, polygon_nearest(outline, vec_sub(from, origin)));
    return target->has_body || vec_distance(from, on_outline) < vec_distance(from, target->at) ? on_outline
                                                                                               : target->at;
}

Number errand_distance(const World *world, Vec from, const Entity *target) {
    return vec_distance(from, errand_nearest(world, from, target));
}

/* A walk that stops short, to follow or to strike, has no use for it. */
static bool approach_of(const World *world, const Entity *target, const Errand *errand, Vec *point) {
    Value offset = errand->gap ? (Value){0} : trait(world, target, FIELD_APPROACH);
    *point = position_clamp(vec_add(target->at, value_as_point(offset)));
    return offset.type != VALUE_NONE;
}

static bool is_near(const World *world, Vec from, const Entity *target, const Errand *errand) {
    Vec point;
    return (approach_of(world, target, errand, &point)
                ? vec_distance(from, point)
                : errand_distance(world, from, target)) <= errand->enough;
}

/* Heads for the anchor. If that leads nowhere near, as with a long wall, another part of the body may. */
static bool aim(World *world, const Entity *walker, const Entity *target, const Errand *errand, Walk *route) {
    Vec goal, corners[4], origin;
    bool given = approach_of(world, target, errand, &goal);
    if (!walking_plan(world, walker, goal, route)) return false;
    Shape outline = given ? (Shape){0} : outline_of(world, target, corners, &origin);
    int32_t stride = outline.count / MOST_CORNERS_TRIED + 1;
    for (int32_t i = -stride;
         outline.count && i < outline.count && !is_near(world, walking_end(walker, route), target, errand);
         i += stride) {
        goal = vec_add(origin,
                       i < 0 ? polygon_nearest(outline, vec_sub(walker->at, origin)) : outline.points[i]);
        Walk other;
        if (!world_got(world, walking_plan(world, walker, position_clamp(goal), &other))) break;
        bool better = is_near(world, walking_end(walker, &other), target, errand);
        ARRAY_FREE(better ? &route->path : &other.path);
        if (better) *route = other;
    }
    return true;
}

void errand_start(World *world, Entity *walker, const Entity *target, Errand errand) {
    errand.target = ref_of(world, target);
    errand.target_at = target->at;
    if (!errand.enough) errand.enough = NEAR_ENOUGH;
    Walk route;
    (void)world_got(world, aim(world, walker, target, &errand, &route) &&
                               walking_begin(world, walker, route, errand));
}

static const Entity *target_of(const World *world, const Entity *walker) {
    const Entity *target = entity_of(world, walker->walk->errand.target);
    return target && target->page == walker->page ? target : NULL;
}

static void finish(World *world, Entity *walker, bool arrived) {
    Errand errand = walker->walk->errand;
    const Entity *target = target_of(world, walker);
    bool far = vec_distance(walker->at, walker->walk->goal) > NEAR_ENOUGH;
    Message message = {.name = "arrive",
                       .target = ref_of(world, walker),
                       .player = walker->is_player ? ref_of(world, walker) : world->player};
    bool filled = message_carry(world, &message, "reached", value_truth(arrived)) &&
                  message_carry(world, &message, "x", value_number(walker->walk->goal.x)) &&
                  message_carry(world, &message, "y", value_number(walker->walk->goal.y));
    (void)world_got(world, messages_post(world, message, filled));

    Run *run = run_of(world, errand.run);
    if (run && run->wait == WAIT_WALK) run_wake(run, arrived ? run->outcome : OUTCOME_FAILED);
    walking_stop(world, walker);
    if (arrived && target && !vec_equal(target->at, walker->at))
        pose_turn(world, walker, vec_sub(target->at, walker->at));
    if (errand.tells && !arrived && (far || errand.target.generation))
        player_remark(world, ref_of(world, walker), REMARK_NO_WAY);
    if (errand.idle) behaviour_arrived(world, walker);
}

static bool aim_again(World *world, Entity *walker, const Entity *target) {
    Errand *errand = &walker->walk->errand;
    Walk route;
    if (vec_equal(target->at, errand->target_at) || errand->aims >= MAX_AIMS) return false;
    errand->aims++;
    errand->aimed = world->tick;
    errand->target_at = target->at;
    if (!world_got(world, aim(world, walker, target, errand, &route))) return false;
    walking_reroute(walker, route);
    return true;
}

/* Two who step round each other cannot stand in one place either. */
static bool touches(const World *world, const Entity *walker, const Entity *target) {
    Vec point;
    return crowd_minds(walker) && crowd_minds(target) &&
           vec_distance(walker->at, target->at) <=
               walker->radius + target->radius + walker->speed / TICKS_A_SECOND &&
           !approach_of(world, target, &walker->walk->errand, &point);
}

/* One who closes in to shoot goes on until nothing is in the way. */
static bool has_line(const World *world, const Entity *walker, const Entity *target) {
    const Run *run = walker->walk->errand.gap ? run_of(world, walker->walk->errand.run) : NULL;
    return !run || combat_has_line(world, run, walker, target);
}

void errand_watch(World *world, Entity *walker) {
    const Errand *errand = &walker->walk->errand;
    if (!errand->enough) return;
    const Entity *target = target_of(world, walker);
    if (!target) {
        finish(world, walker, false);
    } else if (errand->gap ? errand_distance(world, walker->at, target) <= errand->gap &&
                                 has_line(world, walker, target)
                           : touches(world, walker, target)) {
        finish(world, walker, true);
    } else if (world->tick >= errand->aimed + TICKS_BETWEEN_AIMS) {
        (void)aim_again(world, walker, target);
    }
}

void errand_arrive(World *world, Entity *walker) {
    const Errand *errand = &walker->walk->errand;
    const Entity *target = target_of(world, walker);
    bool arrived = errand->enough ? target && is_near(world, walker->at, target, errand) &&
                                        has_line(world, walker, target)
                                  : walker->walk->reaches;
    if (arrived || !target || !walker->speed || !aim_again(world, walker, target))
        finish(world, walker, arrived);
}

void errand_cut_short(World *world, Entity *walker) {
    if (walker->walk && run_of(world, walker->walk->errand.run)) {
        walker->at = walking_end(walker, walker->walk);
        page_follow(world, walker);
        errand_arrive(world, walker);
    }
    walking_stop(world, walker);
}

bool errand_while_away(World *world, Entity *walker, const Entity *target, Vec goal) {

    Errand errand = {.enough = NEAR_ENOUGH};
    Walk route;
    /* It is on its page only for as long as the way takes to find. */
    walker->page = entity_whereabouts(world, walker);
    bool planned = (!target || target->page == walker->page) &&
                   world_got(world, target ? aim(world, walker, target, &errand, &route)
                                           : walking_plan(world, walker, goal, &route));
    walker->page = NULL;
    if (!planned) return false;
    motion_place(world, walker, walking_end(walker, &route));
    ARRAY_FREE(&route.path);
    return target ? is_near(world, walker->at, target, &errand) : route.reaches;
}

bool errand_was_forestalled(const Run *run, Value target) {
    const Instr *instr = thread_instr(&run->thread);
    if (target.type != VALUE_REF || instr->op != OP_WORD || !words_is(instr->word, word_walk)) return false;
    const Entity *object = entity_present(run->world, target.ref);
    return !object || !object->page || !world_is_seen(run->world, run->player, target.ref);
}
