/* The plain kernels, which run anywhere. */
#include <string.h>

#include "picture/kernels/kernels.h"
#include "picture/pixel.h"

static void fill(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++) to[y * stride + x] = color;
}

static void copy(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    for (int32_t y = 0; y < size.h; y++)
        memcpy(to + y * to_stride, from + y * from_stride, (size_t)size.w * sizeof *to);
}

static void blend(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    for (int32_t y = 0; y < size.h; y++) {
        uint32_t *under = to + y * to_stride;
        const uint32_t *top = from + y * from_stride;
        for (int32_t x = 0; x < size.w; x++) under[x] = pixel_over(top[x], under[x]);
    }
}

static void expand(uint32_t *restrict to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride,
                   Size size, const uint32_t *palette) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++) to[y * to_stride + x] = palette[from[y * from_stride + x]];
}

const Kernels kernels_scalar = {"scalar", fill, copy, blend, expand};
