#include "picture/sprite.h"

#include <string.h>

#include "base/array.h"
#include "picture/pixel.h"

/* Runs are bands high and whole groups wide: single rows cost more in branches than they save in pixels. */
enum { BAND = 16, GROUP = 8, LEAST_GROUPS_TO_SPLIT = 2, MAX_PREPARED_PIXELS = 512 * 512, CACHE_LINE = 64 };

typedef enum Cover { COVER_CLEAR, COVER_SOLID, COVER_MIXED } Cover;

typedef struct SpriteRun {
    Rect area; /* From the sprite's top left. */
    bool solid;
} SpriteRun;

typedef ARRAY(SpriteRun) Runs;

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

static Cover cover_of(const Canvas *canvas, Rect area) {
    uint32_t any = 0, all = OPAQUE_BLACK;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        const uint32_t *row = canvas_at(canvas, area.x, y);
        for (int32_t x = 0; x < area.w; x++) any |= row[x], all &= row[x];
    }
    if (!any) return COVER_CLEAR;
    return all == OPAQUE_BLACK ? COVER_SOLID : COVER_MIXED;
}

/* The longest stretch of like groups that begins at the left of `rest`. */
static Rect next_stretch(const Canvas *canvas, Rect rest, Cover *cover) {
    Rect stretch = {rest.x, rest.y, min32(GROUP, rest.w), rest.h};
    *cover = cover_of(canvas, stretch);
    while (stretch.w < rest.w) {
        Rect group = {rest.x + stretch.w, rest.y, min32(GROUP, rest.w - stretch.w), rest.h};
        if (cover_of(canvas, group) != *cover) break;
        stretch.w += group.w;
    }
    return stretch;
}

static bool add_band(Runs *runs, const Canvas *canvas, Rect band) {
    for (Rect rest = band; rest.w > 0;) {
        Cover cover;
        Rect stretch = next_stretch(canvas, rest, &cover);
        bool worth_a_run = stretch.w > LEAST_GROUPS_TO_SPLIT * GROUP || stretch.w == band.w;
        rest.x += stretch.w, rest.w -= stretch.w;
        if (cover == COVER_CLEAR) continue;

        SpriteRun run = {stretch, cover == COVER_SOLID && worth_a_run};
        SpriteRun *last = runs->count ? &runs->items[runs->count - 1] : NULL;
        bool adjoins = last && last->area.y == band.y && last->area.x + last->area.w == stretch.x;
        if (adjoins && last->solid == run.solid)
            last->area.w += stretch.w;
        else if (!ARRAY_PUSH(runs, run))
            return false;
    }
    return true;
}

/* Joins each run to the one before it in the list, where that one lies straight above and is like it. */
static void join_bands(Runs *runs) {
    int32_t kept = 0;
    for (int32_t i = 0; i < runs->count; i++) {
        SpriteRun run = runs->items[i], *last = kept ? &runs->items[kept - 1] : NULL;
        if (last && last->solid == run.solid && last->area.x == run.area.x && last->area.w == run.area.w &&
            last->area.y + last->area.h == run.area.y)
            last->area.h += run.area.h;
        else
            runs->items[kept++] = run;
    }
    runs->count = kept;
}

static bool make_runs(Sprite *sprite, const Canvas *whole) {
    Rect extent = sprite->extent = drawn_extent(whole);
    if (rect_is_empty(extent)) return true;
    sprite->stride = (ptrdiff_t)(extent.w + GROUP - 1) / GROUP * GROUP;
    size_t bytes = (size_t)sprite->stride * (size_t)extent.h * sizeof *sprite->pixels;
    sprite->pixels = aligned_alloc(CACHE_LINE, (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    if (!sprite->pixels) return false;
    whole->kernels->copy(sprite->pixels, sprite->stride, canvas_at(whole, extent.x, extent.y), whole->stride,
                         (Size){extent.w, extent.h});

    Runs runs = {0};
    bool ok = true;
    for (int32_t y = extent.y; ok && y < extent.y + extent.h; y += BAND)
        ok = add_band(&runs, whole, rect_intersect((Rect){extent.x, y, extent.w, BAND}, extent));
    join_bands(&runs);
    sprite->runs = runs.items;
    sprite->run_count = runs.count;
    return ok;
}

Sprite *sprite_create(Picture *picture, Rect source) {
    Sprite *sprite = malloc(sizeof *sprite);
    if (sprite)
        *sprite = (Sprite){
            .extent = {0, 0, source.w, source.h}, .picture = picture_retain(picture), .source = source};
    return sprite;
}

static void drop_runs(Sprite *sprite) {
    free(sprite->pixels);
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
    return sizeof *sprite + (size_t)sprite->stride * (size_t)sprite->extent.h * sizeof *sprite->pixels +
           (size_t)sprite->run_count * sizeof *sprite->runs;
}

void sprite_destroy(Sprite *sprite) {
    if (!sprite) return;
    drop_runs(sprite);
    picture_release(sprite->picture);
    free(sprite);
}

void sprite_draw(const Sprite *sprite, const Canvas *canvas, Point at) {
    if (!sprite->pixels) {
        if (!rect_is_empty(sprite->extent)) picture_draw(sprite->picture, sprite->source, canvas, at);
        return;
    }
    Rect clip = rect_moved(canvas->area, -at.x, -at.y);
    for (const SpriteRun *run = sprite->runs; run < sprite->runs + sprite->run_count; run++) {
        if (run->area.y >= clip.y + clip.h) break;
        Rect part = rect_intersect(run->area, clip);
        if (rect_is_empty(part)) continue;
        const uint32_t *from =
            sprite->pixels + (part.y - sprite->extent.y) * sprite->stride + (part.x - sprite->extent.x);
        Blit *blit = run->solid ? canvas->kernels->copy : canvas->kernels->blend;
        blit(canvas_at(canvas, at.x + part.x, at.y + part.y), canvas->stride, from, sprite->stride,
             (Size){part.w, part.h});
    }
}

bool sprite_covers(const Sprite *sprite, Point point) {
    uint32_t pixel = 0;
    sprite_draw(sprite, &(Canvas){&pixel, 1, {point.x, point.y, 1, 1}, &kernels_scalar}, (Point){0, 0});
    return pixel != 0;
}
