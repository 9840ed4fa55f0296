#include "api/picture.h"

#include <string.h>

#include "api/arguments.h"
#include "api/game.h"
#include "base/limits.h"
#include "files/files.h"
#include "picture/codecs/codecs.h"
#include "picture/edit.h"
#include "picture/kinds/kinds.h"
#include "picture/pixel.h"
#include "picture/reels/animated.h"

_Static_assert((int)GM_PICTURE_DIRECT == PICTURE_DIRECT && (int)GM_PICTURE_PALETTED == PICTURE_PALETTED &&
                   (int)GM_PICTURE_CUTOUT == PICTURE_CUTOUT &&
                   (int)GM_PICTURE_COMPRESSED == PICTURE_COMPRESSED &&
                   (int)GM_PICTURE_COMPOSED == PICTURE_COMPOSED &&
                   (int)GM_PICTURE_ANIMATED == PICTURE_ANIMATED && (int)GM_PICTURE_HOSTED == PICTURE_HOSTS,
               "as the header says");

enum { COLOR_BYTES = 4 };

static const gm_picture_desc defaults = {0};
static const gm_picture_source source_defaults = {.length = -1, .key = NO_KEY};

bool picture_hand_over(gm_engine *engine, Picture *picture, gm_handle *handle) {
    if (picture &&
        handles_add(&engine->handles, GM_HANDLE_PICTURE, picture, (Ref){0}, handle, &engine->error))
        return true;
    picture_release(picture);
    return false;
}

Picture *picture_need_ready(gm_engine *engine, gm_handle handle) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !picture->kind->prepare) return picture;
    bool ok = picture_prepare(picture_retain(picture), &engine->error);
    picture_release(picture);
    return ok ? engine_need(engine, handle, GM_HANDLE_PICTURE) : NULL;
}

bool need_whole(int32_t value, int32_t least, int32_t most, const char *what, Error *error) {
    return (value >= least && value <= most) ||
           FAIL(error, ERROR_ARGUMENT, "%s must be from %d to %d, not %d", what, least, most, value);
}

bool need_real(double value, double least, double most, const char *what, Error *error) {
    return (value >= least && value <= most) ||
           FAIL(error, ERROR_ARGUMENT, "%s must be from %.10g to %.10g, not %.10g", what, least, most, value);
}

bool need_place(int32_t x, int32_t y, Error *error) {
    return need_whole(x, -MAX_COORDINATE, MAX_COORDINATE, "x", error) &&
           need_whole(y, -MAX_COORDINATE, MAX_COORDINATE, "y", error);
}

bool take_area(const gm_rect *given, const Picture *picture, Rect *area, Error *error) {
    *area = given ? (Rect){given->x, given->y, given->width, given->height} : rect_of_size(picture->size);
    return need_place(area->x, area->y, error) &&
           need_whole(area->w, 0, MAX_COORDINATE, "the width", error) &&
           need_whole(area->h, 0, MAX_COORDINATE, "the height", error);
}

bool take_part(const gm_rect *given, const Picture *picture, Rect *area, Error *error) {
    return take_area(given, picture, area, error) &&
           ((!rect_is_empty(*area) && rect_covers(rect_of_size(picture->size), *area)) ||
            FAIL(error, ERROR_ARGUMENT, "%d by %d pixels at %d, %d are no part of a picture of %d by %d",
                 area->w, area->h, area->x, area->y, picture->size.w, picture->size.h));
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
    bool ok = path && bitmap_load(NULL, path, bitmap, error);
    arena_free(&arena);
    return ok;
}

void gm_picture_source_init(gm_picture_source *source, size_t size) {
    desc_init(source, size, &source_defaults, sizeof source_defaults);
}

static Stream *stream_of(const gm_picture_source *source, Error *error) {
    if (source->path) {
        Arena arena = {0};
        const char *path = path_resolve(&arena, NULL, source->path, error);
        Stream *stream = path ? stream_open(path, source->offset, source->length, error) : NULL;
        arena_free(&arena);
        return stream;
    }
    uint64_t offset = (uint64_t)source->offset, rest = source->byte_count - offset;
    uint64_t length = source->length < 0 ? rest : (uint64_t)source->length;
    if (offset <= source->byte_count && length <= rest)
        return stream_of_memory(source->bytes + offset, (size_t)length, "the bytes given", error);
    error_set(error, ERROR_ARGUMENT, "that part lies outside the %zu bytes given", source->byte_count);
    return NULL;
}

static bool load(gm_engine *engine, gm_picture_source *source, gm_handle *result) {
    Error *error = &engine->error;
    if (!source->path == !source->bytes)
        return FAIL(error, ERROR_ARGUMENT, "a picture needs either a path or bytes");
    if (source->offset < 0 || source->length < -1)
        return FAIL(error, ERROR_ARGUMENT, "an offset or a length cannot be negative");
    Stream *stream = take_color(&source->key, "the key", error) ? stream_of(source, error) : NULL;
    if (!stream) return false;
    Picture *picture = picture_open(stream, source->key, error);
    stream_release(stream);
    return picture_hand_over(engine, picture, result);
}

gm_status gm_picture_open(gm_engine *engine, const gm_picture_source *source, gm_handle *picture) {
    gm_picture_source taken = source_defaults;
    return API_CALL(engine, need_result(picture, &engine->error) &&
                                DESC_READ(&taken, source, &engine->error) && load(engine, &taken, picture));
}

gm_status gm_picture_load(gm_engine *engine, const char *path, gm_handle *picture) {
    gm_picture_source source = source_defaults;
    source.path = path;
    return API_CALL(engine, need_result(picture, &engine->error) &&
                                need_pointer(path, "the path", &engine->error) &&
                                load(engine, &source, picture));
}

static bool bitmap_of(gm_engine *engine, gm_handle handle, Bitmap *bitmap) {
    const Picture *picture = picture_need_ready(engine, handle);
    return picture && picture_to_bitmap(picture, bitmap, &engine->error);
}

static bool cut(gm_engine *engine, gm_handle from, gm_handle mask, Point at, gm_handle *result) {
    Error *error = &engine->error;
    Bitmap bits;
    if (!need_result(result, error) ||
        !take_whole(&at.x, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "x", error) ||
        !take_whole(&at.y, 0, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, "y", error) ||
        !bitmap_of(engine, mask, &bits))
        return false;
    Picture *source = engine_need(engine, from, GM_HANDLE_PICTURE);
    Picture *cutout = source ? picture_cut(source, &bits, at, error) : NULL;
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
    gm_picture_info info = {.kind = (int32_t)picture->kind->form,
                            .width = picture->size.w,
                            .height = picture->size.h,
                            .opaque = picture->opaque,
                            .bytes = picture->bytes,
                            .revision = picture->revision,
                            .clip = rect_for_host(picture_clip(picture)),
                            .loaded = !picture->kind->inner || picture->kind->inner(picture),
                            .locked = picture->locked != NULL};
    struct_write(result, size, &info, sizeof info);
    return true;
}

gm_status gm_picture_get_info(gm_engine *engine, gm_handle picture, gm_picture_info *info, size_t size) {
    return API_CALL(engine, get_info(engine, picture, info, size));
}

static bool get_changes(gm_engine *engine, gm_handle handle, uint64_t revision, gm_rect *result) {
    const Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (!picture || !need_pointer(result, "the place for the area", &engine->error)) return false;
    Rect areas[CHANGES_KEPT], all = {0};
    for (int32_t i = picture_changes_since(picture, revision, areas); i-- > 0;)
        all = rect_union(all, areas[i]);
    *result = rect_for_host(all);
    return true;
}

gm_status gm_picture_get_changes(gm_engine *engine, gm_handle picture, uint64_t revision, gm_rect *area) {
    return API_CALL(engine, get_changes(engine, picture, revision, area));
}

static bool unload(gm_engine *engine, gm_handle handle) {
    Picture *picture = engine_need(engine, handle, GM_HANDLE_PICTURE);
    if (picture) (void)picture_unload(picture);
    return picture != NULL;
}

gm_status gm_picture_unload(gm_engine *engine, gm_handle picture) {
    return API_CALL(engine, unload(engine, picture));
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
