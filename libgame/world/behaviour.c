#include "world/behaviour.h"

#include <string.h>

#include "base/shapes.h"
#include "world/combat.h"
#include "world/entity.h"
#include "world/errands.h"
#include "world/fields.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/separate/belonging.h"
#include "world/separate/separate.h"
#include "world/timers.h"
#include "world/units/guarding.h"
#include "world/walking.h"

enum { TICKS_BETWEEN_THOUGHTS = 15, SHORTEST_REST = 60, LONGEST_REST = 180, FOLLOWING_GAP = 16, SLACK = 8 };

static void think_in(World *world, Entity *character, int64_t ticks) {
    trait_store(world, character, FIELD_THINK_AT, value_whole(world->tick + ticks));
    timers_add_for(world, character, TIMER_THINK, world->tick + ticks, 0);
}

static bool has_behaviour(const World *world, const Entity *object) {
    if (!(object->kind->traits & KIND_CARRIES) || object->removed) return false;
    Value follows = trait(world, object, FIELD_FOLLOWS);
    return follows.type == VALUE_TEXT || entity_living(world, value_as_ref(follows)) ||
           value_count(trait(world, object, FIELD_PATROLS)) ||
           value_as_number(trait(world, object, FIELD_WANDERS)) ||
           value_as_number(trait(world, object, FIELD_GUARDS)) || trait(world, object, FIELD_POST).type;
}

void behaviour_pause(World *world, Entity *object) {
    if (object->walk && object->walk->errand.idle) walking_stop(world, object);
}

void behaviour_changed(World *world, Entity *character) {
    behaviour_pause(world, character);
    trait_store(world, character, FIELD_HOME, (Value){0});
    trait_store(world, character, FIELD_STOP, (Value){0});
    think_in(world, character, 1);
}

void behaviour_resume(World *world, Entity *object) {
    if (separate_is_pattern(object)) return;
    int64_t due = trait_tick(world, object, FIELD_THINK_AT);
    if (due && due >= world->tick)
        timers_add_for(world, object, TIMER_THINK, due, 0);
    else if (has_behaviour(world, object) && !belonging_rests(world, object))
        think_in(world, object, 1);
}

void behaviour_lead(World *world, const Entity *leader, const Page *before) {
    int32_t slot = before && world->tick ? entity_at(world, before->slot)->first_held : 0;
    for (; slot && !world->restoring; slot = entity_at(world, slot)->next_held) {
        Entity *other = entity_at(world, slot);
        if (other->seat || !has_behaviour(world, other) ||
            names_meant_by(world, other, trait(world, other, FIELD_FOLLOWS)) != leader)
            continue;
        behaviour_pause(world, other);
        think_in(world, other, 0);
    }
}

/* A pause in one of these is a part of the talk, where in another handler it may be a loop's. */
static bool is_meeting(const Run *run) {
    const Routine *routine = run->thread.frames.items[0].routine;
    const char *name = routine->type == ROUTINE_ON && routine->name ? routine->name : "";
    return strcmp(name, "talk") == 0 || strcmp(name, "click") == 0 || strcmp(name, "use") == 0;
}

static bool is_engaged(const World *world, const Entity *character) {
    for (const Run *run = character->first_run; run; run = run->next)
        if ((run->cause && (run->wait != WAIT_TIME || is_meeting(run)) &&
             !(run->seat && run->seat->presence == PRESENCE_AWAY)) ||
            (character->has_side && combat_is_attack(run)))
            return true;
    return (character->walk && !character->walk->errand.idle) ||
           world->tick <= trait_tick(world, character, FIELD_READY_AT);
}

static void follow(World *world, Entity *character, const Entity *leader) {
    const Entity *carrier = entity_carrier(world, leader);
    if (carrier) leader = carrier;
    if (!leader->page || leader == character || leader->kind == &kind_page) return;
    Number gap = max64(NEAR_ENOUGH, character->radius + leader->radius + number_of(FOLLOWING_GAP));
    if (leader->page != character->page)
        motion_move(world, character, leader->page, leader->at);
    else if (errand_distance(world, character->at, leader) > gap + number_of(SLACK))
        errand_start(world, character, leader, (Errand){.gap = gap, .enough = gap, .idle = true});
}

static int32_t stop_of(const World *world, const Entity *character, int32_t ahead) {
    return (int32_t)((trait_tick(world, character, FIELD_STOP) + ahead) %
                     max32(value_count(trait(world, character, FIELD_PATROLS)), 1));
}

static void patrol(World *world, Entity *character) {
    Value stop = value_item(trait(world, character, FIELD_PATROLS), stop_of(world, character, 0));
    const Entity *target = names_meant_by(world, character, stop);
    if (value_is_point(stop))
        (void)world_got(world, walking_start(world, character, value_as_point(stop), (Errand){.idle = true}));
    else if (target && target->page == character->page && target->kind != &kind_page)
        errand_start(world, character, target, (Errand){.idle = true});
    else
        trait_store(world, character, FIELD_STOP, value_whole(stop_of(world, character, 1)));
}

static void wander(World *world, Entity *character, Number range) {
    if (!trait(world, character, FIELD_HOME).type) {
        Value home = point_value(world, character->at);
        trait_store(world, character, FIELD_HOME, home);
        value_release(&home);
    }
    Vec offset;
    offset.x = world_random(world, -range, range);
    offset.y = world_random(world, -range, range);
    if (vec_distance((Vec){0, 0}, offset) > range) offset = vec_resized(offset, range);
    Vec goal = position_clamp(vec_add(value_as_point(trait(world, character, FIELD_HOME)), offset));
    (void)world_got(world, walking_start(world, character, goal, (Errand){.idle = true}));
}

/* In a shared world nobody strolls about a page that no player is on. */
static bool dozes(const World *world, const Entity *character) {
    return world->seats && character->page && !character->page->first_seat && !character->has_side &&
           !names_meant_by(world, character, trait(world, character, FIELD_FOLLOWS));
}

void behaviour_rouse(World *world, const Page *page) {
    for (int32_t slot = entity_at(world, page->slot)->first_held; slot;
         slot = entity_at(world, slot)->next_held) {
        Entity *object = entity_at(world, slot);
        if (!object->resting && has_behaviour(world, object) && !trait_tick(world, object, FIELD_THINK_AT))
            think_in(world, object, 1);
    }
}

void behaviour_think(World *world, Entity *character) {
    if (!has_behaviour(world, character) || dozes(world, character) || belonging_rests(world, character)) {
        trait_store(world, character, FIELD_THINK_AT, (Value){0});
        return;
    }
    think_in(world, character, TICKS_BETWEEN_THOUGHTS);
    if (!character->page) return;
    guarding_watch(world, character);
    if (is_engaged(world, character) || guarding_act(world, character) || character->walk) return;
    const Entity *leader = names_meant_by(world, character, trait(world, character, FIELD_FOLLOWS));
    Number range = value_as_number(trait(world, character, FIELD_WANDERS));
    if (leader)
        follow(world, character, leader);
    else if (value_count(trait(world, character, FIELD_PATROLS)))
        patrol(world, character);
    else if (range)
        wander(world, character, range);
}

void behaviour_arrived(World *world, Entity *character) {
    if (trait(world, character, FIELD_POST).type) {
        guarding_relieve(world, character);
        return;
    }
    if (names_meant_by(world, character, trait(world, character, FIELD_FOLLOWS))) return;
    if (value_count(trait(world, character, FIELD_PATROLS)))
        trait_store(world, character, FIELD_STOP, value_whole(stop_of(world, character, 1)));
    else
        think_in(world, character, world_random(world, SHORTEST_REST, LONGEST_REST));
}
