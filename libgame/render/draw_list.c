#include "render/draw_list.h"

#include "render/foundations.h"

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

static void empty(DrawList *list) {
    for (int32_t i = 0; i < list->own.count; i++) picture_release(list->own.items[i].picture);
    list->items.count = list->own.count = list->first_object = list->end_object = 0;
    list->lit.normal.sprite = NULL;
}

static const Sprite *own_sprite(DrawList *list, const Sight *sight, const Figure *figure, Size frame,
                                Error *error) {
    /* Items point into the array, so the first makes room for all. */
    int32_t wanted = 0;
    for (int32_t i = 0; !list->own.count && i < sight->figures.count; i++)
        wanted += sight->figures.items[i].picture != NULL;
    if (!ARRAY_RESERVE(&list->own, wanted)) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    Rect part = rect_intersect(rect_of_size(frame), rect_of_size(figure->picture->size));
    OwnSprite *own = &list->own.items[list->own.count++];
    *own = (OwnSprite){{.extent = part, .picture = figure->picture, .source = part},
                       picture_retain(figure->picture),
                       figure->picture_revision};
    return &own->sprite;
}

bool draw_list_build(DrawList *list, const Sight *sight, Library *library, Error *error) {
    int32_t count = sight->figures.count;
    empty(list);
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
        const Sprite *sprite = figure->picture ? own_sprite(list, sight, figure, image->frame, error)
                                               : library_frame(library, figure->image, figure->frame, error);
        if (!sprite) return false;
        if (rect_is_empty(sprite->extent)) continue;
        Point corner = {figure->at.x - image->anchor.x, figure->at.y - image->anchor.y};
        list->items.items[list->items.count++] =
            (DrawItem){sprite,         corner,           rect_moved(sprite->extent, corner.x, corner.y),
                       figure->object, sorted[i].figure, figure->picture != NULL};
        if (figure->layer == LAYER_OBJECTS)
            any_lines |= image->foundation.count > 0;
        else if (figure->layer == LAYER_UNDER)
            under++;
        else
            over++;
    }
    list->first_object = under;
    list->end_object = list->items.count - over;
    return !any_lines || foundations_reorder(list, sight, library->game) || FAIL_MEMORY(error);
}

void draw_list_free(DrawList *list) {
    empty(list);
    ARRAY_FREE(&list->items);
    ARRAY_FREE(&list->own);
    ARRAY_FREE(&list->keys);
}

int32_t draw_list_item_at(const DrawList *list, Point point) {
    for (int32_t i = list->end_object - 1; i >= list->first_object; i--) {
        const DrawItem *item =
            list->lit.normal.sprite && i == list->lit.place ? &list->lit.normal : &list->items.items[i];
        Point within = {point.x - item->corner.x, point.y - item->corner.y};
        if (rect_contains(item->bounds, point) && sprite_covers(item->sprite, within)) return i;
    }
    return NONE;
}

Ref draw_list_pick(const DrawList *list, Point point) {
    int32_t place = draw_list_item_at(list, point);
    return place == NONE ? (Ref){0} : list->items.items[place].object;
}
