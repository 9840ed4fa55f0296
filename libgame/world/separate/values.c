#include "world/separate/values.h"

#include "world/page.h"
#include "world/senses.h"
#include "world/separate/setting.h"
#include "world/separate/shares.h"
#include "world/walking.h"

/* NULL for a field that is never separate. */
static const char *key_of_field(FieldId id) {
    return id == FIELD_VISIBLE ? ".visible" : id == FIELD_MUSIC ? ".music" : NULL;
}

FieldId values_field_of(const char *key) {
    return strcmp(key, ".visible") == 0 ? FIELD_VISIBLE
           : strcmp(key, ".music") == 0 ? FIELD_MUSIC
                                        : FIELD_COUNT;
}

static bool are_separate(const World *world, const Entity *owner, const char *key) {
    const char *setting = value_as_text(trait(world, owner, FIELD_SEPARATE));
    return setting_varies(setting) &&
           (*key == '.' ? setting_has(setting, key + 1) : setting_has_param(setting, key));
}

/* A later version of the game may have made it shared again. */
bool values_param(const World *world, const Entity *player, const Entity *owner, const char *name,
                  Value *value) {
    return owner->varies && share_get(share_at(player, owner->order), name, value) &&
           are_separate(world, owner, name);
}

bool values_field(const World *world, const Entity *player, const Entity *owner, FieldId id, Value *value) {
    return owner->varies && key_of_field(id) && values_param(world, player, owner, key_of_field(id), value);
}

static bool is_theirs(const World *world, const Entity *player, const Entity *owner, const char *key) {
    return player && owner->varies && key && are_separate(world, owner, key);
}

static bool put(World *world, Entity *player, const Entity *owner, const char *key, Value value,
                Error *error) {
    Share *share = share_open(world, player, owner);
    return share ? share_put(share, key, value, error) : FAIL_MEMORY(error);
}

bool values_put_param(World *world, Entity *player, Entity *owner, const Symbol *name, Value value,
                      Error *error) {
    /* The fields of a host's kind are for the host to draw, which it does once for all. */
    if (!is_theirs(world, player, owner, name->text) || params_find(&owner->kind->fields, name).type)
        return param_put(world, owner, name, value, error);
    return put(world, player, owner, name->text, value, error);
}

bool values_put_field(World *world, Entity *player, Entity *owner, FieldId id, Value value, Error *error) {
    if (!is_theirs(world, player, owner, key_of_field(id))) return field_put(world, owner, id, value, error);
    if (!field_check(world->game, &fields[id], value, error) ||
        !put(world, player, owner, key_of_field(id), value, error))
        return false;
    if (id != FIELD_VISIBLE || !owner->page) return true;
    page_note(world, owner);
    if (owner->sense_reach && player->page == owner->page) senses_stir(world, player);
    if (owner->has_body) walking_doubt(player);
    return true;
}
