/* The pixel loops. There is a set for each instruction set, and all give the same pixels. Strides are in
 * pixels, sizes are not empty, and what is read never overlaps what is written. */
#ifndef PICTURE_KERNELS_KERNELS_H
#define PICTURE_KERNELS_KERNELS_H

#include <stddef.h>

#include "base/error.h"
#include "base/geometry.h"

typedef void Blit(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size);

/* Each channel is multiplied by its own of `factors`. Then each colour gains `lift` 255ths of the alpha that
 * the pixel had, but does not pass the one that it has now. No factor is above alpha's. */
typedef struct Tint {
    uint32_t factors, lift;
} Tint;

/* A weight of all of a pixel. The weights of a mix add up to no more. */
enum { WHOLE_WEIGHT = 256 };

/* Points in a row, in 65536ths of a pixel from the middle of the first one. They wrap as int32_t would. */
typedef struct Walk {
    uint32_t x, y, dx, dy;
} Walk;

typedef struct SpriteRuns SpriteRuns;

typedef struct Kernels {
    const char *name;
    void (*fill)(uint32_t *to, ptrdiff_t stride, Size size, uint32_t color);
    Blit *copy;
    Blit *blend; /* Premultiplied, over what is there. */
    /* The same for a part of a sprite, whose top left lands on `to`. */
    void (*blend_runs)(uint32_t *to, ptrdiff_t stride, const SpriteRuns *runs, Rect area);
    /* For rows of a column of a sprite's shape, which lies `shift` bits into two columns of a cover: marks
     * what is solid as hidden. Gives the count of rows up to the last that drew anything not hidden before.
     * It may go on for SHAPE_SLACK more, in which either nothing is drawn or all is hidden. */
    int32_t (*hide)(uint32_t *left, uint32_t *right, const uint32_t *drawn, const uint32_t *solid,
                    int32_t rows, uint32_t shift);
    void (*expand)(uint32_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride, Size size,
                   const uint32_t *palette);
    Blit *add, *multiply;

    /* A premultiplied colour over what is there, by as much as each byte of `coverage` says. */
    void (*mask)(uint32_t *to, ptrdiff_t to_stride, const uint8_t *coverage, ptrdiff_t coverage_stride,
                 Size size, uint32_t color);

    /* These two copy, and `from` may be `to`. The first makes the colour 0xRRGGBB clear. */
    void (*key)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                uint32_t color);
    void (*tint)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                 Tint tint);

    /* Each does as its namesake and then `blend` would, in one pass. The first takes only opaque pixels. */
    void (*blend_keyed)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                        Size size, uint32_t color);
    void (*blend_tinted)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride,
                         Size size, Tint tint);

    /* The rest make one row of a scaled picture. Here pixel x is from[columns[x]]. */
    void (*pick)(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns);
    /* Pixel x mixes from[x] and those below it, `taps` in all. */
    void (*mix_down)(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride,
                     const uint16_t *weights, int32_t taps);
    /* Pixel x mixes from[columns[x]] and those after it. Each tap has a row of `count` weights. */
    void (*mix_across)(uint32_t *to, int32_t count, const uint32_t *from, const int32_t *columns,
                       const uint16_t *weights, int32_t taps);
    /* Each pixel mixes the four around a point. A point outside `size` is taken to the nearest edge. */
    void (*bilinear)(uint32_t *to, int32_t count, const uint32_t *from, ptrdiff_t stride, Size size,
                     Walk walk);

    /* Copies pixel x of each row if bit `first` + x of that row's word is set. */
    void (*stencil)(uint32_t *to, ptrdiff_t to_stride, const uint32_t *from, ptrdiff_t from_stride, Size size,
                    const uint64_t *words, int32_t first);
} Kernels;

/* A set, from functions that are named as its members. */
#define KERNELS_NAMED(name)                                                                                  \
    {                                                                                                        \
        name, fill, copy, blend, blend_runs, hide, expand, add, multiply, mask, key, tint, blend_keyed,      \
            blend_tinted, pick, mix_down, mix_across, bilinear, stencil                                      \
    }

/* The set of that name, or with none the fastest that this processor runs. */
const Kernels *kernels_choose(const char *name, Error *error);

/* The reference, which the others fall back on where they have nothing better. */
extern const Kernels kernels_scalar;
extern const Kernels kernels_sse2, kernels_avx2, kernels_neon;

#endif
