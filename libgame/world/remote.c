/* What a player may ask from afar. The command may hold anything at all. */
#include "model/interface_def.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/player.h"
#include "world/seats.h"

#include <string.h>

#define REFUSE(error, ...) FAIL(error, ERROR_REFUSED, __VA_ARGS__)

enum { LONGEST_ACT = 32, MOST_TYPED_BYTES = 1024 };

bool world_player_knows(const World *world, Ref player, Ref ref) {
    const Entity *entity = entity_present(world, ref);
    if (!entity) return false;
    if (entity->kind == &kind_game || ref_equal(ref, player)) return true;
    if (!entity->page) return entity->holder == player.slot;
    return (entity->page == player_page(world, player) || entity->page == player_scene(world, player)) &&
           (!(entity->kind->traits & KIND_OBJECT) || world_is_seen(world, player, ref));
}

static bool check_texts(Value value, Error *error) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (!check_texts(value_item(value, i), error)) return false;
    return value.type != VALUE_TEXT ||
           (strlen(value.text) <= MOST_TYPED_BYTES && text_is_printable(value.text)) ||
           REFUSE(error, "what is typed must be one line of text, of at most %d bytes", MOST_TYPED_BYTES);
}

/* Those of an order who have died since they were chosen are left out later. */
static bool check_objects(const World *world, Ref player, Value value, Error *error) {
    for (int32_t i = 0; i < value_count(value); i++)
        if (!check_objects(world, player, value_item(value, i), error)) return false;
    return !entity_present(world, value_as_ref(value)) || world_player_knows(world, player, value.ref) ||
           REFUSE(error, "that is not here");
}

/* The items that a widget is repeated for may be anywhere, and must be just those that it shows. */
static Value objects_in(const Command *command) {
    bool widget = command->type == COMMAND_ACT && strcmp(command->name, WIDGET_ACT) == 0;
    return widget ? value_item(command->value, USED_VALUE) : command->value;
}

bool world_check_remote(const World *world, Ref player, const Command *command, Error *error) {
    CommandType type = command->type;
    bool named = type == COMMAND_ACT || type == COMMAND_ORDER;
    if (world_presence(world, player) != PRESENCE_PLAYING) return REFUSE(error, "you are not playing");
    if (!named && type != COMMAND_CLICK && type != COMMAND_STEER)
        return REFUSE(error, "a player can only click, act, steer and give orders");
    if (!ref_equal(command->other, player) || (type == COMMAND_STEER && !ref_equal(command->target, player)))
        return REFUSE(error, "a player can act only as themself");
    if (!world_player_knows(world, player, command->target)) return REFUSE(error, "that is not here");
    if (!named) return field_check_vec(command->point, "a position", error);
    if (!command->name || strlen(command->name) > LONGEST_ACT || !text_is_name(command->name))
        return REFUSE(error, "there is no such act");
    return check_texts(command->value, error) && check_objects(world, player, objects_in(command), error);
}
