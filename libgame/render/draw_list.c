#include "render/draw_list.h"

#include "base/shapes.h"
#include "render/fading.h"
#include "render/foundations.h"
#include "resource/figures.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/* Packs each figure's y and order into as few bits as will do, and gives all the bits that are used. */
static uint64_t make_keys(const Sight *sight, DepthKey *keys) {
    const Figure *figures = sight->figures.items;
    int32_t top = INT32_MAX, bottom = INT32_MIN;
    int64_t oldest = INT64_MAX, newest = 0;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        top = min32(top, figures[i].at.y);
        bottom = max32(bottom, figures[i].at.y);
        oldest = min64(oldest, figures[i].order);
        newest = max64(newest, figures[i].order);
    }
    uint64_t used = 0, span = (uint64_t)(newest - oldest) + 1;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        int32_t depth = figures[i].layer == LAYER_OBJECTS ? figures[i].at.y - top + 1
                        : figures[i].layer == LAYER_UNDER ? 0
                                                          : bottom - top + 2;
        keys[i] = (DepthKey){(uint64_t)depth * span + (uint64_t)(figures[i].order - oldest), i};
        used |= keys[i].key;
    }
    return used;
}

/* A radix sort, back and forth between two arrays. Gives the one that ends up sorted. */
static const DepthKey *sort_keys(DepthKey *keys, DepthKey *spare, int32_t count, uint64_t used) {
    for (int shift = 0; shift < 64 && used >> shift; shift += DIGIT_BITS) {
        int32_t starts[DIGITS + 1] = {0};
        for (int32_t i = 0; i < count; i++) starts[(keys[i].key >> shift) % DIGITS + 1]++;
        for (int32_t digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
        for (int32_t i = 0; i < count; i++) spare[starts[(keys[i].key >> shift) % DIGITS]++] = keys[i];
        DepthKey *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

void draw_list_begin(DrawList *list, Library *library, int64_t tick) {
    list->items.count = list->hotspots.count = list->first_object = list->end_object = 0;
    list->lit.normal.sprite = NULL;
    lease_begin(&list->lease, library, tick);
}

bool draw_item_dress(DrawItem *item, Lease *lease, const Figure *figure, const Detail *detail, int32_t image,
                     Error *error) {
    Likeness likeness;
    if (!figure_likeness(lease, figure, detail, image, &likeness, error)) return false;
    item->sprite = likeness.sprite;
    item->corner = (Point){figure->at.x + likeness.corner.x, figure->at.y + likeness.corner.y};
    item->bounds = rect_moved(likeness.bounds, figure->at.x, figure->at.y);
    item->revision = (uint32_t)likeness.sprite->revision;
    return true;
}

bool draw_list_build(DrawList *list, const Sight *sight, Error *error) {
    Library *library = list->lease.library;
    int32_t count = sight->figures.count;
    if (!count) return true;
    if (!ARRAY_RESERVE(&list->items, count) || !ARRAY_RESERVE(&list->keys, 2 * (int64_t)count))
        return FAIL_MEMORY(error);
    DepthKey *keys = list->keys.items;
    const DepthKey *sorted = sort_keys(keys, keys + count, count, make_keys(sight, keys));

    bool any_lines = false;
    int32_t under = 0, over = 0;
    for (int32_t i = 0; i < count; i++) {
        const Figure *figure = &sight->figures.items[sorted[i].figure];
        const ImageDef *image = &library->game->images.items[figure->image];
        const Sprite *sprite = figure->detail || figure->picture
                                   ? NULL
                                   : library_ready_frame(library, figure->image, figure->frame);
        DrawItem *item = &list->items.items[list->items.count];
        item->object = figure->object;
        item->figure = sorted[i].figure;
        if (sprite) {
            item->sprite = sprite;
            item->corner = (Point){figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
            item->bounds = rect_moved(sprite->extent, item->corner.x, item->corner.y);
            item->revision = (uint32_t)sprite->revision;
        } else if (image->source == IMAGE_SHAPE) {
            Point corner = {figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
            if (image->outline.count &&
                !ARRAY_PUSH(&list->hotspots, (Hotspot){figure->object, image->outline, corner}))
                return FAIL_MEMORY(error);
            continue;
        } else if (!draw_item_dress(item, &list->lease, figure, figure_detail(sight, figure), figure->image,
                                    error)) {
            return false;
        }
        if (rect_is_empty(item->bounds)) continue;
        list->items.count++;
        if (figure->layer == LAYER_OBJECTS)
            any_lines |= image->foundation.count > 0;
        else if (figure->layer == LAYER_UNDER)
            under++;
        else
            over++;
    }
    list->first_object = under;
    list->end_object = list->items.count - over;
    if (any_lines && !foundations_reorder(list, sight, library->game)) return FAIL_MEMORY(error);
    return fading_apply(list, sight, error);
}

void draw_list_free(DrawList *list) {
    lease_free(&list->lease);
    ARRAY_FREE(&list->items);
    ARRAY_FREE(&list->hotspots);
    ARRAY_FREE(&list->keys);
}

int32_t draw_list_item_at(const DrawList *list, Point point) {
    for (int32_t i = list->end_object - 1; i >= list->first_object; i--) {
        const DrawItem *item =
            list->lit.normal.sprite && i == list->lit.place ? &list->lit.normal : &list->items.items[i];
        Point within = {point.x - item->corner.x, point.y - item->corner.y};
        if (item->object.generation && rect_contains(item->bounds, point) &&
            sprite_covers(item->sprite, within))
            return i;
    }
    return NONE;
}

Ref draw_list_pick(const DrawList *list, Point point) {
    int32_t place = draw_list_item_at(list, point);
    if (place != NONE) return list->items.items[place].object;
    for (int32_t i = list->hotspots.count - 1; i >= 0; i--) {
        const Hotspot *spot = &list->hotspots.items[i];
        if (polygon_contains(spot->outline, vec_sub(vec_of(point), vec_of(spot->corner))))
            return spot->object;
    }
    return (Ref){0};
}
