/* What the vector kernels share: the arithmetic of picture/pixel.h, and the loop over a row. */
#ifndef PICTURE_KERNELS_VECTOR_PIXELS_H
#define PICTURE_KERNELS_VECTOR_PIXELS_H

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
        Pixels ending = (expression);                                                                        \
        for (x = 0; x < last; x += LANES) store((row) + x, (expression));                                    \
        store((row) + last, ending);                                                                         \
    } while (0)

#endif
