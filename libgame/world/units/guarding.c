#include "world/units/guarding.h"

#include "base/shapes.h"
#include "world/behaviour.h"
#include "world/combat.h"
#include "world/fields.h"
#include "world/separate/separate.h"
#include "world/units/orders.h"
#include "world/units/sides.h"
#include "world/walking.h"

static Number range_of(const World *world, const Entity *unit) {
    return is_unit(unit) && unit->visible ? value_as_number(trait(world, unit, FIELD_GUARDS)) : 0;
}

static Number leash_of(const World *world, const Entity *unit) {
    Value leash = trait(world, unit, FIELD_PURSUES);
    return leash.type ? leash.number : 2 * range_of(world, unit);
}

/* One who wanders guards the middle of its range. */
static Vec post_of(const World *world, const Entity *unit) {
    Value post = trait(world, unit, FIELD_POST), home = trait(world, unit, FIELD_HOME);
    return post.type ? value_as_point(post) : home.type ? value_as_point(home) : unit->at;
}

static void keep_post(World *world, Entity *unit, Vec post) {
    Value kept = point_value(world, post);
    trait_store(world, unit, FIELD_POST, kept);
    value_release(&kept);
}

static void forget(World *world, Entity *unit, FieldId id) {
    if (unit->traits.count && trait(world, unit, id).type) trait_store(world, unit, id, (Value){0});
}

void guarding_relieve(World *world, Entity *unit) {
    forget(world, unit, FIELD_POST);
    forget(world, unit, FIELD_QUARRY);
}

void guarding_moved(World *world, Entity *unit) {
    if (unit->traits.count && trait(world, unit, FIELD_POST).type) keep_post(world, unit, unit->at);
}

void guarding_watch(World *world, Entity *unit) {
    Value kept = trait(world, unit, FIELD_QUARRY);
    const Entity *quarry = entity_present(world, value_as_ref(kept));
    if (!kept.type ||
        (quarry && quarry->page == unit->page && entity_sees(world, unit, quarry) && range_of(world, unit) &&
         vec_distance(post_of(world, unit), quarry->at) <= leash_of(world, unit)))
        return;
    forget(world, unit, FIELD_QUARRY);
    combat_call_off(world, &(Ranked){unit->order, slot_of(world, unit)}, 1);
    walking_stop(world, unit);
}

bool guarding_act(World *world, Entity *unit) {
    Number range = range_of(world, unit);
    Vec post = post_of(world, unit);
    const Entity *foe = range ? sides_nearest_foe(world, unit, range, post, leash_of(world, unit)) : NULL;
    if (!foe) {
        forget(world, unit, FIELD_QUARRY);
        if (!trait(world, unit, FIELD_POST).type) return false;
        if (!unit->walk) (void)world_got(world, walking_start(world, unit, post, (Errand){.idle = true}));
        return true;
    }
    keep_post(world, unit, post);
    trait_store(world, unit, FIELD_QUARRY, value_ref(ref_of(world, foe)));
    behaviour_pause(world, unit);
    orders_set_on(world, ref_of(world, unit), ref_of(world, foe), world->player);
    return true;
}
