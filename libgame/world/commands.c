/* Checks each command against the world as it now is, and carries it out. */
#include "base/limits.h"
#include "world/acts.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/ground.h"
#include "world/journal.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/page.h"
#include "world/placings.h"
#include "world/player.h"
#include "world/runs.h"
#include "world/seats.h"
#include "world/separate/clones.h"
#include "world/staging/skipping.h"
#include "world/talk.h"
#include "world/tracks/tracks.h"
#include "world/units/orders.h"
#include "world/walking.h"

static bool need_object(const Entity *target, Error *error) {
    return target->kind->traits & KIND_OBJECT ||
           FAIL(error, ERROR_HANDLE, "this needs an object, not a %s", target->kind->name);
}

static bool need_walker(const World *world, const Entity *target, Error *error) {
    return need_object(target, error) &&
           (target->page ||
            FAIL(error, ERROR_ARGUMENT, "\"%s\" is on no page to walk on", entity_label(world, target)));
}

static bool need_page(const Entity *target, Error *error) {
    return (target && target->kind == &kind_page) || FAIL(error, ERROR_HANDLE, "this needs a page");
}

static bool need_room_for_message(const World *world, Error *error) {
    return messages_waiting(world) < MAX_MESSAGES ||
           FAIL(error, ERROR_LIMIT, "%d messages are already waiting for the next tick", MAX_MESSAGES);
}

static bool send(World *world, const Command *command, Error *error) {
    if (!text_check_name(command->name, error) || !need_room_for_message(world, error)) return false;
    Message message = {
        .name = command->name, .target = command->target, .sender = command->other, .cause = command->number};
    if (seat_of(world, command->other)) message.player = command->other;
    return messages_send(world, message, command->params) || FAIL_MEMORY(error);
}

static bool steer(World *world, Entity *object, const Command *command, Error *error) {
    Vec heading = command->point;
    if (!need_walker(world, object, error)) return false;
    if (max64(llabs(heading.x), llabs(heading.y)) > NUMBER_ONE)
        return FAIL(error, ERROR_ARGUMENT, "each part of a heading is from -1 to 1");
    if (ref_equal(command->other, command->target)) {
        /* Letting go of a key ends only the walk that the keys began. */
        if (vec_is_zero(heading) && (!object->walk || vec_is_zero(object->walk->heading))) return true;
        if (!vec_is_zero(heading) && !act_is_allowed(world, command->other, error)) return false;
        if (!vec_is_zero(heading) && trait(world, object, FIELD_CLOSEUP).type)
            return FAIL(error, ERROR_REFUSED, "a close-up is open");
        talk_walk_away(world, command->other);
        world->cause = ++world->causes;
    }
    return walking_steer(world, object, heading) || FAIL_MEMORY(error);
}

static bool walk(World *world, Entity *object, Vec goal, Error *error) {
    return need_walker(world, object, error) && field_check_vec(goal, "a position", error) &&
           (walking_start(world, object, goal, (Errand){0}) || FAIL_MEMORY(error));
}

static bool move(World *world, Entity *object, const Command *command, Error *error) {
    const Entity *page = entity_of(world, command->other);
    if (!need_object(object, error) || !field_check_vec(command->point, "a position", error) ||
        (command->other.generation && !need_page(page, error)))
        return false;
    motion_move(world, object, page ? page->page : object->page, command->point);
    return true;
}

static void give_velocity(World *world, Entity *object, Vec velocity) {
    object->velocity = velocity;
    note_velocity_written(object);
    journal_note(world, object);
    motion_wake(world, object);
}

static bool set_velocity(World *world, Entity *object, Vec velocity, Error *error) {
    if (!need_object(object, error) || !field_check_vec(velocity, "a velocity", error)) return false;
    give_velocity(world, object, velocity);
    return true;
}

static bool set_ground(World *world, const Entity *page, const Command *command, Error *error) {
    if (!need_page(page, error) ||
        !field_check(world->game, &fields[FIELD_GROUND], value_text(command->name), error))
        return false;
    return page_set_ground(world, page->page, command->area,
                           (uint8_t)game_def_find_ground(world->game, command->name)) ||
           FAIL_MEMORY(error);
}

static bool check_new(const World *world, const Entity *holder, const ObjectDef *def, Error *error) {
    if (!kind_can_hold(holder->kind, def->kind))
        return FAIL(error, ERROR_ARGUMENT, "this %s cannot hold the new %s; put it on a page",
                    holder->kind->name, def->kind->name);
    return !def->name || names_check(world, def->name, entity_whereabouts(world, holder), error);
}

static bool need_present(const World *world, const Entity *target, Error *error) {
    return !target->removed || FAIL(error, ERROR_HANDLE, "\"%s\" has been removed, and can only be read",
                                    entity_label(world, target));
}

bool world_place_def(const World *world, Ref ref, ObjectDef *def, Error *error) {
    const Entity *holder = entity_of(world, ref);
    if (!need_present(world, holder, error) || !check_new(world, holder, def, error)) return false;
    def->carrier = holder->kind->traits & KIND_CARRIES ? holder->origin.index : NONE;
    def->page = holder->kind == &kind_page ? holder->page->def
                : def->carrier == NONE     ? NONE
                                           : world->game->objects.items[def->carrier].page;
    return true;
}

static bool create(World *world, const Entity *holder, const ObjectDef *def, Ref *made, Error *error) {
    if (!check_new(world, holder, def, error)) return false;
    Birth birth = {.def = def,
                   .origin = {def->prototype == NONE ? FROM_NOTHING : FROM_PROTOTYPE, def->prototype, NONE},
                   .holder = slot_of(world, holder)};
    world_begin(world);
    return object_create(world, &birth, made, error);
}

static bool listen(World *world, Entity *listener, const Command *command, Error *error) {
    bool listens = command->type == COMMAND_LISTEN;
    return (messages_listen(listener, command->name, listens) &&
            clones_listen(world, listener, command->name, listens)) ||
           FAIL_MEMORY(error);
}

static bool run(World *world, const Command *command, Applied *applied, Error *error) {
    Message message = {.target = command->target,
                       .player = command->other.generation ? command->other : world->player,
                       .cause = command->number};
    return run_statements(world, command->name, &message, command->params, applied, error);
}

static bool reply(World *world, const Command *command, Error *error) {
    for (int32_t i = 0; i < world->attended.count; i++) {
        Run *run = world->attended.items[i];
        if (run->ref.id != command->number || run->wait != WAIT_HOST) continue;
        if (!value_copy(command->name ? value_text(command->name) : command->value, &run->value, error))
            return false;
        run->outcome = command->name ? OUTCOME_FAULT : OUTCOME_DONE;
        run_resume(run);
        return true;
    }
    return FAIL(error, ERROR_NOT_FOUND, "no handler waits for that reply");
}

bool world_check_object(const World *world, Ref ref, Error *error) {
    const Entity *target = entity_of(world, ref);
    if (!target) return FAIL(error, ERROR_HANDLE, "the object no longer exists");
    return need_present(world, target, error) && need_object(target, error);
}

static bool carry_out(World *world, Entity *target, const Command *command, Applied *applied, Error *error) {
    switch (command->type) {
    case COMMAND_CLICK:
    case COMMAND_ACT:
        return need_room_for_message(world, error) && act_accept(world, command, &applied->number, error);
    case COMMAND_ORDER:
        return need_room_for_message(world, error) && orders_accept(world, command, &applied->number, error);
    case COMMAND_STEER: return steer(world, target, command, error);
    case COMMAND_WALK: return walk(world, target, command->point, error);
    case COMMAND_MOVE: return move(world, target, command, error);
    case COMMAND_SET_VELOCITY: return set_velocity(world, target, command->point, error);
    case COMMAND_SET_FIELD: return field_set(world, target, command->name, command->value, error);
    case COMMAND_SET_PARAM:
        return text_check_name(command->name, error) &&
               param_set(world, target, command->name, command->value, error);
    case COMMAND_SET_GROUND: return set_ground(world, target, command, error);
    case COMMAND_CREATE: return create(world, target, command->object, &applied->made, error);
    case COMMAND_REMOVE: return need_object(target, error) && object_remove(world, target, error);
    case COMMAND_SEND: return send(world, command, error);
    case COMMAND_LISTEN:
    case COMMAND_UNLISTEN: page_note_aspect(world, target); return listen(world, target, command, error);
    case COMMAND_RUN: return run(world, command, applied, error);
    case COMMAND_SOUND: return tracks_apply(world, command, &applied->number, error);
    case COMMAND_JOIN:
        return need_room_for_message(world, error) && seats_join(world, command->name, applied, error);
    case COMMAND_QUIT: return seats_quit(world, target, error);
    case COMMAND_REPLY: return reply(world, command, error);
    }
    return FAIL(error, ERROR_ARGUMENT, "there is no command %d", (int)command->type);
}

/* What follows a command. False if memory ran out for it. */
static bool settle(World *world, Error *error) {
    skipping_review(world);
    tracks_follow_page(world);
    bool starved = world->starved;
    world->cause = 0;
    world->starved = false;
    return !starved || FAIL_MEMORY(error);
}

bool world_apply(World *world, const Command *command, Applied *applied, Error *error) {
    Entity *target = entity_of(world, command->target);
    if (!target) return FAIL(error, ERROR_HANDLE, "the object no longer exists");
    bool only_listens = command->type == COMMAND_LISTEN || command->type == COMMAND_UNLISTEN;
    if (target->removed && !only_listens && command->type != COMMAND_QUIT)
        return command->type == COMMAND_REMOVE || need_present(world, target, error);

    Applied unwanted = {0};
    world->stirrings++;
    bool ok = carry_out(world, target, command, applied ? applied : &unwanted, error);
    value_release(&unwanted.value);
    return settle(world, error) && ok;
}

static inline void prefetch_for_placing(const World *world, int32_t slot) {
    entity_prefetch(world, slot, true);
    const Entity *object = entity_at(world, slot);
    PREFETCH(&object->removed);
    PREFETCH(&object->traits.count);
    PREFETCH(&object->written);
    PREFETCH(&object->stirred_from);
}

int32_t world_check_all(const World *world, const Placing *placings, int32_t count, Error *error) {
    for (int32_t i = 0; i < count; i++) {
        if (count - i > PREFETCH_AHEAD) prefetch_for_placing(world, placings[i + PREFETCH_AHEAD].target.slot);
        if (!world_check_object(world, placings[i].target, error)) return i;
    }
    return count;
}

bool world_apply_all(World *world, CommandType type, const Placing *placings, int32_t count, Error *error) {
    world->stirrings++;
    for (const Placing *placing = placings; placing < placings + count; placing++) {
        if (placings + count - placing > PREFETCH_AHEAD)
            prefetch_for_placing(world, placing[PREFETCH_AHEAD].target.slot);
        Entity *object = entity_at(world, placing->target.slot);
        if (type == COMMAND_MOVE)
            motion_move(world, object, object->page, placing->point);
        else
            give_velocity(world, object, placing->point);
    }
    return settle(world, error);
}
