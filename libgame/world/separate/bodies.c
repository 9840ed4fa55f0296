#include "world/separate/bodies.h"

#include "world/separate/separate.h"
#include "world/separate/shares.h"
#include "world/walking.h"

/* NULL for what is not one player's. */
static Shares *shares_of_owner(const World *world, const Entity *object) {
    const Entity *player = object->whose.slot ? entity_of(world, object->whose) : NULL;
    return player ? player->shares : NULL;
}

void bodies_apart_leave(World *world, const Entity *object) {
    Shares *shares = shares_of_owner(world, object);
    if (shares) {
        ARRAY_REMOVE(&shares->bodies, slot_of(world, object));
        walking_doubt(entity_of(world, object->whose));
    } else if (!object->whose.generation) {
        ARRAY_REMOVE(&object->page->bodies_apart, slot_of(world, object));
        object->page->past_revision++;
    }
}

void bodies_apart_update(World *world, const Entity *object) {
    Shares *shares = shares_of_owner(world, object);
    int32_t slot = slot_of(world, object);
    bodies_apart_leave(world, object);
    if (shares) (void)world_got(world, ARRAY_PUSH(&shares->bodies, slot));
    if (!object->whose.generation) (void)world_got(world, ARRAY_PUSH(&object->page->bodies_apart, slot));
}

static bool lay(const World *world, const Entity *walker, const int32_t *slots, int32_t count, WalkMap *map) {
    for (int32_t i = 0; i < count; i++) {
        const Entity *object = entity_at(world, slots[i]);
        if (object == walker || object->page != walker->page || !entity_sees(world, walker, object)) continue;
        const ImageDef *image = image_of(world, object);
        if (!walk_map_add_fixture(map, image->body, vec_sub(object->at, vec_of(image->anchor)))) return false;
    }
    return true;
}

bool bodies_apart_lay(const World *world, const Entity *walker, WalkMap *map) {
    const Page *page = walker->page;
    const Entity *player = separate_side(world, walker);
    const Shares *shares = player ? player->shares : NULL;
    return lay(world, walker, page->bodies_apart.items, page->bodies_apart.count, map) &&
           (!shares || lay(world, walker, shares->bodies.items, shares->bodies.count, map));
}
