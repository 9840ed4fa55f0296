/* How vector_loops.h makes the rows of a picture that is scaled or turned. */
#ifndef PICTURE_KERNELS_VECTOR_MIXES_H
#define PICTURE_KERNELS_VECTOR_MIXES_H

#include "picture/kernels/vector_pixels.h"

static void pick(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns) {
    int32_t reach = columns[count - 1] + 1, spread = reach - columns[0];
    if (count < LANES)
        kernels_scalar.pick(to, count, from, columns);
    else if (spread >= LANES && spread <= count)
        SET_ROW(to, count, (foresee(from + columns[x], LEAD_PIXELS), gather_close(from, columns + x, reach)));
    else
        SET_ROW(to, count, (foresee(from + columns[x], LEAD_PIXELS), gather(from, columns + x)));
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
