#include "world/combat.h"

#include <string.h>

#include "base/limits.h"
#include "base/shapes.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/faced.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/handlers.h"
#include "world/inventory.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/page.h"
#include "world/player.h"
#include "world/pose.h"
#include "world/separate/belonging.h"
#include "world/separate/separate.h"
#include "world/sight.h"
#include "world/tracks/words.h"
#include "world/units/jostle.h"
#include "world/units/places.h"
#include "world/units/sides.h"
#include "world/walking.h"

enum { TICKS_BETWEEN_LOOKS = 12 };

/* What a blow is, and a shot keeps as a list. */
enum { BLOW_ATTACKER, BLOW_WEAPON, BLOW_DAMAGE, BLOW_PLAYER, BLOW_TARGET, BLOW_UNTIL, BLOW_PARTS };

static void hit(World *world, const Entity *target, const Value blow[BLOW_PARTS]) {
    Message message = {.name = "hit",
                       .target = ref_of(world, target),
                       .sender = value_as_ref(blow[BLOW_ATTACKER]),
                       .player = value_as_ref(blow[BLOW_PLAYER])};
    bool filled = message_carry(world, &message, "damage", blow[BLOW_DAMAGE]) &&
                  message_carry(world, &message, "weapon", blow[BLOW_WEAPON]);
    (void)world_got(world, messages_post(world, message, filled));
}

static bool shoot(World *world, int32_t prototype, Value blow[BLOW_PARTS], Vec way, Number reach,
                  Error *error) {
    const Entity *attacker = entity_of(world, blow[BLOW_ATTACKER].ref);
    Ref made;
    Value list;
    if (!object_spawn(world, prototype, attacker->page->slot, attacker->at, &made, error)) return false;
    Entity *shot = entity_of(world, made);
    belonging_inherit(world, shot, entity_of(world, blow[BLOW_ATTACKER].ref), NULL, NULL);
    Number speed = max64(shot->speed, NUMBER_ONE);
    /* A large target is within reach before its anchor is. */
    reach = max64(reach, vec_distance((Vec){0, 0}, way));
    blow[BLOW_UNTIL] = value_whole(world->tick + reach * TICKS_A_SECOND / speed + 1);
    if (!value_list(blow, BLOW_PARTS, &list, error)) return false;
    trait_store(world, shot, FIELD_SHOT, list);
    value_release(&list);
    shot->is_shot = true;
    shot->cause = world->cause;
    shot->velocity = vec_resized(way, speed);
    note_velocity_written(shot);
    if (!vec_is_zero(way)) pose_turn(world, shot, way);
    motion_wake(world, shot);
    return true;
}

/* Bare hands are a weapon with all that is usual. */
static Value arms(const World *world, const Entity *weapon, FieldId id) {
    return weapon ? trait(world, weapon, id) : fields[id].usual;
}

static bool shoots(const World *world, const Entity *weapon) {
    return arms(world, weapon, FIELD_PROJECTILE).type != VALUE_NONE;
}

static bool has_line(const World *world, const Entity *attacker, const Entity *weapon, const Entity *target) {
    return !shoots(world, weapon) || sight_between(world, attacker, target);
}

bool combat_has_line(const World *world, const Run *run, const Entity *attacker, const Entity *target) {
    const Entity *own = entity_of(world, run->self);
    bool is_weapon =
        own && own->kind->traits & KIND_ARMS && (own == attacker || entity_carrier(world, own) == attacker);
    return has_line(world, attacker, is_weapon ? own : inventory_weapon(world, attacker), target);
}

/* With no target it goes the way that the attacker faces. */
static bool deal(World *world, Entity *attacker, const Entity *target, const Entity *weapon, Ref player,
                 Error *error) {
    const ImageDef *image = image_of(world, attacker);
    Number rate = arms(world, weapon, FIELD_RATE).number;
    trait_store(world, attacker, FIELD_READY_AT,
                value_whole(world->tick + max64((number_of(TICKS_A_SECOND) + rate / 2) / rate, 1)));
    Vec way = target ? vec_sub(target->at, attacker->at) : facing_heading(attacker->facing);
    if (target) walking_stop(world, attacker);
    if (target && !vec_is_zero(way)) pose_turn(world, attacker, way);
    if (image && image_def_action(image, "attack", attacker->facing))
        (void)pose_play(world, attacker, "attack", true);
    if (weapon) tracks_sound_off(world, weapon, attacker, player);

    Value blow[BLOW_PARTS] = {value_ref(ref_of(world, attacker)), value_ref(ref_of(world, weapon)),
                              arms(world, weapon, FIELD_DAMAGE),
                              value_ref(attacker->is_player ? ref_of(world, attacker) : player),
                              value_ref(ref_of(world, target))};
    int32_t prototype =
        table_get(&world->game->prototype_names, value_as_text(arms(world, weapon, FIELD_PROJECTILE)));
    if (prototype != NONE)
        return shoot(world, prototype, blow, way, arms(world, weapon, FIELD_REACH).number, error);
    if (target) hit(world, target, blow);
    return true;
}

static Step strike(const Call *call, Entity *attacker, const Entity *target, const Entity *weapon) {
    World *world = call->world;
    if (!deal(world, attacker, target, weapon, call->run->player, call->run->thread.error)) return STEP_FAULT;
    /* The next tick, so that a loop of attacks sees what came of each. */
    return run_wait(call->run, WAIT_TIME, world->tick + 1, (Ref){0}, (Value){0}, OUTCOME_DONE);
}

/* A unit goes to a place of its own to strike from, and looks again every little while. False if it is there,
 * or has no way to one and must try as any other would. */
static bool closes_in(World *world, Entity *unit, const Aim *aim) {
    const Walk *walk = unit->walk;
    if (place_suits(world, unit, aim, unit->at) && !jostle_is_crowded(world, unit)) return false;
    if (walk && walk->reaches && place_suits(world, unit, aim, walk->goal)) return true;
    Vec place;
    Walk route;
    if (!unit->speed || !place_to_strike(world, unit, aim, &place)) return false;
    if (vec_equal(place, walk ? walk->goal : unit->at) && (!walk || walk->reaches)) return true;
    if (!world_got(world, walking_plan(world, unit, place, &route))) return false;
    if (route.reaches) return world_got(world, walking_begin(world, unit, route, (Errand){0}));
    ARRAY_FREE(&route.path);
    return false;
}

Step word_attack(const Call *call) {
    World *world = call->world;
    Run *run = call->run;
    Entity *attacker = call->count == 2 ? call_object(call, 1) : entity_of(world, run->self);
    const Entity *target = entity_of(world, value_as_ref(call->arguments[0]));
    if (!attacker || (call->arguments[0].type && !(target && target->removed) && !call_object(call, 0)))
        return STEP_FAULT;
    if (!(attacker->kind->traits & KIND_OBJECT))
        return RUN_FAULT(run, "a %s cannot attack; write attack OBJECT by WHO", attacker->kind->name);
    const Entity *weapon = attacker->kind->traits & KIND_ARMS ? attacker : NULL;
    if (entity_carrier(world, attacker)) attacker = entity_carrier(world, attacker);
    run->subject = (Ref){0};
    if (!target || !target->page || target->page != attacker->page || !entity_sees(world, attacker, target))
        return run_fail(run, OUTCOME_FAILED);

    if (!weapon) weapon = inventory_weapon(world, attacker);
    Number reach = arms(world, weapon, FIELD_REACH).number + target->radius;
    int64_t ready = trait_tick(world, attacker, FIELD_READY_AT);
    Aim aim = {target, reach, shoots(world, weapon)};
    if (is_unit(attacker) && !attacker->is_player && closes_in(world, attacker, &aim)) {
        /* Not all of them in the same tick. */
        int64_t due =
            world->tick + TICKS_BETWEEN_LOOKS - (world->tick + attacker->order) % TICKS_BETWEEN_LOOKS;
        return run_wait(run, WAIT_TIME, due, ref_of(world, attacker), (Value){0}, OUTCOME_AGAIN);
    }
    if (!place_suits(world, attacker, &aim, attacker->at)) {
        /* Nearer than it must, so that a target who moves on is still within reach. */
        errand_start(world, attacker, target,
                     (Errand){.run = run->ref, .gap = reach * 3 / 4, .enough = reach});
        if (world->starved) return run_fail(run, OUTCOME_BROKEN);
        return run_wait(run, WAIT_WALK, NEVER, ref_of(world, attacker), (Value){0}, OUTCOME_AGAIN);
    }
    if (world->tick < ready)
        return run_wait(run, WAIT_TIME, ready, ref_of(world, attacker), (Value){0}, OUTCOME_AGAIN);
    return strike(call, attacker, target, weapon);
}

void combat_break_off(World *world, const Entity *attacker) {
    if (!attacker->is_player || world->restoring) return;
    EACH_RUN_OF(run, world, ref_of(world, attacker)) {
        if (run->wait == WAIT_TIME && ref_equal(run->subject, ref_of(world, attacker)))
            run_wake(run, OUTCOME_BROKEN);
    }
}

bool combat_is_attack(const Run *run) {
    const Instr *instr = thread_instr(&run->thread);
    return instr->op == OP_WORD && words_is(instr->word, word_attack);
}

void combat_call_off(World *world, const Ranked *group, int32_t count) {
    for (int32_t i = 0; i < world->runs.count; i++) {
        Run *run = world->runs.items[i];
        if (!run || !combat_is_attack(run)) continue;
        const Entity *attacker = entity_of(world, run->subject.generation ? run->subject : run->self);
        if (attacker && ranked_holds(group, count, attacker)) run_wake(run, OUTCOME_BROKEN);
    }
}

void combat_swing(World *world, Entity *player) {
    if (!player->page || world->tick < trait_tick(world, player, FIELD_READY_AT)) return;
    const Entity *weapon = inventory_weapon(world, player),
                 *target = faced_by(world, player, arms(world, weapon, FIELD_REACH).number, OFFER_ATTACK);
    if (target && !has_line(world, player, weapon, target)) target = NULL;
    Ref ref = ref_of(world, player);
    Message attack = {
        .name = "attack", .target = ref_of(world, target), .sender = ref, .player = ref, .act = true};
    Error error;
    (void)world_got(world,
                    target ? messages_post(world, attack, true)
                           : deal(world, player, NULL, weapon, ref, &error) || error.kind != ERROR_MEMORY);
}

static bool can_be_hit(const Entity *object) {
    Handlers handlers = handlers_of(object, ROUTINE_ON, "hit");
    return object->kind->traits & KIND_CARRIES || object->has_body || handlers_next(&handlers) ||
           messages_is_heard(object, "hit");
}

/* The nearest to where it came from, and of those the oldest. */
static const Entity *first_struck(const World *world, const Entity *shot, Vec from,
                                  const Value blow[BLOW_PARTS]) {
    Rect reach = shot->page->reach;
    Search search =
        page_search(shot->page, ROLL_ALL, from, shot->at,
                    shot->radius + LEAST_WIDTH + number_of(max32(BLOCK_SIDE / 2, max32(reach.w, reach.h))));
    const Entity *first = NULL, *attacker = entity_of(world, value_as_ref(blow[BLOW_ATTACKER]));
    Number least = INT64_MAX;
    for (const Entity *object; (object = search_next(world, &search)) != NULL;) {
        Ref ref = ref_of(world, object);
        if (object->is_shot || !entity_sees(world, shot->apart ? shot : attacker, object) ||
            ref_equal(ref, value_as_ref(blow[BLOW_ATTACKER])))
            continue;
        if (!(ref_equal(ref, value_as_ref(blow[BLOW_TARGET])) || can_be_hit(object)) ||
            !sight_touches(world, from, shot->at, shot->radius, object))
            continue;
        if (attacker && !ref_equal(ref, value_as_ref(blow[BLOW_TARGET])) &&
            sides_between(world, attacker, object) == STANCE_OWN)
            continue;
        Number distance = errand_distance(world, from, object);
        if (distance < least || (first && distance == least && object->order < first->order))
            first = object, least = distance;
    }
    return first;
}

/* How far along its step a shot comes before an obstacle cell. True if one stops it. One that is
 * fired from within a wall first comes out of that. */
static bool meets_wall(const World *world, Entity *shot, Vec from) {
    Vec step = vec_sub(shot->at, from);
    int64_t samples = vec_distance(from, shot->at) * 2 / number_of(page_cell_side(world, shot->page)) + 1;
    bool within = page_ground_at(world, shot->page, from) == GROUND_OBSTACLE;
    for (int64_t i = 1; i <= samples; i++) {
        Vec at = {from.x + step.x * i / samples, from.y + step.y * i / samples};
        int32_t ground = page_ground_at(world, shot->page, at);
        within &= ground == GROUND_OBSTACLE;
        if (within || (ground != NONE && ground != GROUND_OBSTACLE)) continue;
        shot->at = at;
        return true;
    }
    return false;
}

void combat_fly(World *world, Entity *shot, Vec from) {
    Value kept = trait(world, shot, FIELD_SHOT), blow[BLOW_PARTS];
    for (int32_t i = 0; i < BLOW_PARTS; i++) blow[i] = value_item(kept, i);
    bool stopped = meets_wall(world, shot, from);
    const Entity *struck = first_struck(world, shot, from, blow);
    if (!struck && !stopped && number_of(world->tick) < value_as_number(blow[BLOW_UNTIL])) return;
    Error error;
    world->cause = shot->cause;
    if (struck) hit(world, struck, blow);
    (void)world_got(world, object_remove(world, shot, &error));
    world->cause = 0;
}

bool combat_goes_on(const Run *run) {
    if (!combat_is_attack(run) || ref_equal(run->subject, player_character(run->world, run->player)))
        return false;
    const Routine *handler = run->thread.frames.items[0].routine;
    if (handler->type != ROUTINE_ON ||
        (strcmp(handler->name, "near") != 0 && strcmp(handler->name, "hit") != 0))
        return false;
    const CallFrame *frame = thread_frame(&run->thread);
    for (const Instr *later = thread_instr(&run->thread);
         later < frame->routine->code + frame->routine->length; later++)
        if (later->op == OP_JUMP && later->jump <= frame->at) return true;
    return false;
}
