#include "picture/sprite.h"

#include <stdlib.h>

#include "picture/runs.h"

enum { MAX_PREPARED_PIXELS = 512 * 512 };

static Rect drawn_extent(const Canvas *canvas) {
    Rect extent = {0};
    for (int32_t y = 0; y < canvas->area.h; y++) {
        const uint32_t *row = canvas_at(canvas, 0, y);
        int32_t left = 0, right = canvas->area.w;
        while (left < right && !row[left]) left++;
        while (left < right && !row[right - 1]) right--;
        extent = rect_union(extent, (Rect){left, y, right - left, 1});
    }
    return rect_is_empty(extent) ? (Rect){0} : extent;
}

static bool make_runs(Sprite *sprite, const Canvas *whole) {
    sprite->extent = drawn_extent(whole);
    if (rect_is_empty(sprite->extent)) return true;
    Canvas drawn = canvas_part(whole, sprite->extent);
    sprite->runs = sprite_runs_make(&drawn);
    return sprite->runs;
}

Sprite *sprite_create(Picture *picture, Rect source) {
    Sprite *sprite = malloc(sizeof *sprite);
    if (sprite)
        *sprite = (Sprite){
            .extent = {0, 0, source.w, source.h}, .picture = picture_retain(picture), .source = source};
    return sprite;
}

static void drop_runs(Sprite *sprite) {
    free(sprite->runs);
    *sprite = (Sprite){.extent = {0, 0, sprite->source.w, sprite->source.h},
                       .picture = sprite->picture,
                       .source = sprite->source};
}

static bool is_stale(const Sprite *sprite) {
    Rect areas[CHANGES_KEPT];
    for (int32_t i = picture_changes_since(sprite->picture, sprite->revision, areas); i-- > 0;)
        if (rect_overlaps(areas[i], sprite->source)) return true;
    return false;
}

bool sprite_prepare(Sprite *sprite, bool with_runs, const Kernels *kernels, Error *error) {
    if (sprite_is_ready(sprite)) return true;
    if (!picture_prepare(sprite->picture, error)) return false;
    if (sprite->has_runs && is_stale(sprite)) drop_runs(sprite);
    sprite->revision = sprite->picture->revision;
    Rect source = sprite->source;
    if (sprite->has_runs || !with_runs || (int64_t)source.w * source.h > MAX_PREPARED_PIXELS) return true;

    Canvas whole = {calloc((size_t)source.w * (size_t)source.h, sizeof(uint32_t)), source.w, sprite->extent,
                    kernels};
    if (whole.pixels) picture_draw(sprite->picture, source, &whole, (Point){0, 0});
    sprite->has_runs = whole.pixels && make_runs(sprite, &whole);
    free(whole.pixels);
    if (!sprite->has_runs) drop_runs(sprite);
    return sprite->has_runs || FAIL_MEMORY(error);
}

size_t sprite_bytes(const Sprite *sprite) {
    if (!sprite) return 0;
    return sizeof *sprite + (sprite->runs ? sprite->runs->bytes : 0);
}

void sprite_destroy(Sprite *sprite) {
    if (!sprite) return;
    drop_runs(sprite);
    picture_release(sprite->picture);
    free(sprite);
}

void sprite_draw(const Sprite *sprite, const Canvas *canvas, Point at) {
    Rect place = rect_moved(sprite->extent, at.x, at.y), part = rect_intersect(place, canvas->area);
    if (rect_is_empty(part)) return;
    if (sprite->runs)
        sprite_runs_draw(sprite->runs, rect_moved(part, -place.x, -place.y),
                         canvas_at(canvas, part.x, part.y), canvas->stride, canvas->kernels);
    else
        picture_draw(sprite->picture, sprite->source, canvas, at);
}

bool sprite_covers(const Sprite *sprite, Point point) {
    uint32_t pixel = 0;
    sprite_draw(sprite, &(Canvas){&pixel, 1, {point.x, point.y, 1, 1}, &kernels_scalar}, (Point){0, 0});
    return pixel != 0;
}
