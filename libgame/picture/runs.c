#include "picture/runs.h"

#include <stdlib.h>
#include <string.h>

#include "picture/pixel.h"

/* Anything shorter is blended with its neighbours, which costs less than another run would. */
enum { LEAST_GAP = 12, LEAST_SECOND_CORE = 24 };

/* In a narrower part, blending every pixel costs less than clipping every run. */
enum { LEAST_CLIPPED_WIDTH = 25 };

enum { CACHE_LINE = 64 };

static int32_t pass_clear(const uint32_t *row, int32_t x, int32_t width) {
    while (x < width && !row[x]) x++;
    return x;
}

static int32_t pass_solid(const uint32_t *row, int32_t x, int32_t width) {
    while (x < width && row[x] >= OPAQUE_BLACK) x++;
    return x;
}

/* The run that begins at a pixel which is not clear. Its core is its longest solid stretch. */
static SpriteRun run_from(const uint32_t *row, int32_t start, int32_t width) {
    int32_t end = start, core = start, core_width = 0;
    for (int32_t x = start; x < width && x - end < LEAST_GAP; x = pass_clear(row, end, width)) {
        int32_t solid = pass_solid(row, x, width) - x;
        if (min32(solid, core_width) >= LEAST_SECOND_CORE) break;
        if (solid > core_width) core = x, core_width = solid;
        end = x + max32(solid, 1);
    }
    int32_t head = core - start, tail = end - core - core_width;
    return (SpriteRun){.x = (uint16_t)start,
                       .width = (uint16_t)(end - start),
                       .head = (uint16_t)head,
                       .tail = (uint16_t)tail,
                       .rim = (uint16_t)max32(head, tail)};
}

typedef struct Tally {
    int32_t runs, pixels;
} Tally;

/* Counts the runs, and writes them unless `runs` is NULL. */
static Tally cut(const Canvas *canvas, SpriteRuns *runs) {
    Tally tally = {0};
    int32_t width = canvas->area.w;
    for (int32_t y = 0; y < canvas->area.h; y++) {
        const uint32_t *row = canvas->pixels + y * canvas->stride;
        for (int32_t x = pass_clear(row, 0, width); x < width; tally.runs++) {
            SpriteRun run = run_from(row, x, width);
            run.y = (uint16_t)y;
            run.first = (uint32_t)(runs && runs->packed ? tally.pixels : y * width + x);
            if (runs) runs->items[tally.runs] = run;
            tally.pixels += run.width;
            x = pass_clear(row, x + run.width, width);
        }
        if (runs) runs->rows[y + 1] = tally.runs;
    }
    return tally;
}

static void keep_pixels(const Canvas *canvas, SpriteRuns *runs) {
    if (!runs->packed) {
        canvas->kernels->copy(runs->pixels, runs->size.w, canvas->pixels, canvas->stride, runs->size);
        return;
    }
    for (const SpriteRun *run = runs->items; run < runs->items + runs->rows[runs->size.h]; run++)
        memcpy(runs->pixels + run->first, canvas->pixels + run->y * canvas->stride + run->x,
               run->width * sizeof *runs->pixels);
}

static void trace_shape(const Canvas *canvas, uint32_t *shape) {
    Size size = canvas_size(canvas);
    ptrdiff_t length = size.h + SHAPE_SLACK;
    for (int32_t left = 0; left < size.w; left += SHAPE_BITS, shape += 2 * length) {
        memset(shape, 0, 2 * (size_t)length * sizeof *shape);
        for (int32_t y = 0; y < size.h; y++) {
            const uint32_t *row = canvas->pixels + y * canvas->stride + left;
            uint32_t drawn = 0, solid = 0;
            for (int32_t x = min32(size.w - left, SHAPE_BITS); x-- > 0;) {
                drawn = drawn << 1 | (row[x] != 0);
                solid = solid << 1 | (row[x] >= OPAQUE_BLACK);
            }
            shape[y] = drawn, shape[length + y] = solid;
        }
    }
}

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

SpriteRuns *sprite_runs_make(const Canvas *canvas) {
    Size size = canvas_size(canvas);
    Tally tally = cut(canvas, NULL);
    int32_t count = tally.runs, all = size.w * size.h;
    bool packed =
        tally.pixels * 3 < all * 2; /* Then the memory saved is worth more than whole rows to blend. */
    size_t items_at = whole_lines(sizeof(SpriteRuns) + ((size_t)size.h + 1) * sizeof(int32_t));
    size_t shape_at = items_at + whole_lines((size_t)count * sizeof(SpriteRun));
    size_t shape_words = ((size_t)size.w + SHAPE_BITS - 1) / SHAPE_BITS * 2 * ((size_t)size.h + SHAPE_SLACK);
    size_t pixels_at = shape_at + whole_lines(shape_words * sizeof(uint32_t));
    size_t bytes = pixels_at + whole_lines((size_t)(packed ? tally.pixels : all) * sizeof(uint32_t));
    SpriteRuns *runs = aligned_alloc(CACHE_LINE, bytes);
    if (!runs) return NULL;
    *runs = (SpriteRuns){.size = size,
                         .opaque = count == size.h,
                         .packed = packed,
                         .bytes = bytes,
                         .pixels = (void *)((char *)runs + pixels_at),
                         .shape = (void *)((char *)runs + shape_at),
                         .items = (void *)((char *)runs + items_at)};
    runs->rows[0] = 0;
    cut(canvas, runs);
    trace_shape(canvas, runs->shape);
    keep_pixels(canvas, runs);
    for (int32_t i = 0; i < count; i++) runs->opaque &= runs->items[i].width == size.w && !runs->items[i].rim;
    return runs;
}

void sprite_runs_draw(const SpriteRuns *runs, Rect area, uint32_t *to, ptrdiff_t stride,
                      const Kernels *kernels) {
    bool narrow = area.w < runs->size.w && area.w < LEAST_CLIPPED_WIDTH && !runs->packed;
    if (runs->opaque || narrow)
        (runs->opaque ? kernels->copy : kernels->blend)(
            to, stride, runs->pixels + area.y * runs->size.w + area.x, runs->size.w, (Size){area.w, area.h});
    else
        kernels->blend_runs(to, stride, runs, area);
}
