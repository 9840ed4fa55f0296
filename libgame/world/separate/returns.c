#include "world/separate/returns.h"

#include "world/entity.h"
#include "world/fields.h"
#include "world/separate/clones.h"
#include "world/separate/separate.h"
#include "world/separate/shares.h"
#include "world/timers.h"

/* 0 unless it is of an original that starts on a page, and comes back. */
static Number period_of(const World *world, const Entity *object) {
    if (object->origin.type != FROM_OBJECT || object->origin.part != NONE) return 0;
    const ObjectDef *def = origin_def(world->game, object->origin);
    return def->page == NONE || def->carrier != NONE ? 0
                                                     : value_as_number(trait(world, object, FIELD_RETURNS));
}

static void set_timer(World *world, const Entity *keeper, const Share *share) {
    timers_add_for(world, keeper, TIMER_RETURN, share->due, (int32_t)share->order);
}

void returns_note(World *world, const Entity *object) {
    Number period = world->begun && !world->restoring ? period_of(world, object) : 0;
    const Kin *kin = period && world_got(world, lineage_prepare(world)) ? kin_of(world, object) : NULL;
    if (!kin) return;
    const Entity *original = entity_at(world, kin->slot);
    Entity *keeper = kin->separate ? separate_owner(world, object) : lineage_page(world, object);
    Share *share = share_at(keeper, original->order);
    bool is_the_one =
        share ? ref_equal(share->copy, ref_of(world, object)) && !share->due : object == original;
    if (!keeper || !is_the_one || (share = share_open(world, keeper, original)) == NULL) return;
    share->replaced = true;
    share->copy = ref_of(world, object);
    share->period = period;
    share->due = world->tick + ticks_of(period);
    set_timer(world, keeper, share);
}

bool returns_is_due(const Entity *keeper, const Timer *timer) {
    const Share *share = share_at(keeper, timer->index);
    return share && share->due == timer->due;
}

void returns_fire(World *world, const Timer *timer) {
    Entity *keeper = entity_at(world, timer->slot);
    const Entity *original = entity_at(world, share_at(keeper, timer->index)->subject.slot);
    Share *share = share_open(world, keeper, original);
    const Kin *kin = world_got(world, lineage_prepare(world)) ? kin_of(world, original) : NULL;
    Number period = share->period;
    share->due = share->period = 0;
    Error error = {0};
    if (!kin || kin->separate == (keeper->kind == &kind_page)) return;
    Entity *copy = clones_make(world, timer->slot, kin, &error);
    if (copy && period_of(world, copy) == 0) trait_store(world, copy, FIELD_RETURNS, value_number(period));
    if (copy || error.kind != ERROR_LIMIT) return;
    /* The world is full, so it tries again. */
    share = share_at(entity_at(world, timer->slot), timer->index);
    share->period = period;
    share->due = world->tick + ticks_of(period);
    set_timer(world, entity_at(world, timer->slot), share);
}

void returns_resume(World *world, Entity *keeper) {
    for (int32_t i = 0; keeper->shares && i < keeper->shares->all.count; i++) {
        Share *share = &keeper->shares->all.items[i];
        if (!share->due) continue;
        share->due = max64(share->due, world->tick + 1);
        set_timer(world, keeper, share);
    }
}

void returns_catch_up(World *world, const Entity *original) {
    if (period_of(world, original) && (original->removed || entity_carrier(world, original)))
        returns_note(world, original);
}
