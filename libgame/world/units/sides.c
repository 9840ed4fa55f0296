#include "world/units/sides.h"

#include <string.h>

#include "base/shapes.h"
#include "world/aspects.h"
#include "world/fields.h"
#include "world/page.h"
#include "world/player.h"
#include "world/separate/separate.h"
#include "world/sight.h"

static const char *side_of(const World *world, const Entity *entity) {
    return entity->has_side || entity->kind == &kind_game ? value_as_text(trait(world, entity, FIELD_SIDE))
                                                          : "";
}

static Stance stance_from(const World *world, const char *side, const Entity *other) {
    const char *theirs = *side ? side_of(world, other) : "";
    return !*theirs ? STANCE_NEUTRAL : strcmp(side, theirs) == 0 ? STANCE_OWN : STANCE_FOE;
}

static const char *side_played(const World *world, const Entity *actor) {
    return side_of(world, actor->has_side ? actor : entity_at(world, 0));
}

/* The players of a shared world stand together, unless the author has given them different sides. */
static Stance stance_of(const World *world, const Entity *one, const char *side, const Entity *other) {
    Stance stance = stance_from(world, side, other);
    return one->seat && other->seat && stance != STANCE_FOE ? STANCE_OWN : stance;
}

Stance sides_between(const World *world, const Entity *one, const Entity *other) {
    return stance_of(world, one, one->is_player ? side_played(world, one) : side_of(world, one), other);
}

Stance sides_stance(const World *world, Ref player, const Entity *other) {
    const Entity *actor = player_actor(world, player);
    return other == actor ? STANCE_OWN : stance_of(world, actor, side_played(world, actor), other);
}

const Entity *sides_nearest_foe(const World *world, const Entity *unit, Number range, Vec post,
                                Number leash) {
    const char *side = side_of(world, unit);
    const Entity *nearest = NULL;
    Search search = page_search(unit->page, ROLL_ALL, unit->at, unit->at, range);
    for (const Entity *other; (other = search_next(world, &search)) != NULL;) {
        Vec way = vec_sub(other->at, unit->at);
        if (!other->has_side || !entity_sees(world, unit, other) ||
            max64(llabs(way.x), llabs(way.y)) > range || stance_from(world, side, other) != STANCE_FOE)
            continue;
        Number distance = vec_distance(unit->at, other->at);
        if ((distance < range || (distance == range && (!nearest || other->order < nearest->order))) &&
            vec_distance(post, other->at) <= leash && sight_between(world, unit, other))
            nearest = other, range = distance;
    }
    return nearest;
}

bool world_units(const World *world, Ref player, int32_t page_def, Units *units) {
    units->count = 0;
    const Entity *actor = player_actor(world, player);
    const Entity *page = entity_at(world, separate_page(world, actor, page_def)->slot);
    for (int32_t slot = page->first_held; slot; slot = entity_at(world, slot)->next_held) {
        const Entity *object = entity_at(world, slot);
        if (!(object->has_side || object == actor) || !world_is_seen(world, player, ref_of(world, object)))
            continue;
        Unit unit = {.object = ref_of(world, object),
                     .stance = sides_stance(world, player, object),
                     .walks = object->kind->traits & KIND_CARRIES && (!object->seat || object == actor),
                     .sort = object->prototype == NONE ? -2 - object->image : object->prototype,
                     .at = vec_pixel(object->at),
                     .bounds = aspect_bounds(world, object)};
        if (!ARRAY_PUSH(units, unit)) return false;
    }
    return true;
}
