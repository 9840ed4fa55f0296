#include "picture/bitmap.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/limits.h"
#include "base/pages.h"

bool bitmap_check_size(int64_t width, int64_t height, Error *error) {
    if (width < 1 || height < 1)
        return FAIL(error, ERROR_DATA, "a picture of %lld by %lld has no pixels", (long long)width,
                    (long long)height);
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE || width * height > MAX_PICTURE_PIXELS)
        return FAIL(error, ERROR_LIMIT,
                    "a picture of %lld by %lld is too large: the limits are %d a side and %d pixels in all",
                    (long long)width, (long long)height, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
    return true;
}

bool bitmap_create(Bitmap *bitmap, Size size, BitmapFormat format, Error *error) {
    static const size_t bits[] = {[BITMAP_DIRECT] = 32, [BITMAP_INDEXED] = 8, [BITMAP_BITS] = 1};
    *bitmap = (Bitmap){.size = size, .format = format};
    if (!bitmap_check_size(size.w, size.h, error)) return false;
    for (int32_t i = 0; i < COUNT_OF(bitmap->palette); i++) bitmap->palette[i] = 0xff000000;
    bitmap->stride = ((size_t)size.w * bits[format] + 7) / 8;
    bitmap->data = calloc((size_t)size.h, bitmap->stride);
    if (!bitmap->data) return FAIL_MEMORY(error);
    pages_prefer_huge(bitmap->data, (size_t)size.h * bitmap->stride);
    return true;
}

void bitmap_free(Bitmap *bitmap) {
    free(bitmap->data);
    bitmap->data = NULL;
}

void bitmap_read_row(const Bitmap *bitmap, int32_t y, uint32_t *pixels) {
    const uint8_t *row = bitmap->data + (size_t)y * bitmap->stride;
    if (bitmap->format == BITMAP_DIRECT)
        memcpy(pixels, row, bitmap->stride);
    else if (bitmap->format == BITMAP_INDEXED)
        for (int32_t x = 0; x < bitmap->size.w; x++) pixels[x] = bitmap->palette[row[x]];
    else
        for (int32_t x = 0; x < bitmap->size.w; x++)
            pixels[x] = bitmap->palette[row[x / 8] >> (7 - x % 8) & 1];
}
