/* The kinds that are made from a bitmap. Each takes its data, and gives NULL when memory runs out. */
#ifndef PICTURE_KINDS_KINDS_H
#define PICTURE_KINDS_KINDS_H

#include "picture/picture.h"

Picture *direct_create(Bitmap *bitmap, int32_t key);
Picture *paletted_create(Bitmap *bitmap, int32_t key);

static inline uint32_t pixel_keyed(uint32_t pixel, int32_t key) {
    return (int32_t)(pixel & 0xffffff) == key ? 0 : pixel;
}

#endif
