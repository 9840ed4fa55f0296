/* Upright scaling, in which all rows share one table of columns. */
#include <string.h>

#include "picture/looks/samplers.h"

void draw_scaled(const Tile *tile) {
    const Brush *brush = tile->brush;
    const Canvas *canvas = &tile->canvas;
    const Patch *patch = &tile->patch;
    Rect area = canvas->area;
    int32_t columns[MAX_CELL_SIDE];
    uint32_t row[MAX_CELL_SIDE];
    for (int32_t x = 0; x < area.w; x++)
        columns[x] =
            pixel_holding(ramp_at(tile->cell->u.source, area.x + x, 0), brush->source.w) - patch->area.x;
    for (int32_t y = area.y, end = area.y + area.h, same; y < end; y += same) {
        int32_t line = pixel_holding(ramp_at(tile->cell->v.source, 0, y), brush->source.h);
        same = 1;
        while (y + same < end &&
               pixel_holding(ramp_at(tile->cell->v.source, 0, y + same), brush->source.h) == line)
            same++;
        uint32_t *to = canvas_at(canvas, area.x, y),
                 *made = same > 1 ? row : brush_start_row(brush, to, row, brush->opaque);
        brush->kernels->pick(made, area.w, patch->pixels + (line - patch->area.y) * patch->stride, columns);
        brush_lay(brush, to, canvas->stride, made, 0, (Size){area.w, same}, brush->opaque);
    }
}

typedef struct Filter {
    int64_t box, inverse;
    int32_t taps, length;
} Filter;

static Filter filter_of(int64_t box, int32_t length) {
    return (Filter){box, (INT64_C(1) << 56) / box, box_taps(box), length};
}

/* Shares `total` among the pixels under a box, by how much of it each takes; past the source's edge, the last
 * pixel takes it. Adds to weights that are `stride` apart, and gives the pixels that they stand for. */
static Span weigh(const Filter *filter, int64_t middle, int32_t total, uint16_t *weights, ptrdiff_t stride) {
    int64_t begin = clamp64(middle - filter->box / 2, -filter->box, filter->length * FINE);
    int64_t edge = (begin + MAX_BOX * FINE) / FINE * FINE - MAX_BOX * FINE;
    int32_t first = pixel_holding(begin, filter->length), pixel = first;
    for (int32_t given = 0; given < total; edge += FINE) {
        int64_t passed = edge + FINE - begin;
        int32_t due = passed >= filter->box
                          ? total
                          : (int32_t)(((passed * filter->inverse >> 24) * total + FINE / 2) >> 32);
        pixel = pixel_holding(edge, filter->length);
        weights[(pixel - first) * stride] += (uint16_t)(due - given);
        given = due;
    }
    return (Span){first, pixel + 1};
}

/* Down first and then across, so that the slower pass sees each row once. */
void draw_scaled_smooth(const Tile *tile, int64_t box_u, int64_t box_v) {
    const Brush *brush = tile->brush;
    const Cell *cell = tile->cell;
    const Patch *patch = &tile->patch;
    Rect area = tile->canvas.area;
    Filter across = filter_of(box_u, brush->source.w), down = filter_of(box_v, brush->source.h);
    int32_t columns[MAX_CELL_SIDE], taps = 1;
    uint16_t weights[MAX_WEIGHTS];
    uint32_t line[MAX_PATCH_SIDE + MAX_BOX], row[MAX_CELL_SIDE];
    bool opaque = brush->opaque;
    memset(weights, 0, (size_t)(area.w * across.taps) * sizeof *weights);
    memset(line + patch->area.w, 0, MAX_BOX * sizeof *line); /* Read, but with no weight. */
    for (int32_t x = 0; x < area.w; x++) {
        int32_t cover = ramps_cover(&cell->u, area.x + x, 0);
        Span span = weigh(&across, ramp_at(cell->u.source, area.x + x, 0), cover, weights + x, area.w);
        columns[x] = span.first - patch->area.x;
        taps = max32(taps, span.end - span.first);
        opaque &= cover == WHOLE_WEIGHT;
    }
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        uint16_t shares[MAX_BOX + 1] = {0};
        int32_t cover = ramps_cover(&cell->v, 0, y);
        Span span = weigh(&down, ramp_at(cell->v.source, 0, y), cover, shares, 1);
        uint32_t *to = canvas_at(&tile->canvas, area.x, y);
        uint32_t *made = brush_start_row(brush, to, row, opaque && cover == WHOLE_WEIGHT);
        brush->kernels->mix_down(line, patch->area.w,
                                 patch->pixels + (span.first - patch->area.y) * patch->stride, patch->stride,
                                 shares, span.end - span.first);
        brush->kernels->mix_across(made, area.w, line, columns, weights, taps);
        brush_finish_row(brush, to, made, area.w);
    }
}
