/* The copies of the game's player that a shared world makes, and what scripts mean by the names of the
 * originals. */
#include "world/entity.h"
#include "world/fields.h"
#include "world/messages.h"
#include "world/seats.h"
#include "world/separate/clones.h"

bool copies_prepare(World *world) {
    const GameDef *game = world->game;
    for (int32_t i = 0; i < game->objects.count; i++)
        if (game->objects.items[i].carrier == world->seats->pattern && !ARRAY_PUSH(&world->seats->kit, i))
            return false;
    return true;
}

static bool same_origin(Origin a, Origin b) {
    return a.type == b.type && a.index == b.index && a.part == b.part;
}

/* What stays of the one that a copy was made from; NULL if that has no name. */
static const Entity *original_of(const World *world, Origin origin) {
    const char *name = origin.type == FROM_OBJECT ? origin_def(world->game, origin)->name : NULL;
    for (int32_t slot = name ? table_get(&world->names, name) : NONE; slot > 0;
         slot = entity_at(world, slot)->next_namesake)
        if (entity_at(world, slot)->defined && same_origin(entity_at(world, slot)->origin, origin))
            return entity_at(world, slot);
    return NULL;
}

void copies_inherit(World *world, Entity *copy) {
    const Entity *original = original_of(world, copy->origin);
    clones_inherit(world, copy);
    if (original) (void)world_got(world, params_set_all(&copy->listens, &original->listens));
}

Ref world_listened_at(const World *world, Ref listener, const char *name) {
    const Entity *copy = world->seats || world->lineage ? entity_of(world, listener) : NULL;
    if (!copy || copy->defined) return listener;
    const Entity *original = clones_original(world, copy);
    if (original == copy) original = world->seats ? original_of(world, copy->origin) : NULL;
    return original && (messages_is_heard(original, name) || messages_is_heard(original, "*"))
               ? ref_of(world, original)
               : listener;
}

static void link_up(World *world, Entity *character) {
    const GameDef *game = world->game;
    for (const LinkDef *link = game->links.items; link && link < game->links.items + game->links.count;
         link++) {
        const Entity *target = link->owner == world->seats->pattern
                                   ? original_of(world, (Origin){FROM_OBJECT, link->target, NONE})
                                   : NULL;
        Error error;
        if (target)
            (void)world_got(
                world, param_set(world, character, link->name, value_ref(ref_of(world, target)), &error));
    }
}

static bool copy(World *world, int32_t index, int32_t holder, Ref *made, Error *error) {
    Birth birth = {
        .def = &world->game->objects.items[index], .origin = {FROM_OBJECT, index, NONE}, .holder = holder};
    return object_create(world, &birth, made, error);
}

bool copies_make(World *world, const char *name, Ref *made, Error *error) {
    const GameDef *game = world->game;
    if (!copy(world, world->seats->pattern,
              world->pages.items[game->objects.items[world->seats->pattern].page]->slot, made, error))
        return false;
    bool ok = true;
    Ref item;
    for (int32_t i = 0; ok && i < world->seats->kit.count; i++)
        ok = copy(world, world->seats->kit.items[i], made->slot, &item, error);
    Entity *character = entity_of(world, *made);
    if (!ok || !field_put(world, character, FIELD_TITLE, value_text(name), error) ||
        !(seat_create(world, character, name) || FAIL_MEMORY(error))) {
        if (object_withdraw(world, character)) object_unpin(world, *made);
        return false;
    }
    copies_inherit(world, character);
    for (int32_t slot = character->first_held; slot; slot = entity_at(world, slot)->next_held)
        copies_inherit(world, entity_at(world, slot));
    link_up(world, character);
    return true;
}

static Entity *held_copy(const World *world, const Entity *holder, Origin origin) {
    Entity *oldest = NULL;
    for (int32_t slot = holder ? holder->first_held : 0; slot; slot = entity_at(world, slot)->next_held) {
        Entity *item = entity_at(world, slot);
        if (same_origin(item->origin, origin) && (!oldest || item->order < oldest->order)) oldest = item;
    }
    return oldest;
}

/* An item is looked for in their hands, and then where they may have dropped it. */
static Entity *item_meant(const World *world, Origin origin, const Entity *self, const Entity *owner) {
    if (self && same_origin(self->origin, origin)) return entity_at(world, slot_of(world, self));
    Entity *item = held_copy(world, owner, origin);
    return item || !owner || !owner->page ? item
                                          : held_copy(world, entity_at(world, owner->page->slot), origin);
}

bool copies_find(const World *world, const char *name, const Entity *self, Ref player, Entity **found) {
    const GameDef *game = world->game;
    for (int32_t slot = table_get(&world->names, name); slot > 0;
         slot = entity_at(world, slot)->next_namesake) {
        Origin origin = entity_at(world, slot)->origin;
        if (!entity_at(world, slot)->defined || origin.type != FROM_OBJECT ||
            (origin.index != world->seats->pattern &&
             game->objects.items[origin.index].carrier != world->seats->pattern))
            continue;
        /* In a player's own script, and in those of what they carry, it is that player whoever acts. */
        const Seat *seat = self ? seat_around(world, self) : NULL;
        if (!seat) seat = seat_of(world, player);
        Entity *owner = seat ? entity_of(world, seat->character) : NULL;
        bool is_character = origin.index == world->seats->pattern && origin.part == NONE;
        *found = is_character ? owner : item_meant(world, origin, self, owner);
        return is_character || *found;
    }
    return false;
}
