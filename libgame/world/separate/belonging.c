#include "world/separate/belonging.h"

#include "world/behaviour.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/handlers.h"
#include "world/journal.h"
#include "world/page.h"
#include "world/player.h"
#include "world/runs.h"
#include "world/separate/clones.h"
#include "world/separate/separate.h"
#include "world/separate/setting.h"
#include "world/separate/shares.h"
#include "world/sharing.h"

static const char *setting_of(const World *world, const Entity *entity) {
    return value_as_text(trait(world, entity, FIELD_SEPARATE));
}

void belonging_begin(World *world) {
    if (!world_is_shared(world) || !world->begun) return;
    if (!world->separating) lineage_free(world);
    world->separating = true;
    if (!world_got(world, lineage_prepare(world))) return;
    for (int32_t slot = 0; slot < world->entities.count; slot++)
        belonging_refresh(world, entity_at(world, slot));
}

/* An original that a player had in hand before it was made separate stays theirs. */
static bool is_pattern(const World *world, const Entity *entity) {
    const Kin *kin = entity->defined ? kin_of(world, entity) : NULL;
    const Entity *carrier = kin && kin->separate ? entity_carrier(world, entity) : NULL;
    return kin && kin->separate && (!carrier || carrier->defined);
}

/* A save may say anything. */
static Entity *owner_given(const World *world, const Entity *entity) {
    Entity *player = entity_present(world, value_as_ref(trait(world, entity, FIELD_WHOSE)));
    return player && player->seat && !entity->seat && !(entity->defined && entity->kind == &kind_page)
               ? player
               : NULL;
}

void belonging_refresh(World *world, Entity *entity) {
    if (!world->separating || !entity->kind || entity->removed) return;
    const char *setting = setting_of(world, entity);
    bool pattern = is_pattern(world, entity);
    Entity *player = owner_given(world, entity);
    Ref whose = pattern ? world_root() : ref_of(world, player);
    entity->varies = setting_varies(setting);
    bool apart = whose.generation || (entity->varies && setting_has(setting, "visible"));
    bool resting = pattern || (whose.generation && trait(world, entity, FIELD_RESTING).truth);
    bool moves = !ref_equal(whose, entity->whose);
    if (!moves && apart == entity->apart && resting == entity->resting) return;

    Page *page = entity->kind == &kind_page ? NULL : entity->page;
    if (page) page_leave(world, entity);
    entity->whose = whose;
    entity->apart = apart;
    entity->resting = resting;
    if (moves && whose.slot) belongings_add(world, player, entity);
    if (!page) return;
    entity_relist(world, entity);
    page_enter(world, page, entity);
}

bool belonging_rests(const World *world, const Entity *entity) {
    if (!world->separating) return false;
    while (!entity->resting && !entity->seat && entity->holder > 0) entity = entity_at(world, entity->holder);
    return entity->resting;
}

static void wake(World *world, Entity *entity) {
    if (entity->seat || entity->resting) return;
    handlers_wake(world, entity);
    if (!trait_tick(world, entity, FIELD_THINK_AT)) behaviour_resume(world, entity);
    for (int32_t slot = entity->first_held; slot; slot = entity_at(world, slot)->next_held)
        wake(world, entity_at(world, slot));
}

static bool is_at_hand(const World *world, const Entity *thing, const Entity *player) {
    const Page *page = entity_whereabouts(world, thing);
    if (!player->page) return false;
    return !page || entity_carrier(world, thing) == player || page == player->page ||
           page == player_scene(world, ref_of(world, player)) ||
           (thing->kind->traits & KIND_CARRIES && trait(world, thing, FIELD_FOLLOWS).type);
}

static void set_resting(World *world, Entity *thing, bool rests) {
    bool rested = thing->resting;
    if (rests != trait(world, thing, FIELD_RESTING).truth)
        trait_store(world, thing, FIELD_RESTING, rests ? value_truth(true) : (Value){0});
    belonging_refresh(world, thing);
    if (rested && !rests) wake(world, thing);
}

static void review(World *world, Entity *thing, const Entity *player) {
    set_resting(world, thing, player && !is_at_hand(world, thing, player));
}

void belonging_follow(World *world, const Entity *player) {
    int32_t index = 0;
    for (Entity *thing; (thing = belongings_next(world, player, &index)) != NULL;)
        review(world, thing, player);
}

void belonging_give(World *world, Entity *thing, Entity *player) {
    if (ref_equal(thing->whose, ref_of(world, player))) return;
    trait_store(world, thing, FIELD_WHOSE, value_ref(ref_of(world, player)));
    review(world, thing, player);
}

static bool is_shared_page(const World *world, const Page *page) {
    return page && !entity_at(world, page->slot)->whose.generation;
}

void belonging_inherit(World *world, Entity *made, const Entity *maker, const Entity *place, Entity *player) {
    if (!world->separating || !is_shared_page(world, made->page)) return;
    Entity *owner = maker ? separate_owner(world, maker) : NULL;
    if (!owner && place) owner = separate_owner(world, place);
    if (!owner && setting_has(setting_of(world, made), "all")) owner = player;
    belonging_give(world, made, owner);
}

void belonging_hand(World *world, Entity *item, Entity *carrier) {
    if (!world->separating || !carrier->seat || separate_is_pattern(item)) return;
    belonging_give(world, item, setting_has(setting_of(world, item), "all") ? carrier : NULL);
    set_resting(world, item, false);
    wake(world, item);
}

Page *belonging_route(const World *world, const Entity *object, Page *page) {
    if (!world->separating || !page || is_shared_page(world, page)) return page;
    const Entity *player = separate_side(world, object);
    if (!player && separate_is_pattern(entity_at(world, page->slot)))
        player = separate_side(world, entity_of(world, world->acting));
    return player ? separate_page(world, player, page->def) : page;
}

void belonging_travelled(World *world, Entity *object, const Page *before) {
    if (!world->separating || object->seat || separate_is_pattern(object)) return;
    Entity *player = entity_of(world, object->whose);
    if (!player && before && clones_original(world, object) != object)
        belonging_give(world, object, separate_owner(world, entity_at(world, before->slot)));
    else if (player)
        review(world, object, player);
    if (!belonging_rests(world, object)) wake(world, object);
}

static void withdraw(World *world, Entity *entity) {
    for (int32_t slot = entity->first_held, next; slot; slot = next) {
        next = entity_at(world, slot)->next_held;
        withdraw(world, entity_at(world, slot));
    }
    if (!world_got(world, object_withdraw(world, entity))) return;
    entity->holder = 0;
    object_unpin(world, ref_of(world, entity));
}

void belonging_withdraw(World *world, Entity *player) {
    bool restoring = world->restoring;
    int32_t index = 0;
    world->restoring = true;
    for (Entity *thing; (thing = belongings_next(world, player, &index)) != NULL;)
        if (entity_carrier(world, thing) != player) withdraw(world, thing);
    if (entity_at(world, player->holder)->removed) player->holder = 0;
    world->restoring = restoring;
}
