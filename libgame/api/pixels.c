/* A host's direct access to pixels and palettes. */
#include <string.h>

#include "api/arguments.h"
#include "api/picture.h"
#include "picture/edit.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"

static bool get_pixel(gm_engine *engine, gm_handle handle, Point at, uint32_t *color) {
    const Picture *picture = picture_need_ready(engine, handle);
    Error *error = &engine->error;
    if (!picture || !need_pointer(color, "the place for the colour", error) ||
        !need_whole(at.x, 0, picture->size.w - 1, "x", error) ||
        !need_whole(at.y, 0, picture->size.h - 1, "y", error))
        return false;
    picture = picture_inner(picture);
    const Bitmap *kept = picture->kind->bitmap ? picture->kind->bitmap(picture) : NULL;
    uint32_t pixel = 0;
    picture->kind->draw(picture, &(Canvas){&pixel, 1, {at.x, at.y, 1, 1}, &kernels_scalar});
    *color = kept && kept->format == BITMAP_INDEXED
                 ? kept->palette[kept->data[(size_t)at.y * kept->stride + (size_t)at.x]]
                 : pixel_unpremultiply(pixel);
    return true;
}

gm_status gm_picture_get_pixel(gm_engine *engine, gm_handle picture, int32_t x, int32_t y, uint32_t *color) {
    return API_CALL(engine, get_pixel(engine, picture, (Point){x, y}, color));
}

static bool get_palette(gm_engine *engine, gm_handle handle, uint32_t *colors, int32_t *count) {
    const Picture *picture =
        need_list_result(colors, count, &engine->error) ? picture_need_ready(engine, handle) : NULL;
    const uint32_t *palette = picture ? paletted_colors(picture) : NULL;
    if (palette) {
        memcpy(colors, palette, PALETTE_COLORS * sizeof *colors);
        *count = PALETTE_COLORS;
    }
    return picture != NULL;
}

gm_status gm_picture_get_palette(gm_engine *engine, gm_handle picture, uint32_t *colors, int32_t *count) {
    return API_CALL(engine, get_palette(engine, picture, colors, count));
}

static Picture *need_colors(gm_engine *engine, gm_handle handle, int32_t first, int32_t count) {
    Error *error = &engine->error;
    Picture *picture = picture_need_ready(engine, handle);
    bool ok = picture &&
              (paletted_colors(picture) || FAIL(error, ERROR_ARGUMENT, "the picture has no palette")) &&
              need_whole(first, 0, PALETTE_COLORS - 1, "the first index", error) &&
              need_whole(count, 0, PALETTE_COLORS - first, "the count of colours", error);
    return ok ? picture : NULL;
}

static bool set_palette(gm_engine *engine, gm_handle handle, int32_t first, const uint32_t *colors,
                        int32_t count) {
    Picture *picture = need_colors(engine, handle, first, count);
    if (!picture || !need_array(colors, count, "the colours", &engine->error)) return false;
    paletted_set_colors(picture, first, count, colors);
    return true;
}

gm_status gm_picture_set_palette(gm_engine *engine, gm_handle picture, int32_t first, const uint32_t *colors,
                                 int32_t count) {
    return API_CALL(engine, set_palette(engine, picture, first, colors, count));
}

static bool cycle_palette(gm_engine *engine, gm_handle handle, int32_t first, int32_t count, int32_t steps) {
    Picture *picture = need_colors(engine, handle, first, count);
    if (picture) paletted_cycle(picture, first, count, steps);
    return picture != NULL;
}

gm_status gm_picture_cycle_palette(gm_engine *engine, gm_handle picture, int32_t first, int32_t count,
                                   int32_t steps) {
    return API_CALL(engine, cycle_palette(engine, picture, first, count, steps));
}

/* The result is retained. */
static Memory *memory_of(Picture *picture, Error *error) {
    if (picture->kind->form == PICTURE_DIRECT) return memory_retain(direct_memory(picture));
    if (picture->kind->form == PICTURE_PALETTED) {
        Memory *indices = paletted_memory(picture);
        return indices || FAIL_MEMORY(error) ? memory_retain(indices) : NULL;
    }
    Bitmap mask;
    if (!cutout_mask(picture, &mask, error)) return NULL;
    Memory *memory = memory_adopt(mask.data);
    if (memory) return memory;
    bitmap_free(&mask);
    (void)FAIL_MEMORY(error);
    return NULL;
}

static bool lock(gm_engine *engine, gm_handle handle, gm_pixels *result, size_t size) {
    Error *error = &engine->error;
    Picture *picture =
        need_struct(result, size, "the pixels", error) ? picture_need_ready(engine, handle) : NULL;
    if (!picture || !picture_check_writable(picture, error)) return false;
    Picture *inner = picture_inner(picture);
    PictureForm form = inner->kind->form;
    picture->locked = memory_of(inner, error);
    if (!picture->locked) return false;
    gm_pixels pixels = {.bytes = picture->locked->bytes,
                        .stride = (size_t)picture->size.w * (form == PICTURE_DIRECT ? sizeof(uint32_t) : 1),
                        .width = picture->size.w,
                        .height = picture->size.h,
                        .format = form == PICTURE_DIRECT     ? GM_PIXELS_COLORS
                                  : form == PICTURE_PALETTED ? GM_PIXELS_INDICES
                                                             : GM_PIXELS_MASK,
                        .memory = picture->locked};
    struct_write(result, size, &pixels, sizeof pixels);
    return true;
}

gm_status gm_picture_lock(gm_engine *engine, gm_handle picture, gm_pixels *pixels, size_t size) {
    return API_CALL(engine, lock(engine, picture, pixels, size));
}

/* The kernels agree with each other only on pixels that are truly premultiplied. */
static bool hold_to_alpha(const Canvas *canvas, const void *context) {
    (void)context;
    for (int32_t y = 0; y < canvas->area.h; y++) {
        uint32_t *row = canvas->pixels + y * canvas->stride;
        for (int32_t x = 0; x < canvas->area.w; x++) {
            uint32_t alpha = row[x] >> 24;
            for (int shift = 0; alpha < 255 && shift < 24; shift += 8)
                if ((row[x] >> shift & 0xff) > alpha)
                    row[x] = (row[x] & ~(UINT32_C(0xff) << shift)) | alpha << shift;
        }
    }
    return true;
}

static bool paint_mask(const Canvas *canvas, const void *context) {
    const Picture *cutout = context;
    const uint8_t *bytes = cutout->locked->bytes;
    for (int32_t y = canvas->area.y; y < canvas->area.y + canvas->area.h; y++)
        for (int32_t x = canvas->area.x; x < canvas->area.x + canvas->area.w; x++)
            *canvas_at(canvas, x, y) = bytes[y * cutout->size.w + x] >= 128 ? UINT32_MAX : OPAQUE_BLACK;
    return true;
}

static bool unlock(gm_engine *engine, gm_handle handle, const gm_rect *changed) {
    Error *error = &engine->error;
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    Edit edit = {.context = picture, .kernels = engine->painter.kernels};
    if (!picture || !take_area(changed, picture, &edit.area, error)) return false;
    if (!picture->locked) return FAIL(error, ERROR_REFUSED, "the picture is not locked");
    Picture *inner = picture_inner(picture);
    edit.area = rect_intersect(edit.area, rect_of_size(picture->size));
    edit.paint = inner->kind->form == PICTURE_DIRECT ? hold_to_alpha : paint_mask;
    if (inner->kind->form == PICTURE_PALETTED)
        paletted_changed(inner, edit.area);
    else if (!rect_is_empty(edit.area) && !inner->kind->edit(inner, &edit, error))
        return false;
    memory_release(picture->locked);
    picture->locked = NULL;
    return true;
}

gm_status gm_picture_unlock(gm_engine *engine, gm_handle picture, const gm_rect *changed) {
    return API_CALL(engine, unlock(engine, picture, changed));
}

void gm_memory_keep(gm_memory *memory) {
    if (memory) (void)memory_retain(memory);
}

void gm_memory_drop(gm_memory *memory) {
    memory_release(memory);
}
