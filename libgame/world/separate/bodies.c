#include "world/separate/bodies.h"

#include "world/separate/separate.h"
#include "world/separate/shares.h"
#include "world/walking.h"

void bodies_apart_changed(const World *world, Entity *player) {
    int32_t index = 0;
    walking_doubt(player);
    for (Entity *thing; (thing = belongings_next(world, player, &index)) != NULL;) walking_doubt(thing);
}

void bodies_apart_leave(World *world, const Entity *object) {
    Entity *player = entity_of(world, object->whose);
    if (player) bodies_apart_changed(world, player);
    if (player) return;
    ARRAY_REMOVE(&object->page->bodies_apart, slot_of(world, object));
    object->page->past_revision++;
}

void bodies_apart_update(World *world, const Entity *object) {
    bodies_apart_leave(world, object);
    if (!object->whose.generation)
        (void)world_got(world, ARRAY_PUSH(&object->page->bodies_apart, slot_of(world, object)));
}

static bool lay(const World *world, const Entity *walker, const Entity *object, WalkMap *map) {
    if (object == walker || !object->has_body || object->page != walker->page ||
        !entity_sees(world, walker, object))
        return true;
    const ImageDef *image = image_of(world, object);
    return walk_map_add_fixture(map, image->body, vec_sub(object->at, vec_of(image->anchor)));
}

bool bodies_apart_lay(const World *world, const Entity *walker, WalkMap *map) {
    const Page *page = walker->page;
    const Entity *player = separate_side(world, walker);
    bool ok = true;
    for (int32_t i = 0; ok && i < page->bodies_apart.count; i++)
        ok = lay(world, walker, entity_at(world, page->bodies_apart.items[i]), map);
    int32_t index = 0;
    for (const Entity *thing; ok && player && (thing = belongings_next(world, player, &index)) != NULL;)
        ok = lay(world, walker, thing, map);
    return ok;
}
