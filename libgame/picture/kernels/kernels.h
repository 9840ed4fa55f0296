/* The pixel loops. There is a set for each instruction set, and all give the same pixels. Strides are in
 * pixels, sizes are not empty, and what is read never overlaps what is written. */
#ifndef PICTURE_KERNELS_KERNELS_H
#define PICTURE_KERNELS_KERNELS_H

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

typedef void Blit(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size);

typedef struct Kernels {
    const char *name;
    void (*fill)(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color);
    Blit *copy;
    Blit *blend; /* Premultiplied, over what is there. */
    void (*expand)(uint32_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride, Size size,
                   const uint32_t *palette);
} Kernels;

/* The set of that name, or with none the fastest that this processor runs. */
const Kernels *kernels_choose(const char *name, Error *error);

/* The reference, which the others fall back on where they have nothing better. */
extern const Kernels kernels_scalar;
extern const Kernels kernels_avx2;

#endif
