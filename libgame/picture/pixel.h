/* One pixel, 0xAARRGGBB, and the arithmetic that every kernel must match bit for bit. It is also pixman's. */
#ifndef PICTURE_PIXEL_H
#define PICTURE_PIXEL_H

#include <stdint.h>

#define OPAQUE_BLACK UINT32_C(0xff000000)

/* Each channel times factor / 255, rounded to the nearest. */
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t factor) {
    const uint32_t lanes = 0x00ff00ff, half = 0x00800080;
    uint32_t even = (pixel & lanes) * factor + half, odd = (pixel >> 8 & lanes) * factor + half;
    return ((even + (even >> 8 & lanes)) >> 8 & lanes) | ((odd + (odd >> 8 & lanes)) & ~lanes);
}

/* Both are premultiplied, so no channel can overflow. */
static inline uint32_t pixel_over(uint32_t top, uint32_t under) {
    return top + pixel_scale(under, 255 - (top >> 24));
}

static inline uint32_t pixel_premultiply(uint32_t pixel) {
    return pixel >= OPAQUE_BLACK ? pixel : pixel_scale(pixel | OPAQUE_BLACK, pixel >> 24);
}

static inline uint32_t pixel_unpremultiply(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, straight = pixel & OPAQUE_BLACK;
    if (alpha == 0 || alpha == 255) return pixel;
    for (int shift = 0; shift < 24; shift += 8)
        straight |= ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
    return straight;
}

#endif
