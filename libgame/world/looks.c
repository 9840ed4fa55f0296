#include "world/looks.h"

#include <string.h>

#include "world/entity.h"
#include "world/fields.h"
#include "world/page.h"

static int32_t level_of(Value share) {
    Number number = value_as_number(share);
    return (int32_t)((number * 255 + (number < 0 ? -NUMBER_ONE : NUMBER_ONE) / 2) / NUMBER_ONE);
}

static int32_t worn_image(const World *world, const Entity *item) {
    Value name = trait(world, item, FIELD_WORN);
    if (!name.type || !item->visible || !trait(world, item, FIELD_EQUIPPED).truth) return NONE;
    return table_get(&world->game->image_names, value_as_text(name));
}

/* Oldest first, so that which lies over which never depends on how they came to be carried. */
static void list_worn(const World *world, const Entity *carrier, Detail *detail) {
    int64_t orders[MAX_WORN] = {0};
    for (int32_t slot = carrier->first_held; slot; slot = entity_at(world, slot)->next_held) {
        const Entity *item = entity_at(world, slot);
        int32_t image = worn_image(world, item), place = detail->worn_count;
        if (image == NONE || (place == MAX_WORN && orders[--place] < item->order)) continue;
        detail->worn_count = place + 1;
        for (; place && orders[place - 1] > item->order; place--) {
            orders[place] = orders[place - 1];
            detail->worn[place] = detail->worn[place - 1];
        }
        orders[place] = item->order;
        detail->worn[place] = image;
    }
}

static Detail read_looks(const World *world, const Entity *object) {
    Detail detail = detail_plain();
    const Contents *own = entity_contents(world, object);
    if (object->first_held) list_worn(world, object, &detail);
    if (!object->traits.count && !(own && own->properties.count)) return detail;
    const char *flip = value_as_text(trait(world, object, FIELD_FLIP));
    detail.opacity = level_of(trait(world, object, FIELD_OPACITY));
    detail.brightness = level_of(trait(world, object, FIELD_BRIGHTNESS));
    detail.fade = level_of(trait(world, object, FIELD_FADE));
    detail.scale = value_as_number(trait(world, object, FIELD_SCALE));
    detail.flip_x = strcmp(flip, "x") == 0 || strcmp(flip, "both") == 0;
    detail.flip_y = strcmp(flip, "y") == 0 || strcmp(flip, "both") == 0;
    (void)color_parse(value_as_text(trait(world, object, FIELD_TINT)), &detail.tint);
    return detail;
}

static bool is_plain(const Detail *detail) {
    Detail plain = detail_plain();
    return detail->opacity == plain.opacity && detail->brightness == plain.brightness &&
           detail->tint == plain.tint && detail->scale == plain.scale && detail->fade == plain.fade &&
           !detail->flip_x && !detail->flip_y && !detail->worn_count;
}

static void refresh_object(World *world, Entity *object) {
    Detail detail = read_looks(world, object);
    if (is_plain(&detail)) {
        free(object->looks);
        object->looks = NULL;
    } else if (!object->looks) {
        object->looks = malloc(sizeof *object->looks);
        (void)world_got(world, object->looks != NULL);
    }
    if (object->looks) *object->looks = detail;
    if (object->page) page_redraw(world, object);
}

static void refresh_page(World *world, const Entity *entity) {
    Page *page = entity->page;
    Value scales = trait(world, entity, FIELD_PERSPECTIVE);
    if (!page->perspective.count && !value_count(scales)) return;
    page->perspective.count = 0;
    page->largest_scale = 0;
    for (int32_t i = 0; i + 1 < value_count(scales); i += 2) {
        Distance at = {value_as_number(value_item(scales, i)), value_as_number(value_item(scales, i + 1))};
        page->largest_scale = max64(page->largest_scale, at.scale);
        (void)world_got(world, ARRAY_PUSH(&page->perspective, at));
    }
    for (int32_t slot = entity->first_held; slot; slot = entity_at(world, slot)->next_held)
        page_redraw(world, entity_at(world, slot));
}

void looks_refresh(World *world, Entity *entity) {
    if (entity->kind == &kind_page) refresh_page(world, entity);
    if (entity->kind->traits & KIND_OBJECT) refresh_object(world, entity);
}

void looks_dress(World *world, Entity *item) {
    Entity *carrier = item->removed ? NULL : entity_carrier(world, item);
    if (!carrier) return;
    int32_t image = worn_image(world, item);
    if (image != NONE || item->is_worn) refresh_object(world, carrier);
    item->is_worn = image != NONE;
}

static bool has_perspective(const Entity *object) {
    return object->page->perspective.count && object->kind->traits & KIND_CARRIES;
}

bool looks_are_detailed(const World *world, const Entity *object) {
    const ImageDef *image = image_of(world, object);
    return image &&
           (object->looks || has_perspective(object) || image->length || image->source == IMAGE_SCRIPT);
}

Number perspective_at(const Distance *distances, int32_t count, Number y) {
    const Distance *far = distances, *last = far + count - 1;
    while (far < last && far[1].y <= y) far++;
    if (far == last || y <= far->y) return far->scale;
    return far->scale + (far[1].scale - far->scale) * (y - far->y) / (far[1].y - far->y);
}

Number looks_perspective(const Entity *object) {
    if (!has_perspective(object)) return NUMBER_ONE;
    return perspective_at(object->page->perspective.items, object->page->perspective.count, object->at.y);
}

static Detail scaled(const Entity *object, Number factor) {
    Detail detail = object->looks ? *object->looks : detail_plain();
    detail.scale = min64(detail.scale * factor / NUMBER_ONE, number_of(MAX_SCALE));
    return detail;
}

Detail looks_detail(const Entity *object) {
    return scaled(object, looks_perspective(object));
}

static Rect frame_bounds(const ImageDef *image) {
    return rect_at((Point){-image->anchor.x, -image->anchor.y}, image->frame);
}

static Rect unscaled_bounds(const GameDef *game, int32_t image, const Detail *detail) {
    Rect bounds = frame_bounds(&game->images.items[image]);
    for (int32_t i = 0; i < detail->worn_count; i++)
        bounds = rect_union(bounds, frame_bounds(&game->images.items[detail->worn[i]]));
    if (detail->flip_x) bounds.x = -bounds.x - bounds.w;
    if (detail->flip_y) bounds.y = -bounds.y - bounds.h;
    return bounds;
}

/* Smooth scaling blurs an edge by up to a pixel of the picture. */
static Rect scale_outward(Rect bounds, Number scale) {
    int32_t left = (int32_t)number_floor((bounds.x - 1) * scale) - 1,
            top = (int32_t)number_floor((bounds.y - 1) * scale) - 1;
    return (Rect){left, top, (int32_t)number_floor((bounds.x + bounds.w + 1) * scale) + 2 - left,
                  (int32_t)number_floor((bounds.y + bounds.h + 1) * scale) + 2 - top};
}

Rect detail_bounds(const GameDef *game, int32_t image, const Detail *detail) {
    Rect bounds = unscaled_bounds(game, image, detail);
    return detail->scale == NUMBER_ONE ? bounds : scale_outward(bounds, detail->scale);
}

Rect looks_bounds(const World *world, const Entity *object, const Detail *detail) {
    return detail_bounds(world->game, object->image, detail);
}

Rect looks_reach(const World *world, const Entity *object) {
    if (!object->detailed) return frame_bounds(image_of(world, object));
    Detail detail = scaled(object, has_perspective(object) ? object->page->largest_scale : NUMBER_ONE);
    /* As it shrinks it draws in towards its anchor, which may lie outside it. */
    Rect bounds = rect_union(unscaled_bounds(world->game, object->image, &detail), (Rect){0, 0, 1, 1});
    return rect_union(bounds, scale_outward(bounds, detail.scale));
}
