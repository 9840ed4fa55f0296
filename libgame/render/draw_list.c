#include "render/draw_list.h"

#include "render/foundations.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/* Packs each figure's y and order into as few bits as will do, and gives all the bits that are used. */
static uint64_t make_keys(const Sight *sight, DepthKey *keys) {
    const Figure *figures = sight->figures.items;
    int32_t top = INT32_MAX;
    int64_t oldest = INT64_MAX, newest = 0;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        top = min32(top, figures[i].at.y);
        oldest = min64(oldest, figures[i].order);
        newest = max64(newest, figures[i].order);
    }
    uint64_t used = 0, span = (uint64_t)(newest - oldest) + 1;
    for (int32_t i = 0; i < sight->figures.count; i++) {
        keys[i] =
            (DepthKey){(uint64_t)(figures[i].at.y - top) * span + (uint64_t)(figures[i].order - oldest), i};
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

bool draw_list_build(DrawList *list, const Sight *sight, Library *library, Error *error) {
    int32_t count = sight->figures.count;
    list->items.count = 0;
    if (!count) return true;
    if (!ARRAY_RESERVE(&list->items, count) || !ARRAY_RESERVE(&list->keys, 2 * (int64_t)count))
        return FAIL_MEMORY(error);
    DepthKey *keys = list->keys.items;
    const DepthKey *sorted = sort_keys(keys, keys + count, count, make_keys(sight, keys));

    bool any_lines = false;
    for (int32_t i = 0; i < count; i++) {
        const Figure *figure = &sight->figures.items[sorted[i].figure];
        const ImageDef *image = &library->game->images.items[figure->image];
        const Sprite *sprite = library_frame(library, figure->image, figure->frame, error);
        if (!sprite) return false;
        if (rect_is_empty(sprite->extent)) continue;
        Point corner = {figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
        list->items.items[list->items.count++] = (DrawItem){
            sprite, corner, rect_moved(sprite->extent, corner.x, corner.y), figure->object, sorted[i].figure};
        any_lines |= image->foundation.count > 0;
    }
    return !any_lines || foundations_reorder(list, sight, library->game) || FAIL_MEMORY(error);
}

void draw_list_free(DrawList *list) {
    ARRAY_FREE(&list->items);
    ARRAY_FREE(&list->keys);
}

Ref draw_list_pick(const DrawList *list, Point point) {
    for (int32_t i = list->items.count - 1; i >= 0; i--) {
        const DrawItem *item = &list->items.items[i];
        Point within = {point.x - item->corner.x, point.y - item->corner.y};
        if (rect_contains(item->bounds, point) && sprite_covers(item->sprite, within)) return item->object;
    }
    return (Ref){0};
}
