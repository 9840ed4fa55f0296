/* Checks each command against the world as it now is, and carries it out. */
#include "base/limits.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/motion.h"
#include "world/names.h"
#include "world/page.h"
#include "world/walking.h"

static bool need_object(const Entity *target, Error *error) {
    return target->kind->traits & KIND_OBJECT ||
           FAIL(error, ERROR_HANDLE, "this needs an object, not a %s", target->kind->name);
}

static bool need_walker(const Entity *target, Error *error) {
    return need_object(target, error) &&
           (target->page ||
            FAIL(error, ERROR_ARGUMENT, "\"%s\" is on no page to walk on", entity_label(target)));
}

static bool need_page(const Entity *target, Error *error) {
    return (target && target->kind == &kind_page) || FAIL(error, ERROR_HANDLE, "this needs a page");
}

static bool need_room_for_message(const World *world, Error *error) {
    return world->messages.count < MAX_MESSAGES ||
           FAIL(error, ERROR_LIMIT, "%d messages are already waiting for the next tick", MAX_MESSAGES);
}

static bool click(World *world, const Command *command, Error *error) {
    if (!field_check_vec(command->point, "a position", error) || !need_room_for_message(world, error))
        return false;
    Message message = {.name = "click", .target = command->target, .sender = command->other, .walks = true};
    bool filled = params_set(&message.params, "x", value_number(command->point.x)) &&
                  params_set(&message.params, "y", value_number(command->point.y));
    return messages_post(world, message, filled) || FAIL_MEMORY(error);
}

static bool send(World *world, const Command *command, Error *error) {
    if (!text_check_name(command->name, error) || !need_room_for_message(world, error)) return false;
    Message message = {
        .own_name = text_copy(command->name), .target = command->target, .sender = command->other};
    message.name = message.own_name;
    bool filled = message.name && params_set_all(&message.params, command->params);
    return messages_post(world, message, filled) || FAIL_MEMORY(error);
}

static bool steer(World *world, Entity *object, Vec heading, Error *error) {
    if (!need_walker(object, error)) return false;
    if (max64(llabs(heading.x), llabs(heading.y)) > NUMBER_ONE)
        return FAIL(error, ERROR_ARGUMENT, "each part of a heading is from -1 to 1");
    return walking_steer(world, object, heading) || FAIL_MEMORY(error);
}

static bool walk(World *world, Entity *object, Vec goal, Error *error) {
    return need_walker(object, error) && field_check_vec(goal, "a position", error) &&
           (walking_start(world, object, goal) || FAIL_MEMORY(error));
}

static bool move(World *world, Entity *object, const Command *command, Error *error) {
    const Entity *page = entity_of(world, command->other);
    if (!need_object(object, error) || !field_check_vec(command->point, "a position", error) ||
        (command->other.generation && !need_page(page, error)))
        return false;
    motion_place(world, object, command->point);
    if (page && page->page != object->page) {
        entity_set_holder(world, object, command->other.slot);
        motion_wake(world, object);
    }
    return true;
}

static bool set_velocity(World *world, Entity *object, Vec velocity, Error *error) {
    if (!need_object(object, error) || !field_check_vec(velocity, "a velocity", error)) return false;
    object->velocity = velocity;
    motion_wake(world, object);
    return true;
}

static bool set_ground(World *world, const Entity *page, const Command *command, Error *error) {
    if (!need_page(page, error)) return false;
    const GameDef *game = world->game;
    int32_t ground = game_def_find_ground(game, command->name);
    if (ground != NONE)
        return page_set_ground(world, page->page, command->area, (uint8_t)ground) || FAIL_MEMORY(error);
    NearName near = {.wanted = command->name};
    for (int32_t i = 0; i < game->grounds.count; i++) near_name_offer(&near, game->grounds.items[i].name);
    return FAIL(error, ERROR_NOT_FOUND, "no ground is named \"%s\"%s", command->name, near_name_hint(&near));
}

static bool create(World *world, const Entity *holder, const ObjectDef *def, Ref *made, Error *error) {
    bool keeps_items = holder->kind == &kind_game || holder->kind->traits & KIND_CARRIES;
    if (holder->kind != &kind_page && !(keeps_items && def->kind->traits & KIND_PORTABLE))
        return FAIL(error, ERROR_ARGUMENT, "this %s cannot hold the new %s; put it on a page",
                    holder->kind->name, def->kind->name);
    if (def->name && !names_check(world, def->name, entity_whereabouts(world, holder), error)) return false;
    Ref unwanted;
    return object_create(world, slot_of(world, holder), def, made ? made : &unwanted, error);
}

static bool listen(Entity *listener, const Command *command, Error *error) {
    return (!command->name || text_check_name(command->name, error)) &&
           (messages_listen(listener, command->name, command->type == COMMAND_LISTEN) || FAIL_MEMORY(error));
}

static bool need_present(const Entity *target, Error *error) {
    return !target->removed ||
           FAIL(error, ERROR_HANDLE, "\"%s\" has been removed, and can only be read", entity_label(target));
}

bool world_check_object(const World *world, Ref ref, Error *error) {
    const Entity *target = entity_of(world, ref);
    return need_present(target, error) && need_object(target, error);
}

bool world_apply(World *world, const Command *command, Ref *made, Error *error) {
    Entity *target = entity_of(world, command->target);
    if (!target) return FAIL(error, ERROR_HANDLE, "the object no longer exists");
    bool only_listens = command->type == COMMAND_LISTEN || command->type == COMMAND_UNLISTEN;
    if (target->removed && !only_listens)
        return command->type == COMMAND_REMOVE || need_present(target, error);

    switch (command->type) {
    case COMMAND_CLICK: return click(world, command, error);
    case COMMAND_STEER: return steer(world, target, command->point, error);
    case COMMAND_WALK: return walk(world, target, command->point, error);
    case COMMAND_MOVE: return move(world, target, command, error);
    case COMMAND_SET_VELOCITY: return set_velocity(world, target, command->point, error);
    case COMMAND_SET_FIELD: return field_set(world, target, command->name, command->value, error);
    case COMMAND_SET_PARAM:
        return text_check_name(command->name, error) &&
               (params_set(&target->params, command->name, command->value) || FAIL_MEMORY(error));
    case COMMAND_SET_GROUND: return set_ground(world, target, command, error);
    case COMMAND_CREATE: return create(world, target, command->object, made, error);
    case COMMAND_REMOVE: return need_object(target, error) && object_remove(world, target, error);
    case COMMAND_SEND: return send(world, command, error);
    case COMMAND_LISTEN:
    case COMMAND_UNLISTEN: return listen(target, command, error);
    }
    return FAIL(error, ERROR_ARGUMENT, "there is no command %d", (int)command->type);
}
