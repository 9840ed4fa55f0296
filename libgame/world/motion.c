#include "world/motion.h"

#include "base/limits.h"
#include "world/behaviour.h"
#include "world/combat.h"
#include "world/entity.h"
#include "world/fields.h"
#include "world/gliding.h"
#include "world/inventory.h"
#include "world/journal.h"
#include "world/page.h"
#include "world/player.h"
#include "world/separate/belonging.h"
#include "world/separate/separate.h"
#include "world/units/guarding.h"
#include "world/walking.h"

enum { CACHE_LINE = 64 };

/* GCC takes a function that only prefetches for one that does nothing, and drops its calls. */
#ifdef __GNUC__
#define PREFETCHING __attribute__((always_inline))
#else
#define PREFETCHING
#endif

Vec position_clamp(Vec position) {
    const Number far = number_of(MAX_COORDINATE);
    return (Vec){clamp64(position.x, -far, far), clamp64(position.y, -far, far)};
}

static bool is_moving(const Entity *object) {
    return object->page &&
           (object->walk || !vec_is_zero(object->velocity) || object->is_shot || gliding_goes_on(object)) &&
           !(object->resting && separate_is_pattern(object));
}

void motion_wake(World *world, Entity *object) {
    if (object->active || !is_moving(object)) return;
    int32_t count = world->active.count++;
    if (count && world->active.items[count - 1].order > object->order) world->active_unsorted = true;
    world->active.items[count] = (Ranked){object->order, slot_of(world, object)};
    object->active = true;
    journal_note_move(world, object);
    field_set_add(&object->written, FIELD_X);
}

void motion_place(World *world, Entity *object, Vec at) {
    walking_stop(world, object);
    object->at = object->stirred_from = at;
    object->carry_x = object->carry_y = 0;
    journal_note(world, object);
    field_set_add(&object->written, FIELD_X);
    page_follow(world, object);
}

void motion_move(World *world, Entity *object, Page *page, Vec at) {
    Page *before = object->page;
    page = belonging_route(world, object, page);
    if (page != before) inventory_let_go(world, object);
    motion_place(world, object, at);
    /* One who wanders does so about where it has been put. */
    if (object->traits.count && trait(world, object, FIELD_HOME).type)
        trait_store(world, object, FIELD_HOME, (Value){0});
    guarding_moved(world, object);
    if (page == before) return;
    entity_set_holder(world, object, page->slot);
    motion_wake(world, object);
    if (world->seats && page->first_seat && !trait_tick(world, object, FIELD_THINK_AT))
        behaviour_resume(world, object);
    belonging_travelled(world, object, before);
    player_travelled(world, object, before);
}

/* Keeping the remainder makes sixty steps add up to exactly one second's way. */
static inline Number step_of(Number velocity, uint8_t *carry) {
    /* Raised above zero, so that one plain division rounds down and gives the remainder. */
    const Number least = -number_of(MAX_COORDINATE);
    uint64_t sixtieths = (uint64_t)(velocity + *carry - least * TICKS_A_SECOND);
    *carry = (uint8_t)(sixtieths % TICKS_A_SECOND);
    return (Number)(sixtieths / TICKS_A_SECOND) + least;
}

static inline void drift(World *world, Entity *object) {
    Vec step = {step_of(object->velocity.x, &object->carry_x), step_of(object->velocity.y, &object->carry_y)};
    object->at = position_clamp(vec_add(object->at, step));
    if (gliding_goes_on(object))
        gliding_tick(world, object);
    else
        page_follow(world, object);
}

/* Each step needs what the last asked for: the entity, then its walk, then its path. */
static inline PREFETCHING void prefetch_walks(const World *world, const Ranked *present) {
    const Entity *far = entity_at(world, present[PREFETCH_AHEAD / 2].slot);
    const Walk *near = entity_at(world, present[PREFETCH_AHEAD / 4].slot)->walk;
    if (far->walk) {
        for (size_t at = 0; at < sizeof *far->walk + CACHE_LINE; at += CACHE_LINE)
            PREFETCH((const char *)far->walk + (at < sizeof *far->walk ? at : sizeof *far->walk - 1));
        PREFETCH(&far->visible);
        PREFETCH(&far->speed);
        PREFETCH(&far->stirred);
        PREFETCH(&far->seat);
    }
    if (near && near->path.count) PREFETCH(&near->path.items[near->leg]);
}

void motion_tick(World *world) {
    if (world->active_unsorted) ranked_sort(world->active.items, world->active.count);
    world->active_unsorted = false;

    int32_t kept = 0;
    for (int32_t i = 0; i < world->active.count; i++) {
        if (i + PREFETCH_AHEAD < world->active.count)
            entity_prefetch(world, world->active.items[i + PREFETCH_AHEAD].slot, false);
        Entity *object = entity_at(world, world->active.items[i].slot);
        if (object->walk && i + PREFETCH_AHEAD < world->active.count)
            prefetch_walks(world, &world->active.items[i]);
        Vec from = object->at;
        if (object->walk)
            walking_tick(world, object);
        else if (is_moving(object))
            drift(world, object);
        if (world->stirred.count && object->stirred) object->stirred_from = from;
        if (object->is_shot && object->page) combat_fly(world, object, from);
        if (is_moving(object))
            world->active.items[kept++] = world->active.items[i];
        else
            object->active = false;
    }
    world->active.count = kept;
}
