#include "api/picture.h"

#include <string.h>

#include "api/arguments.h"
#include "api/game.h"
#include "base/limits.h"
#include "files/files.h"
#include "picture/codecs/codecs.h"
#include "picture/pixel.h"

_Static_assert((int)GM_PICTURE_DIRECT == PICTURE_DIRECT && (int)GM_PICTURE_PALETTED == PICTURE_PALETTED &&
                   (int)GM_PICTURE_CUTOUT == PICTURE_CUTOUT,
               "as the header says");

enum { COLOR_BYTES = 4 };

static const gm_picture_desc defaults = {0};

bool picture_hand_over(gm_engine *engine, Picture *picture, gm_handle *handle) {
    if (picture &&
        handles_add(&engine->handles, GM_HANDLE_PICTURE, picture, (Ref){0}, handle, &engine->error))
        return true;
    picture_release(picture);
    return false;
}

void gm_picture_desc_init(gm_picture_desc *desc, size_t size) {
    desc_init(desc, size, &defaults, sizeof defaults);
}

static void pack_colors(uint32_t *pixels, const uint8_t *colors, int32_t count) {
    for (int32_t i = 0; i < count; i++, colors += COLOR_BYTES)
        pixels[i] =
            (uint32_t)colors[3] << 24 | (uint32_t)colors[0] << 16 | (uint32_t)colors[1] << 8 | colors[2];
}

static void unpack_colors(uint8_t *colors, const uint32_t *pixels, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        *colors++ = (uint8_t)(pixels[i] >> 16);
        *colors++ = (uint8_t)(pixels[i] >> 8);
        *colors++ = (uint8_t)pixels[i];
        *colors++ = (uint8_t)(pixels[i] >> 24);
    }
}

static void fill_bitmap(Bitmap *bitmap, const gm_picture_desc *desc) {
    for (int32_t i = 0; i < COUNT_OF(bitmap->palette); i++) bitmap->palette[i] = OPAQUE_BLACK;
    if (desc->palette) pack_colors(bitmap->palette, desc->palette, desc->palette_count);
    for (size_t y = 0; desc->pixels && y < (size_t)desc->height; y++) {
        const uint8_t *from = desc->pixels + y * (desc->stride ? desc->stride : bitmap->stride);
        void *to = bitmap->data + y * bitmap->stride;
        if (desc->palette)
            memcpy(to, from, bitmap->stride);
        else
            pack_colors(to, from, desc->width);
    }
}

static bool create(gm_engine *engine, const gm_picture_desc *given, gm_handle *result) {
    Error *error = &engine->error;
    gm_picture_desc desc = defaults;
    Bitmap bitmap;
    if (!need_result(result, error) || !DESC_READ(&desc, given, error)) return false;
    if (desc.palette && (desc.palette_count < 1 || desc.palette_count > COUNT_OF(bitmap.palette)))
        return FAIL(error, ERROR_ARGUMENT, "a palette has from 1 to 256 colours, not %d", desc.palette_count);
    if (desc.width < 1 || desc.height < 1)
        return FAIL(error, ERROR_ARGUMENT, "a picture cannot be %d by %d pixels", desc.width, desc.height);
    if (desc.stride && desc.stride / (desc.palette ? 1 : COLOR_BYTES) < (size_t)desc.width)
        return FAIL(error, ERROR_ARGUMENT, "a stride of %zu bytes is less than a row", desc.stride);
    if (!bitmap_create(&bitmap, (Size){desc.width, desc.height},
                       desc.palette ? BITMAP_INDEXED : BITMAP_DIRECT, error))
        return false;
    fill_bitmap(&bitmap, &desc);
    return picture_hand_over(engine, picture_from_bitmap(&bitmap, NO_KEY, error), result);
}

gm_status gm_picture_create(gm_engine *engine, const gm_picture_desc *desc, gm_handle *picture) {
    return API_CALL(engine, create(engine, desc, picture));
}

bool bitmap_find_and_load(const char *written, Bitmap *bitmap, Error *error) {
    Arena arena = {0};
    const char *path =
        need_pointer(written, "the path", error) ? path_resolve(&arena, NULL, written, error) : NULL;
    bool ok = path && bitmap_load(path, bitmap, error);
    arena_free(&arena);
    return ok;
}

static bool load(gm_engine *engine, const char *path, gm_handle *result) {
    Error *error = &engine->error;
    Bitmap bitmap;
    return need_result(result, error) && bitmap_find_and_load(path, &bitmap, error) &&
           picture_hand_over(engine, picture_from_bitmap(&bitmap, NO_KEY, error), result);
}

gm_status gm_picture_load(gm_engine *engine, const char *path, gm_handle *picture) {
    return API_CALL(engine, load(engine, path, picture));
}

static bool bitmap_of(gm_engine *engine, gm_handle handle, Bitmap *bitmap) {
    const Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    return picture && picture_to_bitmap(picture, bitmap, &engine->error);
}

static bool cut(gm_engine *engine, gm_handle from, gm_handle mask, Point at, gm_handle *result) {
    Error *error = &engine->error;
    Picture *source = need_result(result, error) ? engine_need(engine, from, GM_HANDLE_PICTURE) : NULL;
    Bitmap bits;
    if (!source || !take_whole(&at.x, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "x", error) ||
        !take_whole(&at.y, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "y", error) ||
        !bitmap_of(engine, mask, &bits))
        return false;
    Picture *cutout = picture_cut(source, &bits, at, error);
    bitmap_free(&bits);
    return picture_hand_over(engine, cutout, result);
}

gm_status gm_picture_cut(gm_engine *engine, gm_handle from, gm_handle mask, int32_t x, int32_t y,
                         gm_handle *picture) {
    return API_CALL(engine, cut(engine, from, mask, (Point){x, y}, picture));
}

static bool get_info(gm_engine *engine, gm_handle handle, gm_picture_info *result, size_t size) {
    const Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !need_struct(result, size, "the info", &engine->error)) return false;
    gm_picture_info info = {(int32_t)picture->kind->form, picture->size.w, picture->size.h, picture->opaque,
                            picture->bytes};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_picture_get_info(gm_engine *engine, gm_handle picture, gm_picture_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, picture, info, size));
}

static bool unpack_bitmap(const Bitmap *bitmap, uint8_t *colors, size_t size, Error *error) {
    size_t stride = (size_t)bitmap->size.w * COLOR_BYTES;
    if (size / stride < (size_t)bitmap->size.h)
        return FAIL(error, ERROR_ARGUMENT, "%zu bytes are too few for %d by %d pixels", size, bitmap->size.w,
                    bitmap->size.h);
    uint32_t *row = malloc(stride);
    if (!row) return FAIL_MEMORY(error);
    for (int32_t y = 0; y < bitmap->size.h; y++, colors += stride) {
        bitmap_read_row(bitmap, y, row);
        unpack_colors(colors, row, bitmap->size.w);
    }
    free(row);
    return true;
}

static bool read_pixels(gm_engine *engine, gm_handle handle, uint8_t *pixels, size_t size) {
    Bitmap bitmap;
    if (!need_pointer(pixels, "the place for the pixels", &engine->error) ||
        !bitmap_of(engine, handle, &bitmap))
        return false;
    bool ok = unpack_bitmap(&bitmap, pixels, size, &engine->error);
    bitmap_free(&bitmap);
    return ok;
}

gm_status gm_picture_read(gm_engine *engine, gm_handle picture, uint8_t *pixels, size_t size) {
    return API_CALL(engine, read_pixels(engine, picture, pixels, size));
}

bool picture_check_output(const char *path, Error *error) {
    return need_pointer(path, "the path to write", error) &&
           (path_has_suffix(path, ".png") ||
            FAIL(error, ERROR_ARGUMENT, "%s: only PNG can be written; end the name in .png", path));
}

bool bitmap_save_and_free(Bitmap *bitmap, const char *path, Error *error) {
    bool ok = bitmap_save_png(bitmap, path, error);
    bitmap_free(bitmap);
    return ok;
}

bool picture_save_and_release(Picture *picture, const char *path, Error *error) {
    Bitmap bitmap;
    bool ok = picture && picture_check_output(path, error) && picture_to_bitmap(picture, &bitmap, error);
    picture_release(picture);
    return ok && bitmap_save_and_free(&bitmap, path, error);
}

gm_status gm_picture_save(gm_engine *engine, gm_handle picture, const char *path) {
    Bitmap bitmap;
    return API_CALL(engine, need_pointer(path, "the path", &engine->error) &&
                                bitmap_of(engine, picture, &bitmap) &&
                                bitmap_save_and_free(&bitmap, path, &engine->error));
}
