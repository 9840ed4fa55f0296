#include "world/separate/separate.h"

#include "world/fields.h"

bool separate_is_for(const World *world, const Entity *viewer, const Entity *object) {
    return !object->whose.generation || (viewer && ref_equal(object->whose, ref_of(world, viewer)));
}

bool separate_is_shown(const World *world, const Entity *viewer, const Entity *object) {
    return object->visible && separate_is_for(world, viewer, object);
}

Page *separate_page(const World *world, const Entity *player, int32_t page_def) {
    (void)player;
    return world->pages.items[page_def];
}

Entity *separate_owner(const World *world, const Entity *entity) {
    while (!entity->whose.generation && entity->holder > 0) entity = entity_at(world, entity->holder);
    return entity_of(world, entity->whose);
}

Value separate_trait(const World *world, const Entity *player, const Entity *entity, int32_t field) {
    (void)player;
    return trait_given(world, entity, (FieldId)field);
}
