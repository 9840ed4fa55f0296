/* The kernels of every vector instruction set, each of which includes this once. A row's last vector may
 * overlap the one before, which is cheaper than a masked store, and touches nothing outside the rectangle. */
#ifndef PICTURE_KERNELS_VECTOR_LOOPS_H
#define PICTURE_KERNELS_VECTOR_LOOPS_H

#include <string.h>

#include "picture/kernels/kernels.h"
#include "picture/kernels/vectors.h"
#include "picture/pixel.h"

typedef Pixels Unaligned __attribute__((aligned(4), may_alias));

INLINE Pixels load(const uint32_t *from) {
    return *(const Unaligned *)from;
}

INLINE void store(uint32_t *to, Pixels pixels) {
    *(Unaligned *)to = pixels;
}

INLINE Pixels all(uint32_t pixel) {
    return (Pixels){0} + pixel;
}

INLINE Halves all_halves(uint32_t value) {
    return (Halves){0} + (uint16_t)value;
}

/* Blue and red; green and alpha; and both together again. */
INLINE Halves evens(Pixels pixels) {
    return (Halves)pixels & 0xff;
}

INLINE Halves odds(Pixels pixels) {
    return (Halves)pixels >> 8;
}

INLINE Pixels joined(Halves even, Halves odd) {
    return (Pixels)(even | odd << 8);
}

INLINE Pixels scaled(Pixels pixels, Halves factors) {
    return joined(product(evens(pixels), factors), product(odds(pixels), factors));
}

INLINE Pixels times(Pixels a, Pixels b) {
    return joined(product(evens(a), evens(b)), product(odds(a), odds(b)));
}

INLINE Pixels over(Pixels top, Pixels under) {
    return top + scaled(under, alphas(top) ^ 0xff);
}

INLINE Pixels multiplied(Pixels top, Pixels under) {
    Pixels apart = sum_of(scaled(top, alphas(under) ^ 0xff), scaled(under, alphas(top) ^ 0xff));
    return sum_of(apart, times(top, under));
}

/* Sets a row of at least LANES pixels to an expression of `x`. The last vector is worked out before the loop
 * writes part of what it reads. */
#define SET_ROW(row, count, expression)                                                                      \
    do {                                                                                                     \
        ptrdiff_t last = (count)-LANES, x = last;                                                            \
        Pixels tail = (expression);                                                                          \
        for (x = 0; x < last; x += LANES) store((row) + x, (expression));                                    \
        store((row) + last, tail);                                                                           \
    } while (0)

/* The same for each row of a kernel's rectangle, which the expression knows as `row` and `source`. */
#define SET_ROWS(expression)                                                                                 \
    for (int32_t y = 0; y < size.h; y++) {                                                                   \
        uint32_t *row = to + y * to_stride;                                                                  \
        const uint32_t *source = from + y * from_stride;                                                     \
        SET_ROW(row, size.w, expression);                                                                    \
    }

static void fill(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color) {
    Pixels colors = all(color);
    if (size.w < LANES)
        kernels_scalar.fill(to, stride, size, color);
    else
        for (int32_t y = 0; y < size.h; y++) SET_ROW(to + y * stride, size.w, colors);
}

static void copy(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES)
        kernels_scalar.copy(to, to_stride, from, from_stride, size);
    else
        SET_ROWS(load(source + x))
}

static void blend(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size) {
    if (size.w < LANES)
        BLEND_NARROW(to, to_stride, from, from_stride, size);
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
    if (size.w < LANES)
        kernels_scalar.expand(to, to_stride, from, from_stride, size, palette);
    else
        for (int32_t y = 0; y < size.h; y++)
            SET_ROW(to + y * to_stride, size.w, looked_up(palette, from + y * from_stride + x));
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

static void stencil(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                    const uint64_t *words, int32_t first) {
    if (size.w < LANES)
        kernels_scalar.stencil(to, to_stride, from, from_stride, size, words, first);
    else
        SET_ROWS(stencilled(load(source + x), words[y] >> (first + x), load(row + x)))
}

static void pick(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns) {
    if (count < LANES)
        kernels_scalar.pick(to, count, from, columns);
    else
        SET_ROW(to, count, gather(from, columns + x));
}

/* A weighted sum, in 256ths. It starts from a half, so that it rounds. */
typedef struct Mix {
    Halves even, odd;
} Mix;

INLINE Mix mix_start(void) {
    return (Mix){all_halves(0x80), all_halves(0x80)};
}

INLINE Mix mix_in(Mix mix, Pixels pixels, Halves weights) {
    return (Mix){mix.even + evens(pixels) * weights, mix.odd + odds(pixels) * weights};
}

INLINE Pixels mix_end(Mix mix) {
    return (Pixels)(mix.even >> 8 | (mix.odd & 0xff00));
}

INLINE Pixels mix_two(Pixels a, Halves of_a, Pixels b, Halves of_b) {
    return mix_end(mix_in(mix_in(mix_start(), a, of_a), b, of_b));
}

INLINE Pixels mixed_down(const uint32_t *from, ptrdiff_t stride, const uint16_t *weights, int32_t taps) {
    Mix mix = mix_start();
    for (int32_t i = 0; i < taps; i++) mix = mix_in(mix, load(from + i * stride), all_halves(weights[i]));
    return mix_end(mix);
}

static void mix_down(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride,
                     const uint16_t *weights, int32_t taps) {
    if (count < LANES) {
        kernels_scalar.mix_down(to, count, from, stride, weights, taps);
    } else if (taps == 2) {
        Halves upper = all_halves(weights[0]), lower = all_halves(weights[1]);
        SET_ROW(to, count, mix_two(load(from + x), upper, load(from + stride + x), lower));
    } else {
        SET_ROW(to, count, mixed_down(from + x, stride, weights, taps));
    }
}

INLINE Pixels mixed_across(const uint32_t *from, const int32_t *columns, const uint16_t *weights,
                           ptrdiff_t count, int32_t taps) {
    Mix mix = mix_start();
    int32_t i = 0;
    for (; i + 1 < taps; i += 2) {
        Pixels first, second;
        gather_pairs(from + i, columns, &first, &second);
        mix = mix_in(mix, first, spread_weights(weights + i * count));
        mix = mix_in(mix, second, spread_weights(weights + (i + 1) * count));
    }
    if (i < taps) mix = mix_in(mix, gather(from + i, columns), spread_weights(weights + i * count));
    return mix_end(mix);
}

static void mix_across(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns,
                       const uint16_t *weights, int32_t taps) {
    if (count < LANES)
        kernels_scalar.mix_across(to, count, from, columns, weights, taps);
    else if (taps == 2)
        SET_ROW(to, count, mixed_across(from, columns + x, weights + x, count, 2));
    else if (taps == 3)
        SET_ROW(to, count, mixed_across(from, columns + x, weights + x, count, 3));
    else
        SET_ROW(to, count, mixed_across(from, columns + x, weights + x, count, taps));
}

INLINE Pixels between(Pixels a, Pixels b, Halves weights) {
    return mix_two(a, WHOLE_WEIGHT - weights, b, weights);
}

/* The first of the two pixels around each position, and the weight of the second. On the last pixel, that is
 * all of the second, so that both can be read. */
INLINE Wholes locate(Pixels positions, int32_t length, Halves *weights) {
    Wholes at = (Wholes)positions >> 8, most = (Wholes)all((uint32_t)(length - 1) << 8);
    Wholes past = at >= most;
    at = (at & ~(at >> 31) & ~past) | (most & past);
    Wholes first = (at >> 8) + past, weight = at - (first << 8);
    *weights = (Halves)(weight | weight << 16);
    return first;
}

INLINE Pixels sampled(const uint32_t *from, ptrdiff_t stride, Size size, Pixels xs, Pixels ys) {
    Halves across, down;
    Wholes offsets = locate(ys, size.h, &down) * (int32_t)stride + locate(xs, size.w, &across);
    int32_t at[LANES];
    memcpy(at, &offsets, sizeof at);
    Pixels upper_left, upper_right, lower_left, lower_right;
    gather_pairs(from, at, &upper_left, &upper_right);
    gather_pairs(from + stride, at, &lower_left, &lower_right);
    return between(between(upper_left, lower_left, down), between(upper_right, lower_right, down), across);
}

static void bilinear(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride, Size size,
                     Walk walk) {
    static const uint32_t order[] = {0, 1, 2, 3, 4, 5, 6, 7};
    if (count < LANES || size.w < 2 || size.h < 2) {
        kernels_scalar.bilinear(to, count, from, stride, size, walk);
        return;
    }
    Pixels xs = walk.x + load(order) * walk.dx, ys = walk.y + load(order) * walk.dy;
    SET_ROW(to, count, sampled(from, stride, size, xs + (uint32_t)x * walk.dx, ys + (uint32_t)x * walk.dy));
}

#endif
