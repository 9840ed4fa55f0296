/* One pixel, 0xAARRGGBB, and the arithmetic that every kernel must match bit for bit. It is also pixman's. */
#ifndef PICTURE_PIXEL_H
#define PICTURE_PIXEL_H

#include <stdbool.h>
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

/* Each channel times the same one of `factors` / 255, rounded to the nearest. */
static inline uint32_t pixel_times(uint32_t pixel, uint32_t factors) {
    const uint32_t lanes = 0x00ff00ff, half = 0x00800080;
    uint32_t even = (pixel & 0xff) * (factors & 0xff) + (pixel & 0xff0000) * (factors >> 16 & 0xff) + half;
    uint32_t odd =
        (pixel >> 8 & 0xff) * (factors >> 8 & 0xff) + (pixel >> 8 & 0xff0000) * (factors >> 24) + half;
    return ((even + (even >> 8 & lanes)) >> 8 & lanes) | ((odd + (odd >> 8 & lanes)) & ~lanes);
}

/* Each channel stops at 255. */
static inline uint32_t pixel_add(uint32_t a, uint32_t b) {
    const uint32_t lanes = 0x00ff00ff, carries = 0x00010001;
    uint32_t even = (a & lanes) + (b & lanes), odd = (a >> 8 & lanes) + (b >> 8 & lanes);
    return ((even | (even >> 8 & carries) * 0xff) & lanes) | ((odd | (odd >> 8 & carries) * 0xff) & lanes)
                                                                 << 8;
}

/* The product where both are there, and each as it is where the other is clear. */
static inline uint32_t pixel_multiply(uint32_t top, uint32_t under) {
    uint32_t apart = pixel_add(pixel_scale(top, 255 - (under >> 24)), pixel_scale(under, 255 - (top >> 24)));
    return pixel_add(apart, pixel_times(top, under));
}

/* Whether a premultiplied pixel is the colour 0xRRGGBB, at whatever alpha. */
static inline bool pixel_has_color(uint32_t pixel, uint32_t color) {
    return pixel == pixel_scale(color | OPAQUE_BLACK, pixel >> 24);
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
