#include "world/separate/clones.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/looks.h"
#include "world/messages.h"
#include "world/page.h"
#include "world/player.h"
#include "world/separate/belonging.h"
#include "world/separate/separate.h"
#include "world/separate/shares.h"
#include "world/walking.h"

Entity *clones_make_page(World *world, int32_t page_def) {
    const PageDef *def = &world->game->pages.items[page_def];
    Page *page = page_create(world->game, page_def);
    Entity *entity = page ? entity_create(world, &kind_page, NULL, def->title, &def->own) : NULL;
    if (!entity) return page_destroy(page), NULL;
    world->object_count++;
    entity->order = world->made++;
    entity->origin = (Origin){FROM_PAGE, page_def, NONE};
    entity->holder = 0; /* But it is not among what the game holds. */
    entity->page = page;
    page->slot = slot_of(world, entity);
    looks_refresh(world, entity);
    return entity;
}

/* Gives it the parameters that start out as objects. */
static bool link_up(World *world, Entity *copy, const Entity *original) {
    const GameDef *game = world->game;
    bool ok = true;
    if (!copy->params.count) return true;
    for (const LinkDef *link = game->links.items; ok && link && link < game->links.items + game->links.count;
         link++) {
        bool its = copy->kind == &kind_page
                       ? link->owner == NONE && link->page == copy->page->def
                       : link->owner == original->origin.index && original->origin.part == NONE;
        const Kin *target =
            its ? kin_of(world, &(Entity){.origin = {FROM_OBJECT, link->target, NONE}}) : NULL;
        if (target)
            ok = params_set(&copy->params, link->name,
                            value_ref(ref_of(world, entity_at(world, target->slot))));
    }
    field_set_add(&copy->written, FIELD_PARAMS);
    return ok;
}

/* A host may have changed a pattern. */
static void take_after(World *world, Entity *copy, const Entity *pattern) {
    Error error;
    for (int32_t i = 0; i < pattern->params.count; i++) {
        const Param *param = &pattern->params.items[i];
        if (param->written)
            (void)world_got(world, param_put(world, copy, &param->symbol, param->value, &error));
    }
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        Value value;
        bool settable = fields[id].flags & FIELD_FOR_HOSTS && fields[id].owners & copy->kind->traits;
        if (!settable || !field_set_has(&pattern->written, id) || id == FIELD_X || id == FIELD_Y ||
            !field_get(world, pattern, id, &value, &error))
            continue;
        (void)field_put(world, copy, id, value, &error);
        value_release(&value);
    }
}

static Entity *make_one(World *world, const Kin *kin, int32_t holder, Error *error) {
    const Entity *original = entity_at(world, kin->slot);
    if (original->kind == &kind_page) {
        Entity *page = messages_reserve(world, 1) ? clones_make_page(world, original->page->def) : NULL;
        if (!page) return (void)FAIL_MEMORY(error), NULL;
        object_start(world, page);
        if (page->script_count) messages_announce(world, page, "birth");
        return page;
    }
    Vec at = original->at;
    Birth birth = {.def = origin_def(world->game, original->origin),
                   .origin = original->origin,
                   .holder = holder,
                   .at = separate_is_pattern(original) && !original->removed ? &at : NULL,
                   .alone = true};
    Ref made;
    return object_create(world, &birth, &made, error) ? entity_of(world, made) : NULL;
}

static Entity *make_in(World *world, int32_t keeper, const Kin *kin, int32_t holder, bool alone,
                       Error *error) {
    Entity *copy = make_one(world, kin, holder, error);
    if (!copy) return NULL;
    const Entity *original = entity_at(world, kin->slot);
    int32_t slot = slot_of(world, copy);
    Share *share = share_open(world, entity_at(world, keeper), original);
    if (share) share->replaced = true, share->copy = ref_of(world, copy);
    (void)world_got(world, link_up(world, copy, original));
    clones_inherit(world, copy);
    if (separate_is_pattern(original) && !original->removed) take_after(world, copy, original);
    if (kin->separate && alone) belonging_give(world, copy, entity_at(world, keeper));
    for (const Kin *held = kin->first; held; held = held->next)
        if (!make_in(world, keeper, held, slot, false, error)) return NULL;
    return entity_at(world, slot);
}

Entity *clones_make(World *world, int32_t keeper, const Kin *kin, Error *error) {
    const Entity *player = kin->separate ? entity_at(world, keeper) : NULL;
    const Entity *home = clones_meant(world, entity_at(world, kin->home), NULL, player);
    if (!home || home->removed || separate_is_pattern(home)) return NULL;
    /* What lies on a player's own page needs no mark of its own. */
    bool alone = home->kind != &kind_page || home->defined;
    Entity *copy = make_in(world, keeper, kin, slot_of(world, home), alone, error);
    if (!copy) (void)world_got(world, error->kind != ERROR_MEMORY);
    return copy;
}

const Entity *clones_original(const World *world, const Entity *entity) {
    const Kin *kin = entity->defined ? NULL : kin_of(world, entity);
    if (!kin) return entity;
    const Entity *original = entity_at(world, kin->slot);
    return kin->separate || share_at(lineage_page(world, entity), original->order) ? original : entity;
}

/* Of several that have come and gone, a script means itself or the one in hand before the newest. */
static Entity *one_at_hand(const World *world, Origin origin, const Entity *self, const Entity *player) {
    if (self && origin_equal(self->origin, origin)) return entity_at(world, slot_of(world, self));
    Entity *found = NULL;
    for (int32_t slot = player ? player->first_held : 0; slot; slot = entity_at(world, slot)->next_held) {
        Entity *item = entity_at(world, slot);
        if (origin_equal(item->origin, origin) && (!found || item->order < found->order)) found = item;
    }
    return found;
}

Entity *clones_meant(const World *world, Entity *entity, const Entity *self, const Entity *player) {
    const Kin *kin = entity->defined ? kin_of(world, entity) : NULL;
    const Share *share =
        !kin ? NULL : share_at(kin->separate ? player : lineage_page(world, entity), entity->order);
    bool several = kin && (kin->separate || (share && share->replaced)) && entity->kind != &kind_page;
    Entity *found = several ? one_at_hand(world, entity->origin, self, player) : NULL;
    if (found) return found;
    if (!share || !share->replaced) return entity_is_gone(entity) ? NULL : entity;
    found = entity_living(world, share->copy);
    const Entity *carrier = found && kin->separate ? entity_carrier(world, found) : NULL;
    bool traded = carrier && carrier != player && separate_side(world, carrier) == carrier;
    return found && !traded && entity_meets(world, player, found) ? found : NULL;
}

/* The outermost that the player lacks of an original and those that it starts in; NULL if they lack nothing.
 */
static const Kin *lacking(const World *world, const Entity *player, const Entity *original) {
    const Kin *found = NULL;
    for (const Kin *kin = original->defined ? kin_of(world, original) : NULL; kin && kin->separate;
         kin = kin_of(world, entity_at(world, kin->home))) {
        const Share *share = share_at(player, entity_at(world, kin->slot)->order);
        if (share && share->replaced) break;
        found = kin;
    }
    return found;
}

bool clones_need(World *world, Entity **entity, Ref self, Ref player, Error *error) {
    int32_t slot = slot_of(world, *entity);
    const Kin *kin = player.generation ? lacking(world, entity_of(world, player), *entity) : NULL;
    error->kind = ERROR_NONE;
    if (kin && !clones_make(world, player.slot, kin, error) && error->kind != ERROR_NONE) return false;
    *entity = clones_meant(world, entity_at(world, slot), entity_of(world, self), entity_of(world, player));
    if (kin && *entity && separate_is_pattern(*entity)) *entity = NULL;
    return true;
}

static void supply(World *world, Ref player, const Kin *kin) {
    Error error = {0};
    kin = lacking(world, entity_of(world, player), entity_at(world, kin->slot));
    if (kin && !clones_make(world, player.slot, kin, &error) && error.kind == ERROR_LIMIT)
        world_report(world,
                     (Report){.type = REPORT_FAULT, .subject = player, .text = value_text(error.message)});
}

/* Gives the page as they have it. A later version of the game may have more on it than they have copies of.
 */
static Page *furnish_page(World *world, Ref player, const Page *page) {
    const Kin *kin = kin_of(world, entity_at(world, page->slot));
    if (kin) supply(world, player, kin);
    for (const Kin *held = kin && kin->separate ? kin->first : NULL; held; held = held->next)
        supply(world, player, held);
    for (const Kin *held = kin ? kin->first_apart : NULL; held; held = held->next_apart)
        supply(world, player, held);
    return separate_page(world, entity_of(world, player), page->def);
}

/* A later version of the game may have made an object shared again. */
static void drop_outdated(World *world, const Entity *player) {
    int32_t index = 0;
    for (Entity *thing; (thing = belongings_next(world, player, &index)) != NULL;) {
        const Kin *kin = thing->page && thing->kind != &kind_page ? kin_of(world, thing) : NULL;
        const Share *share =
            kin && !kin->separate ? share_at(player, entity_at(world, kin->slot)->order) : NULL;
        if (share && ref_equal(share->copy, ref_of(world, thing)) &&
            world_got(world, object_withdraw(world, thing)))
            object_unpin(world, ref_of(world, thing));
    }
}

void clones_furnish(World *world, Ref player) {
    if (!world->separating) return;
    drop_outdated(world, entity_of(world, player));
    const Page *here = entity_of(world, player)->page, *scene = here ? player_scene(world, player) : NULL;
    const Page *theirs = here ? furnish_page(world, player, here) : NULL;
    if (theirs != here) {
        entity_set_holder(world, entity_of(world, player), theirs->slot);
        walking_doubt(entity_of(world, player));
    }
    theirs = scene != here ? furnish_page(world, player, scene) : scene;
    if (theirs != scene)
        trait_store(world, entity_of(world, player), FIELD_CLOSEUP,
                    value_ref(ref_of(world, entity_at(world, theirs->slot))));
    belonging_follow(world, entity_of(world, player));
}

bool clones_admit(World *world, Message *message) {
    Entity *target = entity_living(world, message->target);
    if (!target) return true;
    const Entity *owner = separate_owner(world, target), *sender = entity_of(world, message->sender);
    const Entity *player = separate_side(world, entity_of(world, message->player));
    if (!player) player = owner ? owner : separate_side(world, sender);
    if (owner && !message->player.generation) message->player = ref_of(world, owner);
    Ref side = ref_of(world, player);
    bool crossing = target->kind == &kind_page && player && sender == player && !player->removed;
    int64_t made = world->made;
    if (crossing && strcmp(message->name, "enter") == 0) clones_furnish(world, side);
    target = entity_of(world, message->target);
    Error error;
    if (separate_is_pattern(target) && !message->pins) {
        if (!side.generation || !clones_need(world, &target, (Ref){0}, side, &error)) target = NULL;
        message->target = ref_of(world, target);
    } else if (separate_is_pattern(target)) {
        object_unpin(world, message->target);
        message->pins = false;
        message->target = (Ref){0};
    }
    if (world->made == made) return true;
    /* What has just been made is born first. */
    (void)world_got(world, messages_add(world, message, true));
    return false;
}

void clones_inherit(World *world, Entity *entity) {
    const Entity *original = clones_original(world, entity);
    if (original != entity) (void)world_got(world, params_set_all(&entity->listens, &original->listens));
}

bool clones_listen(World *world, const Entity *original, const char *name, bool listens) {
    const Kin *kin = original->defined ? kin_of(world, original) : NULL;
    bool ok = true,
         copied = kin && (kin->separate || share_at(lineage_page(world, original), original->order));
    for (int32_t slot = 0; ok && copied && slot < world->entities.count; slot++) {
        Entity *entity = entity_at(world, slot);
        if (entity->kind && !entity->defined && kin_of(world, entity) == kin)
            ok = messages_listen(entity, name, listens);
    }
    return ok;
}
