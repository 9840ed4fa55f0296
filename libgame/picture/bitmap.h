/* Pixels exactly as a file holds them: straight alpha, and 8-bit files still 8-bit. */
#ifndef PICTURE_BITMAP_H
#define PICTURE_BITMAP_H

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

typedef enum BitmapFormat {
    BITMAP_DIRECT,  /* A uint32_t 0xAARRGGBB a pixel. */
    BITMAP_INDEXED, /* A byte a pixel. */
    BITMAP_BITS,    /* A bit a pixel, the leftmost in a byte's top bit. */
} BitmapFormat;

typedef struct Bitmap {
    Size size;
    BitmapFormat format;
    size_t stride;         /* In bytes: no more than a row needs. */
    uint8_t *data;         /* To free(). */
    uint32_t palette[256]; /* 0xAARRGGBB. What the file leaves out is opaque black. */
} Bitmap;

/* Refuses a size that is empty or past the limits. */
bool bitmap_check_size(int64_t width, int64_t height, Error *error);

/* Checks the size, then makes a bitmap of zeros. */
bool bitmap_create(Bitmap *bitmap, Size size, BitmapFormat format, Error *error);
void bitmap_free(Bitmap *bitmap);

/* One row as 0xAARRGGBB, whatever the format. */
void bitmap_read_row(const Bitmap *bitmap, int32_t y, uint32_t *pixels);

#endif
