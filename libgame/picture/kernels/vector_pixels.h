/* What the vector kernels share: the arithmetic of picture/pixel.h, and the loop over a row. */
#ifndef PICTURE_KERNELS_VECTOR_PIXELS_H
#define PICTURE_KERNELS_VECTOR_PIXELS_H

#include <string.h>

#include "base/prefetch.h"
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

enum { LINE_BYTES = 64, LINE_PIXELS = 16, LEAD_PIXELS = 512 };

/* How far on, in a rectangle's memory, lies what will be needed once it has had time to arrive. */
INLINE ptrdiff_t lead_of(int32_t width, ptrdiff_t stride) {
    return width >= 2 * LEAD_PIXELS ? LEAD_PIXELS : (min32(LEAD_PIXELS / width, 7) + 1) * stride;
}

/* The processor follows a long row by itself, but not the step from one row to the next. The sum may lie
 * outside any array. */
INLINE void foresee_byte(const void *bytes, ptrdiff_t lead) {
    PREFETCH((const void *)((uintptr_t)bytes + (uintptr_t)lead)); /* NOLINT(performance-no-int-to-ptr) */
}

INLINE void foresee(const uint32_t *pixels, ptrdiff_t lead) {
    foresee_byte(pixels, lead * (ptrdiff_t)sizeof *pixels);
}

/* Sets a row of at least LANES pixels to an expression of `x`. The last vector is worked out before the loop
 * writes part of what it reads. */
#define SET_ROW(row, count, expression)                                                                      \
    do {                                                                                                     \
        ptrdiff_t last = (count)-LANES, x = last;                                                            \
        Pixels ending = (expression);                                                                        \
        for (x = 0; x < last; x += LANES) store((row) + x, (expression));                                    \
        store((row) + last, ending);                                                                         \
    } while (0)

#endif
