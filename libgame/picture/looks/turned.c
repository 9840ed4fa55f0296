/* Rotation, in which each row walks its own slanting line through the source. */
#include "picture/looks/samplers.h"
#include "picture/pixel.h"

enum { MAX_SAMPLES = 4 }; /* Each way, for a pixel that is shrunk. */

/* The pixels of a row whose middles are at least `depth` inside all four sides. */
static Span span_inside(const Tile *tile, int32_t y, int64_t depth) {
    const Ramp *sides[] = {&tile->cell->u.begin, &tile->cell->u.end, &tile->cell->v.begin,
                           &tile->cell->v.end};
    Span span = {tile->canvas.area.x, tile->canvas.area.x + tile->canvas.area.w};
    for (int32_t i = 0; i < 4; i++) span = span_where(span, ramp_at(*sides[i], 0, y), sides[i]->dx, depth);
    return span;
}

static bool stays_within(int64_t start, int64_t step, int32_t count, int32_t length) {
    int64_t last = start + (count - 1) * step;
    return min64(start, last) >= 0 && max64(start, last) < length * FINE;
}

void draw_turned(const Tile *tile) {
    const Brush *brush = tile->brush;
    const Patch patch = tile->patch;
    const Ramp across = tile->cell->u.source, down = tile->cell->v.source;
    uint32_t row[MAX_TURNED_SIDE];
    for (int32_t y = tile->canvas.area.y; y < tile->canvas.area.y + tile->canvas.area.h; y++) {
        Span span = span_inside(tile, y, 0);
        int32_t count = span.end - span.first;
        if (count <= 0) continue;
        uint32_t *to = canvas_at(&tile->canvas, span.first, y),
                 *made = brush_start_row(brush, to, row, brush->opaque);
        int64_t u = ramp_at(across, span.first, y) - patch.area.x * FINE;
        int64_t v = ramp_at(down, span.first, y) - patch.area.y * FINE;
        if (stays_within(u, across.dx, count, patch.area.w) && stays_within(v, down.dx, count, patch.area.h))
            for (int32_t x = 0; x < count; x++, u += across.dx, v += down.dx)
                made[x] = patch.pixels[(v >> 32) * patch.stride + (u >> 32)];
        else
            for (int32_t x = 0; x < count; x++, u += across.dx, v += down.dx)
                made[x] = patch.pixels[pixel_holding(v, patch.area.h) * patch.stride +
                                       pixel_holding(u, patch.area.w)];
        brush_finish_row(brush, to, made, count);
    }
}

/* In a Walk's units, rounded to the nearest. */
static uint32_t coarse(int64_t fine) {
    return (uint32_t)((uint64_t)(fine + 0x8000) >> 16);
}

/* Bilinear samples along one axis, spread so that together they fill a box. */
typedef struct Comb {
    uint32_t start, dx, dy, gap;
    int32_t count;
} Comb;

/* Each term is rounded by itself, so that a pixel's position is the same in any tile. The 0x80 rounds the
 * weight that is cut from it. */
static Comb comb_of(Ramp ramp, int64_t box, int32_t patch_start) {
    int32_t count = min32(box_taps(box) - 1, MAX_SAMPLES);
    return (Comb){coarse(ramp.start - box / 2 - patch_start * FINE) + 0x80, coarse(ramp.dx), coarse(ramp.dy),
                  count > 1 ? coarse((box - FINE) / (count - 1)) : 0, count};
}

static uint32_t comb_at(const Comb *comb, int32_t x, int32_t y, int32_t tooth) {
    return comb->start + (uint32_t)x * comb->dx + (uint32_t)y * comb->dy + (uint32_t)tooth * comb->gap;
}

static void sample_row(const Tile *tile, const Comb *u, const Comb *v, Span span, int32_t y, uint32_t *to) {
    uint32_t samples[MAX_SAMPLES * MAX_SAMPLES][MAX_TURNED_SIDE];
    uint16_t weights[MAX_SAMPLES * MAX_SAMPLES];
    const Patch *patch = &tile->patch;
    int32_t count = span.end - span.first, taps = u->count * v->count;
    for (int32_t i = 0; i < taps; i++) {
        Walk walk = {comb_at(u, span.first, y, i % u->count), comb_at(v, span.first, y, i / u->count), u->dx,
                     v->dx};
        tile->brush->kernels->bilinear(taps > 1 ? samples[i] : to, count, patch->pixels, patch->stride,
                                       (Size){patch->area.w, patch->area.h}, walk);
        weights[i] = (uint16_t)(WHOLE_WEIGHT * (i + 1) / taps - WHOLE_WEIGHT * i / taps);
    }
    if (taps > 1) tile->brush->kernels->mix_down(to, count, samples[0], MAX_TURNED_SIDE, weights, taps);
}

static void soften(const Cell *cell, Span span, int32_t y, uint32_t *pixels) {
    for (int32_t x = span.first; x < span.end; x++, pixels++) {
        int32_t cover = ramps_cover(&cell->u, x, y) * ramps_cover(&cell->v, x, y);
        *pixels = pixel_scale(*pixels, (uint32_t)(cover * 255 + 0x8000) >> 16);
    }
}

void draw_turned_smooth(const Tile *tile, int64_t box_u, int64_t box_v) {
    const Brush *brush = tile->brush;
    Comb u = comb_of(tile->cell->u.source, box_u, tile->patch.area.x);
    Comb v = comb_of(tile->cell->v.source, box_v, tile->patch.area.y);
    uint32_t row[MAX_TURNED_SIDE];
    for (int32_t y = tile->canvas.area.y; y < tile->canvas.area.y + tile->canvas.area.h; y++) {
        Span span = span_inside(tile, y, -FINE / 2), core = span_inside(tile, y, FINE / 2);
        if (span.first >= span.end) continue;
        if (core.first >= core.end) core = (Span){span.end, span.end};
        bool opaque = brush->opaque && core.first == span.first && core.end == span.end;
        uint32_t *to = canvas_at(&tile->canvas, span.first, y),
                 *made = brush_start_row(brush, to, row, opaque);
        sample_row(tile, &u, &v, span, y, made);
        soften(tile->cell, (Span){span.first, core.first}, y, made);
        soften(tile->cell, (Span){core.end, span.end}, y, made + (core.end - span.first));
        brush_finish_row(brush, to, made, span.end - span.first);
    }
}
