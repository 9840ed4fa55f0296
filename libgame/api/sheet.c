#include "api/arguments.h"
#include "api/picture.h"
#include "base/limits.h"
#include "picture/sheets/parts.h"

/* The pixels that a picture keeps, or else a copy of them in `copy`, which the caller frees. */
static const Bitmap *pixels_of(gm_engine *engine, gm_handle handle, Bitmap *copy) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !picture_prepare(picture, &engine->error)) return NULL;
    const Bitmap *kept = picture->kind->bitmap ? picture->kind->bitmap(picture) : NULL;
    return kept ? kept : picture_to_bitmap(picture, copy, &engine->error) ? copy : NULL;
}

static bool give_rects(gm_engine *engine, const Rects *parts, const int32_t **rects, int32_t *count) {
    arena_free(&engine->lists);
    int32_t *numbers = arena_alloc(&engine->lists, 4 * (size_t)parts->count + 1, sizeof *numbers);
    if (!numbers) return FAIL_MEMORY(&engine->error);
    *rects = numbers;
    *count = parts->count;
    for (int32_t i = 0; i < parts->count; i++) {
        *numbers++ = parts->items[i].x;
        *numbers++ = parts->items[i].y;
        *numbers++ = parts->items[i].w;
        *numbers++ = parts->items[i].h;
    }
    return true;
}

static bool find_figures(gm_engine *engine, gm_handle handle, int32_t key, int32_t gap, const int32_t **rects,
                         int32_t *count) {
    Error *error = &engine->error;
    if (!need_list_result((const void *)rects, count, error) || !take_color(&key, "the key", error) ||
        !take_whole(&gap, 0, 0, MAX_PICTURE_SIDE, "the gap", error))
        return false;
    Bitmap copy = {0};
    Rects parts = {0};
    const Bitmap *sheet = pixels_of(engine, handle, &copy);
    bool ok =
        sheet && sheet_find_parts(sheet, key, gap, &parts, error) && give_rects(engine, &parts, rects, count);
    bitmap_free(&copy);
    ARRAY_FREE(&parts);
    return ok;
}

gm_status gm_picture_find_figures(gm_engine *engine, gm_handle sheet, int32_t key, int32_t gap,
                                  const int32_t **rects, int32_t *count) {
    return API_CALL(engine, find_figures(engine, sheet, key, gap, rects, count));
}

static bool reduce_colors(gm_engine *engine, gm_handle handle, int32_t colors, bool dither,
                          gm_handle *result) {
    Error *error = &engine->error;
    if (!need_result(result, error) || !take_whole(&colors, 256, 2, 256, "the number of colours", error))
        return false;
    Bitmap copy = {0}, indexed;
    const Bitmap *pixels = pixels_of(engine, handle, &copy);
    bool ok = pixels && bitmap_quantize(pixels, colors, dither, &indexed, error);
    bitmap_free(&copy);
    return ok && picture_hand_over(engine, picture_from_bitmap(&indexed, NO_KEY, error), result);
}

gm_status gm_picture_reduce_colors(gm_engine *engine, gm_handle picture, int32_t colors, int32_t dither,
                                   gm_handle *reduced) {
    return API_CALL(engine, reduce_colors(engine, picture, colors, dither != 0, reduced));
}
