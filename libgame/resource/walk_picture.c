#include "resource/walk_picture.h"

#include <string.h>

#include "base/limits.h"
#include "model/image_sources.h"
#include "picture/codecs/codecs.h"
#include "picture/reels/animated.h"
#include "picture/sheets/parts.h"
#include "sound/decoders/decoders.h"

/* Paint programs do not all agree on green, so the nearest colour wins. What is clear is flat. */
static uint8_t ground_of(const GameDef *game, uint32_t pixel) {
    if (pixel >> 24 < 128) return GROUND_FLAT;
    int32_t best = GROUND_FLAT, least = INT32_MAX;
    for (int32_t i = 0; i < game->grounds.count; i++) {
        int32_t color = game->grounds.items[i].color, distance = 0;
        if (color == NONE) continue;
        for (int shift = 0; shift < 24; shift += 8) {
            int32_t difference = (color >> shift & 0xff) - (int32_t)(pixel >> shift & 0xff);
            distance += difference * difference;
        }
        if (distance < least) best = i, least = distance;
    }
    return (uint8_t)best;
}

/* The last colour that was looked up: neighbours are nearly always alike. */
typedef struct Legend {
    const GameDef *game;
    uint32_t pixel;
    uint8_t ground;
} Legend;

static uint8_t look_up(Legend *legend, uint32_t pixel) {
    if (pixel != legend->pixel) legend->ground = ground_of(legend->game, legend->pixel = pixel);
    return legend->ground;
}

static bool is_plain(const uint32_t *pixels, ptrdiff_t stride, Size size) {
    uint32_t differences = 0;
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++) differences |= pixels[y * stride + x] ^ pixels[0];
    return !differences;
}

/* The ground of most of a cell's pixels; a tie goes to one that blocks. */
static uint8_t vote(Legend *legend, const uint32_t *pixels, ptrdiff_t stride, Size size) {
    uint8_t best = look_up(legend, pixels[0]);
    if (is_plain(pixels, stride, size)) return best;
    int32_t votes[MAX_GROUNDS] = {0};
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            uint8_t ground = look_up(legend, pixels[y * stride + x]);
            if (++votes[ground] + !legend->game->grounds.items[ground].cost > votes[best]) best = ground;
        }
    }
    return best;
}

static void fill_from_bits(const Bitmap *bitmap, const GameDef *game, uint8_t *cells) {
    const uint8_t grounds[] = {ground_of(game, bitmap->palette[0]), ground_of(game, bitmap->palette[1])};
    uint8_t eights[256][8];
    for (int32_t byte = 0; byte < 256; byte++)
        for (int32_t bit = 0; bit < 8; bit++) eights[byte][bit] = grounds[byte >> (7 - bit) & 1];
    size_t width = (size_t)bitmap->size.w, whole = width / 8;
    for (size_t y = 0; y < (size_t)bitmap->size.h; y++, cells += width) {
        const uint8_t *row = bitmap->data + y * bitmap->stride;
        for (size_t i = 0; i < whole; i++) memcpy(cells + 8 * i, eights[row[i]], 8);
        if (width % 8) memcpy(cells + 8 * whole, eights[row[whole]], width % 8);
    }
}

static void fill_from_indices(const Bitmap *bitmap, const GameDef *game, uint8_t *cells) {
    uint8_t grounds[COUNT_OF(bitmap->palette)];
    for (int32_t i = 0; i < COUNT_OF(grounds); i++) grounds[i] = ground_of(game, bitmap->palette[i]);
    size_t width = (size_t)bitmap->size.w;
    for (size_t y = 0; y < (size_t)bitmap->size.h; y++, cells += width) {
        const uint8_t *row = bitmap->data + y * bitmap->stride;
        for (size_t x = 0; x < width; x++) cells[x] = grounds[row[x]];
    }
}

static bool fill_cells(const Bitmap *bitmap, int32_t side, const GameDef *game, Size count, uint8_t *cells) {
    if (side == 1 && bitmap->format != BITMAP_DIRECT) {
        (bitmap->format == BITMAP_BITS ? fill_from_bits : fill_from_indices)(bitmap, game, cells);
        return true;
    }
    ptrdiff_t width = bitmap->size.w;
    uint32_t *strip = calloc((size_t)width * (size_t)side, sizeof *strip);
    Legend legend = {game, 0, ground_of(game, 0)};
    for (int32_t row = 0; strip && row < count.h; row++, cells += count.w) {
        int32_t height = min32(side, bitmap->size.h - row * side);
        for (int32_t y = 0; y < height; y++) bitmap_read_row(bitmap, row * side + y, strip + y * width);
        if (side == 1)
            for (int32_t x = 0; x < count.w; x++) cells[x] = look_up(&legend, strip[x]);
        else
            for (int32_t column = 0, x = 0; column < count.w; column++, x += side)
                cells[column] =
                    vote(&legend, strip + x, width, (Size){min32(side, bitmap->size.w - x), height});
    }
    bool ok = strip != NULL;
    free(strip);
    return ok;
}

static bool read_cells(Files *files, const char *path, const GameDef *game, const PageDef *page,
                       uint8_t *cells, Error *error) {
    Bitmap bitmap;
    if (!bitmap_load(files, path, &bitmap, error)) return false;
    Size size = bitmap.size, count = page_def_cells(page);
    bool by_cell = size.w == count.w && size.h == count.h, ok;
    if (by_cell || (size.w == page->size.w && size.h == page->size.h))
        ok = fill_cells(&bitmap, by_cell ? 1 : page_def_cell_side(page), game, count, cells) ||
             FAIL_MEMORY(error);
    else
        ok = FAIL(error, ERROR_DATA,
                  "%s is %d by %d; make it the page's size, %d by %d, or a pixel a cell, %d by %d", path,
                  size.w, size.h, page->size.w, page->size.h, count.w, count.h);
    bitmap_free(&bitmap);
    return ok;
}

void image_take_reel(ImageDef *image, const ReelInfo *info) {
    image->size = info->size;
    image->length = min64(info->length, MAX_IMAGE_LENGTH);
    image->has_sound = info->has_sound;
    image->loops = image->length > 0;
}

static bool inspect(Files *files, const char *path, ImageDef *image, Error *damage, Error *error) {
    Stream *stream = files_open(files, path, error);
    ReelInfo info;
    *damage = (Error){0};
    bool ok = stream && picture_measure(stream, &info, error);
    Reel *reel = NULL;
    ok = ok && (!info.length || reel_open(stream, &reel, error));
    if (reel) *damage = reel->damage, reel->kind->close(reel);
    stream_release(stream);
    if (ok) image_take_reel(image, &info);
    return ok;
}

bool image_find_frames(ImageDef *image, const Bitmap *sheet, int32_t gap, Arena *arena, Error *error) {
    Rects found = {0};
    bool ok = sheet_find_parts(sheet, image->keyed ? (int32_t)image->key : NO_KEY, gap, &found, error) &&
              image_def_set_found(image, arena, found.items, found.count, error);
    ARRAY_FREE(&found);
    return ok;
}

static bool find_frames(ImageDef *image, int32_t gap, Arena *arena, Error *error) {
    Bitmap sheet;
    if (!bitmap_load(image->files, image->file, &sheet, error)) return false;
    bool ok = image_find_frames(image, &sheet, gap, arena, error);
    bitmap_free(&sheet);
    return ok;
}

static bool check_palette(const ImageDef *image, Error *error) {
    Bitmap bitmap = {.format = BITMAP_DIRECT};
    if (!image->length && !bitmap_load(image->files, image->file, &bitmap, error)) return false;
    bool has_palette = bitmap.format != BITMAP_DIRECT;
    bitmap_free(&bitmap);
    return has_palette || FAIL(error, ERROR_DATA,
                               "%s is not a still picture with a palette, so it has no colours to cycle; "
                               "save it with 256 colours",
                               image->file);
}

static bool measure_sound(Files *files, const char *path, int64_t *length, Error *error) {
    if (files_recall_numbers(files, path, "length", length, 1) && *length >= 0) return true;
    *length = 0;
    Stream *stream = files_open(files, path, error);
    bool ok = stream && sound_measure(stream, length, error);
    stream_release(stream);
    return ok && files_note_numbers(files, path, "length", length, 1, error);
}

const PictureReader picture_reader = {bitmap_measure_file, inspect,    find_frames,
                                      check_palette,       read_cells, measure_sound};
