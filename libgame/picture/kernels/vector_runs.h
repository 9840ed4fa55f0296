/* How vector_loops.h draws a sprite. The two ends of a run are blended first and stored last, so what is
 * written between them may be whole vectors that reach into either. */
#ifndef PICTURE_KERNELS_VECTOR_RUNS_H
#define PICTURE_KERNELS_VECTOR_RUNS_H

#include "picture/kernels/sprite_runs.h"
#include "picture/kernels/vector_pixels.h"

/* Both ends, of half a vector each, are blended as one. The run is at least that wide. */
INLINE Pixels blended_ends(const uint32_t *to, const uint32_t *from, ptrdiff_t width) {
    ptrdiff_t tail = width - HALF_LANES;
    return over(load_ends(from, from + tail), load_ends(to, to + tail));
}

/* A run from half a vector to a vector wide. */
INLINE void lay_narrow(uint32_t *to, const uint32_t *from, ptrdiff_t width) {
    store_ends(to, to + width - HALF_LANES, blended_ends(to, from, width));
}

/* A run that is at least a vector and a half wide, and opaque but for half a vector at each end. The first
 * steps are written out, because a small sprite's time goes in branches. */
INLINE void lay_thin_rimmed(uint32_t *to, const uint32_t *from, ptrdiff_t width) {
    Pixels ends = blended_ends(to, from, width);
    ptrdiff_t last = width - HALF_LANES - LANES, x = HALF_LANES;
    store(to + x, load(from + x));
    if (x += LANES, x < last) {
        store(to + x, load(from + x));
        for (x += LANES; x < last; x += LANES) store(to + x, load(from + x));
    }
    store(to + last, load(from + last));
    store_ends(to, to + width - HALF_LANES, ends);
}

/* Any run that is at least a vector wide. */
INLINE void lay_wide(uint32_t *to, const uint32_t *from, ptrdiff_t width, ptrdiff_t head, ptrdiff_t tail) {
    ptrdiff_t last = width - LANES, x = LANES;
    Pixels left = over(load(from), load(to)), right = over(load(from + last), load(to + last));
    if (LIKELY(head <= LANES && tail <= LANES)) {
        for (; x < last; x += LANES) store(to + x, load(from + x));
    } else {
        for (; x < last; x += LANES)
            store(to + x,
                  x >= head && x + tail <= last ? load(from + x) : over(load(from + x), load(to + x)));
    }
    store(to, left);
    store(to + last, right);
}

/* A run that is all opaque, as in pixel art, and at least a vector wide. It reads nothing of what is under
 * it. */
INLINE void lay_solid(uint32_t *to, const uint32_t *from, ptrdiff_t width) {
    ptrdiff_t last = width - LANES;
    for (ptrdiff_t x = 0; x < last; x += LANES) store(to + x, load(from + x));
    store(to + last, load(from + last));
}

INLINE void lay(uint32_t *to, const uint32_t *from, ptrdiff_t width, ptrdiff_t head, ptrdiff_t tail,
                ptrdiff_t rim) {
    if (rim <= 0 && width >= LANES)
        lay_solid(to, from, width);
    else if (LIKELY(rim <= HALF_LANES && width >= LANES + HALF_LANES))
        lay_thin_rimmed(to, from, width);
    else if (LIKELY(width > LANES))
        lay_wide(to, from, width, head, tail);
    else if (LIKELY(width >= HALF_LANES))
        lay_narrow(to, from, width);
    else
        for (ptrdiff_t x = 0; x < width; x++) to[x] = pixel_over(from[x], to[x]);
}

static void blend_runs(uint32_t *to, ptrdiff_t stride, const SpriteRuns *runs, Rect area) {
    const uint32_t *pixels = runs->pixels;
    const SpriteRun *run = runs->items + runs->rows[area.y], *end = runs->items + runs->rows[area.y + area.h];
    ptrdiff_t origin = -area.y * stride - area.x;
    if (area.w == runs->size.w) {
        for (; run < end; run++)
            lay(to + (origin + run->y * stride + run->x), pixels + run->first, run->width, run->head,
                run->tail, run->rim);
        return;
    }
    for (ptrdiff_t left = area.x, right = area.x + area.w; run < end; run++) {
        ptrdiff_t before = max64(left - run->x, 0), after = max64(run->x + run->width - right, 0);
        ptrdiff_t width = run->width - before - after, head = run->head - before, tail = run->tail - after;
        if (width > 0)
            lay(to + (origin + run->y * stride + run->x + before), pixels + (run->first + before), width,
                head, tail, max64(head, tail));
    }
}

static int32_t hide(uint32_t *left, uint32_t *right, const uint32_t *drawn, const uint32_t *solid,
                    int32_t rows, uint32_t shift) {
    static const uint32_t counts[] = {1, 2, 3, 4, 5, 6, 7, 8};
    uint32_t rest = SHAPE_BITS - 1 - shift; /* And one more, since a word cannot be shifted whole. */
    Pixels shown = all(0), count = load(counts);
    for (ptrdiff_t y = 0; y < rows; y += LANES, count += LANES) {
        Pixels low = load(left + y), high = load(right + y), adds = load(solid + y);
        Pixels hidden = (Pixels)((load(drawn + y) & ~(low >> shift | high << 1 << rest)) == 0);
        shown = (shown & hidden) | (count & ~hidden);
        store(left + y, low | adds << shift);
        store(right + y, high | adds >> 1 >> rest);
    }
    return greatest(shown);
}

#endif
