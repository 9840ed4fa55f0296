#include "world/authoring.h"

#include "model/props.h"
#include "world/looks.h"
#include "world/pose.h"

enum { FAINT = 100 };

static bool is_hidden_in(const World *world, const Entity *object, Rect area) {
    const ImageDef *image = image_of(world, object);
    if (object->visible || !image || image->source == IMAGE_SCRIPT) return false;
    Detail detail = looks_detail(object);
    Point at = vec_pixel(object->at);
    return detail.scale && rect_overlaps(rect_moved(looks_bounds(world, object, &detail), at.x, at.y), area);
}

bool world_perceive_hidden(const World *world, Sight *sight) {
    const Entity *page = entity_of(world, sight->page);
    const Props *props = world->game->pages.items[sight->page_def].props;
    uint32_t first_order = props ? (uint32_t)props->count : 0;
    Keyeds *hidden = &sight->suspects;
    hidden->count = 0;
    for (int32_t slot = page->first_held; slot; slot = entity_at(world, slot)->next_held) {
        const Entity *object = entity_at(world, slot);
        if (is_hidden_in(world, object, sight->area) &&
            !ARRAY_PUSH(hidden, (Keyed){(uint32_t)object->order + first_order, slot}))
            return false;
    }
    if (!keyed_sort(hidden, &sight->spare) || !sight_begin(sight, hidden->count)) return false;
    for (int32_t i = 0; i < hidden->count; i++) {
        const Entity *object = entity_at(world, hidden->items[i].value);
        int64_t next_change = NEVER;
        Figure figure = {.object = ref_of(world, object),
                         .order = hidden->items[i].key,
                         .image = object->image,
                         .frame = pose_frame(world, object, &next_change),
                         .at = vec_pixel(object->at),
                         .layer = (int8_t)object->layer};
        Detail detail = looks_detail(object);
        detail.opacity = FAINT;
        if (!sight_put(sight, &figure, &detail)) return false;
    }
    return sight_end(sight);
}

bool world_standing(const World *world, Ref ref, Standing *standing) {
    const Entity *object = entity_of(world, ref);
    if (!object || !(object->page || object->kind == &kind_spot)) return false;
    Point at = vec_pixel(object->at);
    *standing = (Standing){.kind = object->kind->name,
                           .at = object->at,
                           .area = rect_moved(object->area, at.x, at.y),
                           .image = image_of(world, object),
                           .visible = object->visible,
                           .scenery = object->layer != LAYER_OBJECTS};
    if (!standing->image) return true;
    standing->detail = looks_detail(object);
    standing->frame = rect_moved(looks_bounds(world, object, &standing->detail), at.x, at.y);
    return true;
}
