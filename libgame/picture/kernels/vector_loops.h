/* The kernels of every vector instruction set, each of which includes this once. A row's last vector may
 * overlap the one before, which is cheaper than a masked store, and touches nothing outside the rectangle. */
#ifndef PICTURE_KERNELS_VECTOR_LOOPS_H
#define PICTURE_KERNELS_VECTOR_LOOPS_H

#include "picture/kernels/vector_mixes.h"
#include "picture/kernels/vector_runs.h"

/* SET_ROW for each row of a kernel's rectangle, which the expression knows as `row` and `source`. */
#define SET_ROWS_LEADING(to_lead, from_lead, expression)                                                     \
    for (ptrdiff_t y = 0, ahead = (to_lead), source_ahead = (from_lead); y < size.h; y++) {                  \
        uint32_t *row = to + y * to_stride;                                                                  \
        const uint32_t *source = from + y * from_stride;                                                     \
        SET_ROW(row, size.w, (foresee(row + x, ahead), foresee(source + x, source_ahead), (expression)));    \
    }

#define SET_ROWS(expression)                                                                                 \
    SET_ROWS_LEADING(lead_of(size.w, to_stride), lead_of(size.w, from_stride), expression)

/* A copy of this many pixels would only push all else out of the cache, and need not read what it replaces.
 */
enum { LEAST_STREAMED = 1 << 22, LEAST_STREAMED_WIDTH = 256 };

static void fill(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color) {
    Pixels colors = all(color);
    if (size.w < LANES)
        kernels_scalar.fill(to, stride, size, color);
    else
        for (int32_t y = 0; y < size.h; y++) SET_ROW(to + y * stride, size.w, colors);
}

static void copy_past_cache(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                            Size size) {
    for (ptrdiff_t y = 0, lead = lead_of(size.w, from_stride); y < size.h; y++) {
        uint32_t *row = to + y * to_stride;
        const uint32_t *source = from + y * from_stride;
        ptrdiff_t x = (ptrdiff_t)(-(uintptr_t)row / sizeof *row % LINE_PIXELS),
                  end = size.w - (size.w - x) % LINE_PIXELS;
        memcpy(row, source, (size_t)x * sizeof *row);
        for (; x < end; x += LANES) foresee(source + x, lead), stream(row + x, load(source + x));
        memcpy(row + end, source + end, (size_t)(size.w - end) * sizeof *row);
    }
    end_streams();
}

static void copy(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES)
        kernels_scalar.copy(to, to_stride, from, from_stride, size);
    else if (size.w >= LEAST_STREAMED_WIDTH && (int64_t)size.w * size.h >= LEAST_STREAMED)
        copy_past_cache(to, to_stride, from, from_stride, size);
    else if (to_stride == size.w &&
             from_stride == size.w) /* The C library knows what else a processor has for this. */
        memcpy(to, from, (size_t)size.w * (size_t)size.h * sizeof *to);
    else
        SET_ROWS(load(source + x))
}

static void blend(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < HALF_LANES)
        kernels_scalar.blend(to, to_stride, from, from_stride, size);
    else if (size.w < LANES)
        for (int32_t y = 0; y < size.h; y++) lay_narrow(to + y * to_stride, from + y * from_stride, size.w);
    else
        SET_ROWS(over(load(source + x), load(row + x)))
}

INLINE Pixels looked_up(const uint32_t *palette, const uint8_t *indices) {
    int32_t at[LANES];
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) at[i] = indices[i];
    return gather(palette, at);
}

static void expand(uint32_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride, Size size,
                   const uint32_t *palette) {
    if (size.w < LANES) {
        kernels_scalar.expand(to, to_stride, from, from_stride, size, palette);
        return;
    }
    ptrdiff_t lead = lead_of(size.w, to_stride), from_lead = lead_of(size.w, from_stride);
    for (int32_t y = 0; y < size.h; y++) {
        uint32_t *row = to + y * to_stride;
        const uint8_t *indices = from + y * from_stride;
        for (ptrdiff_t at = size.w - 1; at > -LINE_BYTES; at -= LINE_BYTES)
            foresee_byte(indices, from_lead + max64(at, 0));
        SET_ROW(row, size.w, (foresee(row + x, lead), looked_up(palette, indices + x)));
    }
}

static void add(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES)
        kernels_scalar.add(to, to_stride, from, from_stride, size);
    else
        SET_ROWS(sum_of(load(source + x), load(row + x)))
}

static void multiply(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                     Size size) {
    if (size.w < LANES)
        kernels_scalar.multiply(to, to_stride, from, from_stride, size);
    else
        SET_ROWS(multiplied(load(source + x), load(row + x)))
}

/* Most of a shape's or a line of text's mask is empty. */
INLINE Pixels masked(Pixels colors, const uint8_t *shares, Pixels under) {
    uint64_t any = 0;
    memcpy(&any, shares, LANES);
    return any ? over(scaled(colors, spread_bytes(shares)), under) : under;
}

static void mask(uint32_t *to, ptrdiff_t to_stride, const uint8_t *coverage, ptrdiff_t coverage_stride,
                 Size size, uint32_t color) {
    if (size.w < LANES) {
        kernels_scalar.mask(to, to_stride, coverage, coverage_stride, size, color);
        return;
    }
    Pixels colors = all(color);
    for (int32_t y = 0; y < size.h; y++) {
        uint32_t *row = to + y * to_stride;
        const uint8_t *shares = coverage + y * coverage_stride;
        SET_ROW(row, size.w, masked(colors, shares + x, load(row + x)));
    }
}

INLINE Pixels keyed(Pixels pixels, Pixels colors) {
    return pixels & ~(Pixels)(pixels == scaled(colors, alphas(pixels)));
}

static void key(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                uint32_t color) {
    Pixels colors = all(color | OPAQUE_BLACK);
    if (size.w < LANES)
        kernels_scalar.key(to, to_stride, from, from_stride, size, color);
    else
        SET_ROWS(keyed(load(source + x), colors))
}

INLINE Pixels lifted(Pixels pixels, Pixels factors, Halves lift) {
    Pixels result = times(pixels, factors);
    Halves gain = product(alphas(pixels), lift), most = alphas(result);
    return least_of(sum_of(result, joined(gain, gain)), joined(most, most));
}

static void tint(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                 Tint by) {
    Pixels factors = all(by.factors);
    Halves lift = all_halves(by.lift);
    if (size.w < LANES)
        kernels_scalar.tint(to, to_stride, from, from_stride, size, by);
    else if (by.lift)
        SET_ROWS(lifted(load(source + x), factors, lift))
    else
        SET_ROWS(times(load(source + x), factors))
}

INLINE Pixels unless_keyed(Pixels top, Pixels colors, Pixels under) {
    Pixels clear = (Pixels)(top == colors);
    return (top & ~clear) | (under & clear);
}

static void blend_keyed(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                        Size size, uint32_t color) {
    Pixels colors = all(color | OPAQUE_BLACK);
    if (size.w < LANES)
        kernels_scalar.blend_keyed(to, to_stride, from, from_stride, size, color);
    else
        SET_ROWS(unless_keyed(load(source + x), colors, load(row + x)))
}

static void blend_tinted(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                         Size size, Tint by) {
    Pixels factors = all(by.factors);
    Halves lift = all_halves(by.lift);
    if (size.w < LANES)
        kernels_scalar.blend_tinted(to, to_stride, from, from_stride, size, by);
    else if (by.lift)
        SET_ROWS(over(lifted(load(source + x), factors, lift), load(row + x)))
    else
        SET_ROWS(over(times(load(source + x), factors), load(row + x)))
}

INLINE Pixels stencilled(Pixels top, uint64_t bits, Pixels under) {
    static const uint32_t lanes[] = {1, 2, 4, 8, 16, 32, 64, 128};
    Pixels clear = (Pixels)((all((uint32_t)bits) & load(lanes)) == 0);
    return (top & ~clear) | (under & clear);
}

/* A mask is drawn in blocks, from left to right. This is the next but one. */
enum { STENCIL_LEAD = 128 };

static void stencil(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                    const uint64_t *words, int32_t first) {
    if (size.w < LANES)
        kernels_scalar.stencil(to, to_stride, from, from_stride, size, words, first);
    else
        SET_ROWS_LEADING(STENCIL_LEAD, STENCIL_LEAD,
                         stencilled(load(source + x), words[y] >> (first + x), load(row + x)))
}

#endif
