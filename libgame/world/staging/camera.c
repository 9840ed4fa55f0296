#include "world/staging/camera.h"

#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/seats.h"
#include "world/separate/separate.h"
#include "world/staging/transitions.h"

/* The items of the two traits' lists. A pan with no page leads back to the player. */
enum { START, LENGTH, PAGE_LEFT, FROM_X, FROM_Y, TO_PAGE, TO_X, TO_Y, FOLLOWED, PAN_ITEMS };
enum { STRENGTH = LENGTH + 1, SHAKE_ITEMS };

enum { TICKS_A_JOLT = 2 };

/* A save may hold anything here. */
static int64_t whole_at(Value list, int32_t index, int64_t least, int64_t most) {
    return clamp64(number_floor(value_as_number(value_item(list, index))), least, most);
}

static Point point_at(Value list, int32_t index) {
    return (Point){(int32_t)whole_at(list, index, -MAX_COORDINATE, MAX_COORDINATE),
                   (int32_t)whole_at(list, index + 1, -MAX_COORDINATE, MAX_COORDINATE)};
}

static int64_t start_of(Value move) {
    return whole_at(move, START, 0, MAX_TICKS);
}

static int64_t length_of(Value move) {
    return whole_at(move, LENGTH, 0, (int64_t)MAX_WAIT_SECONDS * TICKS_A_SECOND);
}

static void store(World *world, Entity *actor, FieldId id, const Value *items, int32_t count) {
    Value list;
    Error error;
    if (world_got(world, value_list(items, count, &list, &error))) trait_store(world, actor, id, list);
    value_release(&list);
}

/* False unless a pan has led away from the player. */
static bool find_goal(const World *world, Value pan, Bearing *goal) {
    if (world_locate(world, value_as_ref(value_item(pan, FOLLOWED)), goal)) return true;
    if (!world_locate(world, value_as_ref(value_item(pan, TO_PAGE)), goal)) return false;
    goal->point = point_at(pan, TO_X);
    return true;
}

static Bearing home_of(const World *world, const Entity *actor) {
    const Page *page = actor->page ? actor->page : player_page(world, ref_of(world, actor));
    Bearing home = {0};
    (void)world_locate(world, ref_of(world, entity_at(world, page->slot)), &home);
    home.point = vec_pixel(actor->page || actor->seat ? actor->at : world->last_focus);
    return home;
}

static Point held(const World *world, Bearing aim) {
    return framing_hold(aim.point, game_def_view(world->game), world->pages.items[aim.page_def]->size);
}

/* From side to side, and dying away. It takes none of the game's random numbers. */
static Point jolt(int64_t strength, int64_t done, int64_t length) {
    int64_t count = done / TICKS_A_JOLT, reach = (strength * (length - done) + length - 1) / length;
    uint64_t bits = hash_word(0, (uint64_t)count + 1);
    int64_t across = reach - (int64_t)((bits >> 32) % (uint64_t)(reach / 2 + 1)),
            down = (int64_t)((bits & UINT32_MAX) % (uint64_t)(2 * reach + 1)) - reach;
    return (Point){(int32_t)(count % 2 ? -across : across), (int32_t)down};
}

CameraPlan camera_plan(const World *world, const Entity *actor) {
    Value pan = trait(world, actor, FIELD_PAN), shake = trait(world, actor, FIELD_SHAKE);
    CameraPlan plan = {.followed = value_as_ref(value_item(pan, FOLLOWED)),
                       .from = point_at(pan, FROM_X),
                       .departs = start_of(pan),
                       .pan_ticks = length_of(pan),
                       .shakes_from = start_of(shake),
                       .shake_ticks = length_of(shake),
                       .strength = whole_at(shake, STRENGTH, 0, MAX_SHAKE)};
    plan.away = find_goal(world, pan, &plan.goal);
    if (!plan.away) plan.goal = home_of(world, actor);
    plan.glides = ref_equal(value_as_ref(value_item(pan, PAGE_LEFT)), plan.goal.page);
    return plan;
}

Framing camera_plan_framing(const CameraPlan *plan, Size view, Size page, int64_t tick) {
    Framing framing = {.aim = plan->goal,
                       .from = plan->from,
                       .departs = plan->departs,
                       .arrives = plan->departs + plan->pan_ticks};
    if (tick < framing.arrives && plan->glides) {
        framing.aim.point = framing_between(plan->from, framing_hold(plan->goal.point, view, page),
                                            tick - plan->departs, plan->pan_ticks);
        framing.moving = true;
    }
    int64_t done = tick - plan->shakes_from;
    if (done >= 0 && done < plan->shake_ticks) {
        framing.shake = jolt(plan->strength, done, plan->shake_ticks);
        framing.moving = true;
    }
    return framing;
}

Framing camera_framing(const World *world, const Entity *actor) {
    CameraPlan plan = camera_plan(world, actor);
    return camera_plan_framing(&plan, game_def_view(world->game),
                               world->pages.items[plan.goal.page_def]->size, world->tick);
}

const Page *camera_page(const World *world, const Entity *actor) {
    Bearing goal;
    return find_goal(world, trait(world, actor, FIELD_PAN), &goal)
               ? separate_page(world, actor, goal.page_def)
               : NULL;
}

void camera_release(World *world, Entity *actor) {
    if (!world->restoring && trait(world, actor, FIELD_PAN).type)
        trait_store(world, actor, FIELD_PAN, (Value){0});
}

static void set_goal(Value *items, Bearing goal, Ref followed) {
    items[TO_PAGE] = value_ref(goal.page);
    items[TO_X] = value_whole(goal.point.x);
    items[TO_Y] = value_whole(goal.point.y);
    items[FOLLOWED] = value_ref(followed);
}

static void stop_following(World *world, Entity *actor, const Entity *object) {
    Value pan = trait(world, actor, FIELD_PAN), items[PAN_ITEMS];
    Ref followed = value_as_ref(value_item(pan, FOLLOWED));
    Bearing last;
    if (!ref_equal(followed, ref_of(world, object)) || !world_locate(world, followed, &last)) return;
    for (int32_t i = 0; i < PAN_ITEMS; i++) items[i] = value_item(pan, i);
    set_goal(items, last, (Ref){0});
    store(world, actor, FIELD_PAN, items, PAN_ITEMS);
}

void camera_leave_behind(World *world, const Entity *object) {
    stop_following(world, player_actor(world, player_at_hand(world)), object);
    /* A shot is soon gone, and there may be many. */
    for (const Seat *seat = object->page && !object->is_shot ? object->page->first_seat : NULL; seat;
         seat = seat->next)
        stop_following(world, entity_of(world, seat->character), object);
}

/* `goal` starts as where the camera is. It has no page afterwards if it is the player. */
static bool read_goal(const Call *call, const Entity *actor, Bearing *goal, Ref *followed) {
    World *world = call->world;
    Destination to = {.entity = actor};
    if (call->count && !call_destination(call, 0, &to)) return false;
    if (to.entity == actor) return *goal = (Bearing){0}, true;
    if (to.entity && !to.page)
        return THREAD_FAIL(&call->run->thread, "\"%s\" is on no page, so the camera cannot go there",
                           entity_label(world, to.entity));
    if (to.page) goal->page = ref_of(world, entity_at(world, to.page->slot));
    if (to.entity && !to.entity->removed) *followed = ref_of(world, to.entity);
    goal->point = vec_pixel(to.at);
    return true;
}

Step word_pan(const Call *call) {
    World *world = call->world;
    const char *usage = call->instr->word->usage;
    Entity *actor = player_actor(world, run_player(call->run));
    if (world->page_in_play == NONE) return RUN_FAULT(call->run, "the game has no page to pan over");
    Bearing from = camera_framing(world, actor).aim, goal = from;
    Ref followed = {0};
    Number seconds = NUMBER_ONE;
    Call place = *call;
    if ((strstr(usage, "SECONDS") &&
         !call_number(call, --place.count, 0, number_of(MAX_WAIT_SECONDS), "a pan's seconds", &seconds)) ||
        !read_goal(&place, actor, &goal, &followed))
        return STEP_FAULT;

    int64_t ticks = ticks_of_fade(seconds);
    Point middle = held(world, from);
    Value items[PAN_ITEMS] = {value_whole(world->tick), value_whole(ticks), value_ref(from.page),
                              value_whole(middle.x), value_whole(middle.y)};
    set_goal(items, goal, followed);
    store(world, actor, FIELD_PAN, items, PAN_ITEMS);
    int32_t page = camera_framing(world, actor).aim.page_def;
    if (page != from.page_def)
        transition_to_page(world, run_player(call->run), world->pages.items[page], false);
    if (!ticks || !(call->instr->word->traits & WORD_WAITS)) return run_done(call->run);
    return run_wait(call->run, WAIT_TIME, world->tick + ticks, (Ref){0}, (Value){0}, OUTCOME_DONE);
}

Step word_shake(const Call *call) {
    World *world = call->world;
    Number seconds, pixels = number_of(max32(game_def_view(world->game).h / 60, 2));
    if (!call_number(call, 0, 0, number_of(MAX_WAIT_SECONDS), "a shake's seconds", &seconds) ||
        (call->count > 1 && !call_number(call, 1, 0, number_of(MAX_SHAKE), "a shake's pixels", &pixels)))
        return STEP_FAULT;
    Value items[SHAKE_ITEMS] = {value_whole(world->tick), value_whole(ticks_of_fade(seconds)),
                                value_whole(number_floor(pixels + NUMBER_ONE / 2))};
    store(world, player_actor(world, run_player(call->run)), FIELD_SHAKE, items, SHAKE_ITEMS);
    return run_done(call->run);
}
