#include "world/separate/separate.h"

#include "world/separate/shares.h"
#include "world/separate/values.h"

Entity *separate_owner(const World *world, const Entity *entity) {
    while (!entity->whose.generation && !entity->is_player && entity->holder > 0)
        entity = entity_at(world, entity->holder);
    return entity->whose.slot ? entity_of(world, entity->whose) : NULL;
}

Entity *separate_side(const World *world, const Entity *entity) {
    if (!entity) return NULL;
    return entity->is_player ? entity_at(world, slot_of(world, entity)) : separate_owner(world, entity);
}

Entity *separate_side_of(const World *world, Ref self, Ref player) {
    Entity *side = separate_side(world, entity_of(world, player));
    return side ? side : separate_side(world, entity_of(world, self));
}

const Entity *separate_viewer_of(const World *world, Ref self, Ref player) {
    const Entity *own = entity_of(world, self);
    if (!world->separating) return NULL;
    return own && own->whose.generation ? own : separate_side_of(world, self, player);
}

bool separate_is_for(const World *world, const Entity *viewer, const Entity *object) {
    if (object->whose.generation)
        return object->whose.slot && ref_equal(object->whose, ref_of(world, separate_side(world, viewer)));
    return !viewer || !viewer->whose.generation || !object->is_player ||
           ref_equal(viewer->whose, ref_of(world, object));
}

bool separate_is_shown(const World *world, const Entity *viewer, const Entity *object) {
    Value own;
    bool has_own =
        object->varies && values_field(world, separate_side(world, viewer), object, FIELD_VISIBLE, &own);
    return (has_own ? own.truth : object->visible) && separate_is_for(world, viewer, object);
}

Page *separate_page(const World *world, const Entity *player, int32_t page_def) {
    Page *page = world->pages.items[page_def];
    const Entity *original = entity_at(world, page->slot);
    const Share *share = separate_is_pattern(original) ? share_at(player, original->order) : NULL;
    const Entity *copy = share ? entity_present(world, share->copy) : NULL;
    return copy ? copy->page : page;
}

Value separate_trait(const World *world, const Entity *player, const Entity *entity, int32_t field) {
    Value own;
    return values_field(world, player, entity, (FieldId)field, &own)
               ? own
               : trait_given(world, entity, (FieldId)field);
}
