/* The plain kernels, which run anywhere. */
#include <string.h>

#include "picture/kernels/sprite_runs.h"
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

static void blend_runs(uint32_t *to, ptrdiff_t stride, const SpriteRuns *runs, Rect area) {
    for (int32_t i = runs->rows[area.y]; i < runs->rows[area.y + area.h]; i++) {
        SpriteRun run = runs->items[i];
        const uint32_t *from = runs->pixels + run.first;
        uint32_t *row = to + (run.y - area.y) * stride;
        int32_t shift = run.x - area.x, end = min32(run.width, area.w - shift), x = max32(-shift, 0);
        for (; x < min32(run.head, end); x++) row[shift + x] = pixel_over(from[x], row[shift + x]);
        for (; x < min32(run.width - run.tail, end); x++) row[shift + x] = from[x];
        for (; x < end; x++) row[shift + x] = pixel_over(from[x], row[shift + x]);
    }
}

static int32_t hide(uint32_t *left, uint32_t *right, const uint32_t *drawn, const uint32_t *solid,
                    int32_t rows, uint32_t shift) {
    int32_t shown = 0;
    for (int32_t y = 0; y < rows; y++) {
        uint64_t hidden = left[y] | (uint64_t)right[y] << SHAPE_BITS;
        if (drawn[y] & ~(hidden >> shift)) shown = y + 1;
        hidden |= (uint64_t)solid[y] << shift;
        left[y] = (uint32_t)hidden, right[y] = (uint32_t)(hidden >> SHAPE_BITS);
    }
    return shown;
}

static void expand(uint32_t *restrict to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride,
                   Size size, const uint32_t *palette) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++) to[y * to_stride + x] = palette[from[y * from_stride + x]];
}

static void add(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            to[y * to_stride + x] = pixel_add(from[y * from_stride + x], to[y * to_stride + x]);
}

static void multiply(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                     Size size) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            to[y * to_stride + x] = pixel_multiply(from[y * from_stride + x], to[y * to_stride + x]);
}

static void mask(uint32_t *to, ptrdiff_t to_stride, const uint8_t *coverage, ptrdiff_t coverage_stride,
                 Size size, uint32_t color) {
    for (int32_t y = 0; y < size.h; y++) {
        uint32_t *under = to + y * to_stride;
        const uint8_t *shares = coverage + y * coverage_stride;
        for (int32_t x = 0; x < size.w; x++)
            if (shares[x]) under[x] = pixel_over(pixel_scale(color, shares[x]), under[x]);
    }
}

static void key(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                uint32_t color) {
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            uint32_t pixel = from[y * from_stride + x];
            to[y * to_stride + x] = pixel_has_color(pixel, color) ? 0 : pixel;
        }
    }
}

static uint32_t tinted(uint32_t pixel, Tint by) {
    uint32_t result = pixel_times(pixel, by.factors);
    if (!by.lift) return result;
    uint32_t lift = pixel_scale(pixel >> 24, by.lift), alpha = result >> 24, lifted = result & OPAQUE_BLACK;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = (result >> shift & 0xff) + lift;
        lifted |= (level < alpha ? level : alpha) << shift;
    }
    return lifted;
}

static void tint(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                 Tint by) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++) to[y * to_stride + x] = tinted(from[y * from_stride + x], by);
}

static void blend_keyed(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                        Size size, uint32_t color) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            if (from[y * from_stride + x] != (color | OPAQUE_BLACK))
                to[y * to_stride + x] = from[y * from_stride + x];
}

static void blend_tinted(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                         Size size, Tint by) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            to[y * to_stride + x] = pixel_over(tinted(from[y * from_stride + x], by), to[y * to_stride + x]);
}

static void pick(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns) {
    for (int32_t x = 0; x < count; x++) to[x] = from[columns[x]];
}

/* Mixes are summed with 16 bits to a channel, starting from a half so that they round. */
static const uint64_t HALVES = UINT64_C(0x0080008000800080), LOW_BYTES = UINT64_C(0x00ff00ff00ff00ff);

static uint64_t widened(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & LOW_BYTES;
}

static uint32_t narrowed(uint64_t sum) {
    sum = sum >> 8 & LOW_BYTES;
    return (uint32_t)(sum | sum >> 24);
}

static void mix_down(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride,
                     const uint16_t *weights, int32_t taps) {
    for (int32_t x = 0; x < count; x++) {
        uint64_t sum = HALVES;
        for (int32_t i = 0; i < taps; i++) sum += widened(from[i * stride + x]) * weights[i];
        to[x] = narrowed(sum);
    }
}

static void mix_across(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns,
                       const uint16_t *weights, int32_t taps) {
    for (int32_t x = 0; x < count; x++) {
        uint64_t sum = HALVES;
        for (int32_t i = 0; i < taps; i++) sum += widened(from[columns[x] + i]) * weights[i * count + x];
        to[x] = narrowed(sum);
    }
}

static uint32_t between(uint32_t a, uint32_t b, uint32_t weight) {
    return narrowed(HALVES + widened(a) * (WHOLE_WEIGHT - weight) + widened(b) * weight);
}

static void bilinear(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride, Size size,
                     Walk walk) {
    for (int32_t i = 0; i < count; i++, walk.x += walk.dx, walk.y += walk.dy) {
        int32_t x = clamp32((int32_t)walk.x, 0, (size.w - 1) << 16) >> 8;
        int32_t y = clamp32((int32_t)walk.y, 0, (size.h - 1) << 16) >> 8;
        uint32_t across = (uint32_t)x & 0xff, down = (uint32_t)y & 0xff;
        const uint32_t *upper = from + (y >> 8) * stride + (x >> 8), *lower = down ? upper + stride : upper;
        int32_t right = across != 0;
        to[i] = between(between(upper[0], lower[0], down), between(upper[right], lower[right], down), across);
    }
}

static void stencil(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                    const uint64_t *words, int32_t first) {
    for (int32_t y = 0; y < size.h; y++)
        for (int32_t x = 0; x < size.w; x++)
            if (words[y] >> (first + x) & 1) to[y * to_stride + x] = from[y * from_stride + x];
}

const Kernels kernels_scalar = KERNELS_NAMED("scalar");
