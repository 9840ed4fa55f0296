/* The form in which packs keep still pictures: a bitmap's own bytes under zstd, which unpacks faster than
 * PNG. After the signature come a version, the bitmap's format, whether each row is kept as its difference
 * from the one above, the width and the height. The compressed bytes are the pixels and then any palette,
 * each colour as blue, green, red and alpha. */
#include <stdlib.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/little_endian.h"
#include "picture/codecs/codec.h"

enum { VERSION_AT = 5, FORMAT_AT, FILTER_AT, WIDTH_AT, HEIGHT_AT = WIDTH_AT + 4, HEAD_BYTES = HEIGHT_AT + 4 };
enum { QUICK_FORMAT = 1, LEVEL = 6, TRIAL_LEVEL = 1, PIECE_BYTES = 32 };

static size_t pixel_bytes(const Bitmap *bitmap) {
    return bitmap->stride * (size_t)bitmap->size.h;
}

static size_t palette_bytes(const Bitmap *bitmap) {
    return bitmap->format == BITMAP_DIRECT ? 0 : sizeof bitmap->palette;
}

/* Between the machine's order of bytes and the file's, either way. */
static void order_colors(uint8_t *bytes, size_t size) {
    if (*(const uint8_t *)&(uint32_t){1}) return;
    for (size_t at = 0; at < size; at += 4)
        memcpy(bytes + at, &(uint32_t){(uint32_t)little_endian_read(bytes + at, 4)}, 4);
}

/* In pieces of a fixed size, which compilers turn into vectors. */
static void add_row(uint8_t *restrict row, const uint8_t *restrict above, size_t size) {
    size_t at = 0;
    for (; at + PIECE_BYTES <= size; at += PIECE_BYTES)
        for (size_t i = 0; i < PIECE_BYTES; i++) row[at + i] = (uint8_t)(row[at + i] + above[at + i]);
    for (; at < size; at++) row[at] = (uint8_t)(row[at] + above[at]);
}

bool quick_codec_measure(Bytes start, Size *size, Error *error) {
    if (start.size < HEAD_BYTES) return FAIL_CUT_SHORT(error);
    if (start.data[VERSION_AT] != QUICK_FORMAT || start.data[FORMAT_AT] > BITMAP_BITS ||
        start.data[FILTER_AT] > 1)
        return FAIL(error, ERROR_DATA,
                    "the picture is in a later form than this libgame reads; install a newer one");
    int64_t width = (int64_t)little_endian_read(start.data + WIDTH_AT, 4);
    int64_t height = (int64_t)little_endian_read(start.data + HEIGHT_AT, 4);
    if (!bitmap_check_size(width, height, error)) return false;
    *size = (Size){(int32_t)width, (int32_t)height};
    return true;
}

bool quick_codec_decode(Bytes file, Bitmap *bitmap, Error *error) {
    Size size;
    if (!quick_codec_measure(file, &size, error) || !bitmap_create(bitmap, size, file.data[FORMAT_AT], error))
        return false;
    size_t pixels = pixel_bytes(bitmap), all = pixels + palette_bytes(bitmap);
    uint8_t *data = all > pixels ? realloc(bitmap->data, all) : bitmap->data;
    if (!data) return FAIL_MEMORY(error);
    bitmap->data = data;
    size_t got = ZSTD_decompress(data, all, file.data + HEAD_BYTES, file.size - HEAD_BYTES);
    if (ZSTD_getErrorCode(got) == ZSTD_error_memory_allocation) return FAIL_MEMORY(error);
    if (got != all) return fail_too_few_bytes(error, size, file.size);
    for (size_t at = bitmap->stride; file.data[FILTER_AT] && at < pixels; at += bitmap->stride)
        add_row(data + at, data + at - bitmap->stride, bitmap->stride);
    order_colors(all > pixels ? data + pixels : data, all > pixels ? all - pixels : all);
    memcpy(bitmap->palette, data + pixels, all - pixels);
    return true;
}

static void lay_out(const Bitmap *bitmap, bool filtered, uint8_t *bytes) {
    size_t pixels = pixel_bytes(bitmap), palette = palette_bytes(bitmap);
    memcpy(bytes, bitmap->data, pixels);
    memcpy(bytes + pixels, bitmap->palette, palette);
    order_colors(palette ? bytes + pixels : bytes, palette ? palette : pixels);
    for (size_t at = pixels; filtered && at-- > bitmap->stride;)
        bytes[at] = (uint8_t)(bytes[at] - bytes[at - bitmap->stride]);
}

bool quick_codec_encode(const Bitmap *bitmap, Bytes *file, Error *error) {
    size_t all = pixel_bytes(bitmap) + palette_bytes(bitmap), room = ZSTD_compressBound(all),
           sizes[2] = {0, 0};
    uint8_t *bytes = malloc(all), *out = bytes ? malloc(HEAD_BYTES + room) : NULL;
    if (!out) return free(bytes), FAIL_MEMORY(error);
    /* Differences suit paintings, and spoil the repeats in pixel art. */
    for (int i = 0; i < 2; i++) {
        lay_out(bitmap, i, bytes);
        sizes[i] = ZSTD_compress(out, room, bytes, all, TRIAL_LEVEL);
    }
    bool filtered = sizes[1] < sizes[0];
    if (!filtered) lay_out(bitmap, false, bytes);
    size_t size = ZSTD_compress(out + HEAD_BYTES, room, bytes, all, LEVEL);
    free(bytes);
    if (ZSTD_isError(size) || ZSTD_isError(sizes[0]) || ZSTD_isError(sizes[1]))
        return free(out), FAIL_MEMORY(error);
    memcpy(out, QUICK_SIGNATURE, VERSION_AT);
    out[VERSION_AT] = QUICK_FORMAT;
    out[FORMAT_AT] = (uint8_t)bitmap->format;
    out[FILTER_AT] = filtered;
    little_endian_write(out + WIDTH_AT, (uint64_t)bitmap->size.w, 4);
    little_endian_write(out + HEIGHT_AT, (uint64_t)bitmap->size.h, 4);
    *file = (Bytes){out, HEAD_BYTES + size};
    return true;
}
