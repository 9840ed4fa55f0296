/* A sprite as the kernels read it. picture/runs.h makes it. */
#ifndef PICTURE_KERNELS_SPRITE_RUNS_H
#define PICTURE_KERNELS_SPRITE_RUNS_H

#include "picture/kernels/kernels.h"

/* A stretch of one row of a sprite. It is opaque but for `head` pixels at its left and `tail` at its right.
 */
typedef struct SpriteRun {
    uint32_t first; /* Of its pixels. */
    uint16_t x, y, width;
    uint16_t head, tail, rim; /* The rim is the greater of the two. */
} SpriteRun;

/* A shape has a bit for each pixel, the leftmost lowest. For each column of words, it has those of the pixels
 * that are drawn and then those that are solid, each followed by some zeros. */
enum { SHAPE_BITS = 32, SHAPE_SLACK = 8 };

/* What is in no run is clear, and runs do not overlap. The arrays follow it in one block. */
struct SpriteRuns {
    Size size;
    bool opaque;
    bool packed; /* Only the runs' pixels are kept, and not every one of each row. */
    size_t bytes;
    uint32_t *pixels;
    uint32_t *shape;
    SpriteRun *items;
    int32_t rows[]; /* The first run of each row, and then the count of all. */
};

#endif
